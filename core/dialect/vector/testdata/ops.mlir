func.func @casts(%a: vector<3x6xf32>, %p: vector<f32>, %x: vector<[2]xindex>, %q: vector<2x!llvm.ptr>, %w: vector<1x!llvm.ppc_fp128>, %m: memref<3x5xi8, 2>, %n: memref<3x5xvector<2xi8>, strided<[5, 1]>>) {
  vector.bitcast %a : vector<3x6xf32> to vector<3x12xi16>
  vector.bitcast %p : vector<f32> to vector<i32>
  vector.bitcast %x {note} : vector<[2]xindex> to vector<[16]xi8>
  vector.bitcast %q : vector<2x!llvm.ptr> to vector<4xi32>
  vector.bitcast %w : vector<1x!llvm.ppc_fp128> to vector<2xf64>
  vector.shape_cast %a : vector<3x6xf32> to vector<2x9x1xf32>
  vector.shape_cast %p : vector<f32> to vector<1x1xf32>
  vector.shape_cast %x : vector<[2]xindex> to vector<2x[1]xindex>
  vector.type_cast %m : memref<3x5xi8, 2> to memref<vector<3x5xi8>, 2>
  vector.type_cast %n : memref<3x5xvector<2xi8>, strided<[5, 1]>> to memref<3xvector<5x2xi8>>
  vector.transpose %a, [1, 0] : vector<3x6xf32> to vector<6x3xf32>
  vector.transpose %p, [] : vector<f32> to vector<f32>
  return
}

// -----

func.func @broadcasts(%s: i16, %a: vector<1x3xi16>, %b: vector<[1]xi16>) {
  vector.broadcast %s : i16 to vector<i16>
  vector.broadcast %s : i16 to vector<3x[2]xi16>
  vector.broadcast %a : vector<1x3xi16> to vector<2x[5]x3xi16>
  vector.broadcast %b : vector<[1]xi16> to vector<7x[1]xi16>
  return
}

// -----

func.func @elements(%a: vector<3x[5]xf16>, %p: vector<f16>, %u: vector<2x1xf16>, %s: f16, %r: vector<[5]xf16>, %i: index) {
  vector.extract %a[2] : vector<[5]xf16> from vector<3x[5]xf16>
  vector.extract %a[%i, -1] {note} : f16 from vector<3x[5]xf16>
  vector.extract %a[0, 4] : vector<1xf16> from vector<3x[5]xf16>
  vector.extract %a[] : vector<3x[5]xf16> from vector<3x[5]xf16>
  vector.extract %p[] : f16 from vector<f16>
  vector.extract %u[1] : f16 from vector<2x1xf16>
  vector.insert %s, %a[1, %i] : f16 into vector<3x[5]xf16>
  vector.insert %r, %a[-1] : vector<[5]xf16> into vector<3x[5]xf16>
  vector.insert %s, %p[] : f16 into vector<f16>
  vector.from_elements %s, %s : vector<2x1xf16>
  vector.from_elements %s : vector<f16>
  vector.to_elements %u : vector<2x1xf16>
  vector.to_elements %p : vector<f16>
  return
}

// -----

func.func @slices(%a: vector<5x7x[2]xi32>, %b: vector<3x[2]xi32>, %s: vector<[6]xi32>, %t: vector<[2]xi32>) {
  vector.extract_strided_slice %a {offsets = [1, 4], sizes = [4, 3], strides = [1, 1]} : vector<5x7x[2]xi32> to vector<4x3x[2]xi32>
  vector.extract_strided_slice %b {offsets = [2, 0], sizes = [1, 2], strides = [1, 1]} : vector<3x[2]xi32> to vector<1x[2]xi32>
  vector.insert_strided_slice %b, %a {offsets = [4, 4, 0], strides = [1, 1]} : vector<3x[2]xi32> into vector<5x7x[2]xi32>
  vector.scalable.extract %s[3] : vector<3xi32> from vector<[6]xi32>
  vector.scalable.insert %t, %s[4] : vector<[2]xi32> into vector<[6]xi32>
  return
}

// -----

func.func @rearrangements(%a: vector<2x3xi8>, %b: vector<1x3xi8>, %p: vector<i8>, %s: vector<3x[6]xi8>) {
  vector.shuffle %a, %b [2, -1, 0, 0] : vector<2x3xi8>, vector<1x3xi8>
  vector.shuffle %p, %p [1, 0, 1] : vector<i8>, vector<i8>
  vector.interleave %a, %a : vector<2x3xi8> -> vector<2x6xi8>
  vector.interleave %p, %p : vector<i8> -> vector<2xi8>
  vector.deinterleave %s : vector<3x[6]xi8> -> vector<3x[3]xi8>
  return
}

// -----

func.func @reductions(%n: vector<3xindex>, %f: vector<[3]xf64>, %p: vector<f64>, %s: f64, %a: vector<2x[3]x5xf64>, %b: vector<2x5xf64>) {
  vector.reduction <add>, %n : vector<3xindex> into index
  vector.reduction <mul>, %n : vector<3xindex> into index
  vector.reduction <minui>, %n : vector<3xindex> into index
  vector.reduction <minsi>, %n : vector<3xindex> into index
  vector.reduction <maxui>, %n : vector<3xindex> into index
  vector.reduction <maxsi>, %n : vector<3xindex> into index
  vector.reduction <and>, %n : vector<3xindex> into index
  vector.reduction <or>, %n : vector<3xindex> into index
  vector.reduction <xor>, %n : vector<3xindex> into index
  vector.reduction <add>, %f : vector<[3]xf64> into f64
  vector.reduction <minnumf>, %f : vector<[3]xf64> into f64
  vector.reduction <maxnumf>, %f : vector<[3]xf64> into f64
  vector.reduction <minimumf>, %f : vector<[3]xf64> into f64
  vector.reduction <maximumf>, %f : vector<[3]xf64> into f64
  vector.reduction <mul>, %p, %s fastmath<nnan, nsz> : vector<f64> into f64
  vector.multi_reduction <add>, %a, %f [0, 2] : vector<2x[3]x5xf64> to vector<[3]xf64>
  vector.multi_reduction <maximumf>, %f, %s {note} [0] : vector<[3]xf64> to f64
  vector.multi_reduction <mul>, %f, %f [] : vector<[3]xf64> to vector<[3]xf64>
  vector.scan <add>, %a, %b {inclusive = true, reduction_dim = 1} : vector<2x[3]x5xf64>, vector<2x5xf64>
  vector.scan <minnumf>, %f, %p {inclusive = false, reduction_dim = 0} : vector<[3]xf64>, vector<f64>
  return
}

// -----

func.func @products(%a: vector<3xf32>, %b: vector<[5]xf32>, %c: vector<[5]x[5]xf32>, %s: f32, %m: vector<3x[5]xi1>) {
  vector.fma %a, %a, %a : vector<3xf32>
  vector.outerproduct %a, %b : vector<3xf32>, vector<[5]xf32>
  vector.outerproduct %b, %b, %c {kind = #vector.kind<maxnumf>, note} : vector<[5]xf32>, vector<[5]xf32>
  vector.outerproduct %a, %s : vector<3xf32>, f32
  vector.outerproduct %a, %s, %a : vector<3xf32>, f32
  vector.mask %m { vector.outerproduct %a, %b : vector<3xf32>, vector<[5]xf32> } : vector<3x[5]xi1> -> vector<3x[5]xf32>
  return
}

// -----

func.func @dot(%a: vector<3xi8>, %b: vector<3xi8>, %c: i32) {
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxsi>, note} %a, %b, %c : vector<3xi8>, vector<3xi8> into i32
  return
}

// -----

func.func @matmul(%a: vector<2x5xf16>, %b: vector<5x[3]xf16>, %c: vector<2x[3]xf32>, %m: vector<2x[3]x5xi1>) {
  vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x5xf16>, vector<5x[3]xf16> into vector<2x[3]xf32>
  vector.mask %m { vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x5xf16>, vector<5x[3]xf16> into vector<2x[3]xf32> } : vector<2x[3]x5xi1> -> vector<2x[3]xf32>
  return
}

// -----

func.func @batch(%a: vector<2x3x5xf32>, %b: vector<5x2xf32>, %c: vector<3x2xf32>) {
  vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, j, k)>, affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (j, i)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x3x5xf32>, vector<5x2xf32> into vector<3x2xf32>
  return
}

// -----

func.func @masks(%i: index) {
  vector.constant_mask [1] : vector<i1>
  vector.constant_mask [2, 5] : vector<3x[5]xi1>
  vector.constant_mask [0, 0] : vector<3x[5]xi1>
  vector.create_mask %i : vector<i1>
  vector.create_mask %i, %i : vector<3x[5]xi1>
  vector.step : vector<[5]xindex>
  vector.vscale
  return
}

// -----

func.func @masked(%m: vector<3xi1>, %a: vector<3xf32>, %s: f32, %b: memref<?xf32>, %t: tensor<9xf32>, %x: vector<3xi8>, %i: index) {
  vector.mask %m { } : vector<3xi1>
  vector.mask %m { vector.yield %a : vector<3xf32> } {note} : vector<3xi1> -> vector<3xf32>
  vector.mask %m { vector.reduction <add>, %a : vector<3xf32> into f32 } : vector<3xi1> -> f32
  vector.mask %m { vector.multi_reduction <add>, %a, %s [0] : vector<3xf32> to f32 } : vector<3xi1> -> (f32)
  vector.mask %m, %a { vector.transfer_read %b[%i], %s : memref<?xf32>, vector<3xf32> } : vector<3xi1> -> vector<3xf32>
  vector.mask %m { vector.transfer_write %a, %b[%i] : vector<3xf32>, memref<?xf32> } : vector<3xi1>
  vector.mask %m { %w = vector.transfer_write %a, %t[%i] : vector<3xf32>, tensor<9xf32> vector.yield %w : tensor<9xf32> } : vector<3xi1> -> tensor<9xf32>
  vector.mask %m { vector.gather %t[%i] [%x], %m, %a : tensor<9xf32>, vector<3xi8>, vector<3xi1>, vector<3xf32> into vector<3xf32> } : vector<3xi1> -> vector<3xf32>
  return
}

// -----

func.func @loads_and_stores(%b: memref<?x9xi32>, %s: memref<9xi32, strided<[2]>>, %n: memref<9xvector<3xi32>>, %v: vector<3xi32>, %m: vector<3xi1>, %t: tensor<9xi32>, %i: index) {
  vector.load %b[%i, %i] : memref<?x9xi32>, vector<2x3xi32>
  vector.load %s[%i] {alignment = 8, nontemporal = true} : memref<9xi32, strided<[2]>>, vector<1xi32>
  vector.load %n[%i] : memref<9xvector<3xi32>>, vector<3xi32>
  vector.store %v, %b[%i, %i] : memref<?x9xi32>, vector<3xi32>
  vector.store %v, %n[%i] {alignment = 4, nontemporal = true} : memref<9xvector<3xi32>>, vector<3xi32>
  vector.maskedload %b[%i, %i], %m, %v : memref<?x9xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.maskedstore %b[%i, %i], %m, %v : memref<?x9xi32>, vector<3xi1>, vector<3xi32>
  vector.expandload %b[%i, %i], %m, %v : memref<?x9xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.compressstore %b[%i, %i], %m, %v : memref<?x9xi32>, vector<3xi1>, vector<3xi32>
  vector.gather %b[%i, %i] [%v], %m, %v : memref<?x9xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.scatter %b[%i, %i] [%v], %m, %v : memref<?x9xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32>
  vector.maskedload %b[%i, %i], %m, %v {alignment = 16} : memref<?x9xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.maskedstore %b[%i, %i], %m, %v {alignment = 16} : memref<?x9xi32>, vector<3xi1>, vector<3xi32>
  vector.expandload %b[%i, %i], %m, %v {alignment = 16} : memref<?x9xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.compressstore %b[%i, %i], %m, %v {alignment = 16} : memref<?x9xi32>, vector<3xi1>, vector<3xi32>
  vector.gather %b[%i, %i] [%v], %m, %v {alignment = 16} : memref<?x9xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.scatter %b[%i, %i] [%v], %m, %v {alignment = 16} : memref<?x9xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32>
  vector.scatter %t[%i] [%v], %m, %v : tensor<9xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> -> tensor<9xi32>
  return
}

// -----

func.func @transfers(%b: memref<?x9xf32>, %s: f32, %m: vector<[5]x3xi1>, %bit: vector<1xi1>, %p: tensor<f32>, %n: memref<9xvector<3xf32>>, %r: vector<3xf32>, %v: vector<3x[5]xf32>, %t: tensor<?x9xf32>, %c: memref<9xcomplex<f16>>, %i: index) {
  vector.transfer_read %b[%i, %i], %s : memref<?x9xf32>, vector<3xf32>
  vector.transfer_read %b[%i, %i], %s {in_bounds = [false], note, permutation_map = affine_map<(i, j) -> (j)>} : memref<?x9xf32>, vector<3xf32>
  vector.transfer_read %b[%i, %i], %s, %m {in_bounds = [false, true, true], permutation_map = affine_map<(i, j) -> (j, 0, i)>} : memref<?x9xf32>, vector<3x7x[5]xf32>
  vector.transfer_read %b[%i, %i], %s, %bit {permutation_map = affine_map<(i, j) -> (0)>} : memref<?x9xf32>, vector<3xf32>
  vector.transfer_read %p[], %s, %bit : tensor<f32>, vector<f32>
  vector.transfer_read %p[], %s {permutation_map = affine_map<() -> (0)>} : tensor<f32>, vector<3xf32>
  vector.transfer_read %n[%i], %r : memref<9xvector<3xf32>>, vector<2x6xf32>
  vector.transfer_write %r, %b[%i, %i] : vector<3xf32>, memref<?x9xf32>
  vector.transfer_write %v, %t[%i, %i], %m {in_bounds = [true, false], permutation_map = affine_map<(i, j) -> (j, i)>} : vector<3x[5]xf32>, tensor<?x9xf32>
  vector.transfer_write %r, %n[%i] : vector<3xf32>, memref<9xvector<3xf32>>
  vector.transfer_write %r, %c[%i] : vector<3xf32>, memref<9xcomplex<f16>>
  return
}

// -----

func.func @prints(%a: vector<2x3xi8>, %i: index) {
  vector.print
  vector.print %a : vector<2x3xi8>
  vector.print %i : index punctuation <no_punctuation>
  vector.print punctuation <open>
  vector.print punctuation <comma> {note}
  vector.print punctuation <close>
  vector.print str "two\nlines"
  return
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 16, !llvm.ptr = dense<32> : vector<3xi64>>} {
  func.func @sizes_follow_the_layout(%a: vector<2xindex>, %p: vector<2x!llvm.ptr<3>>) {
    vector.bitcast %a : vector<2xindex> to vector<1xf32>
    vector.bitcast %p : vector<2x!llvm.ptr<3>> to vector<2xf32>
    return
  }
}
