func.func @generic(%a: tensor<3x2xf32>, %b: f32, %c: tensor<2xf32>, %d: tensor<4xi8>, %e: tensor<4xf32>, %f: vector<4xf32>, %g: memref<*xf32>, %h: memref<?xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"], doc = "scaled sums", library_call = "sums"} ins(%a, %b : tensor<3x2xf32>, f32) outs(%c : tensor<2xf32>) attrs = {tag = 1} {
  ^bb0(%x: f32, %scale: f32, %sum: f32):
    %j = linalg.index 1 : index
    %term = arith.mulf %x, %scale : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next {last} : f32
  } -> tensor<2xf32>
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (3 - i)>], iterator_types = ["parallel"], first} {second} outs(%d, %e : tensor<4xi8>, tensor<4xf32>) {
  ^bb0(%x: i8, %y: f32):
    linalg.yield %x, %y : i8, f32
  } -> (tensor<4xi8>, tensor<4xf32>)
  linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> ()>, affine_map<(i) -> (i)>], iterator_types = ["reduction"]} ins(%f, %g, %h : vector<4xf32>, memref<*xf32>, memref<?xf32>) attrs = {} {
  ^bb0(%x: vector<4xf32>, %y: memref<*xf32>, %z: f32):
    linalg.yield
  }
  return
}

// -----

func.func @map(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>, %d: memref<4xf32>, %e: memref<4xf32>, %f: memref<?xi8>, %g: memref<?xi8>, %h: memref<?xi8>, %i: tensor<4xi8>) {
  linalg.map { arith.subf } ins(%a, %b : tensor<4xf32>, tensor<4xf32>) outs(%c : tensor<4xf32>)
  linalg.map { arith.negf {fastmath = #arith.fastmath<nnan>} } ins(%d : memref<4xf32>) outs(%e : memref<4xf32>) {tag}
  linalg.map { arith.addi } ins(%f, %g : memref<?xi8>, memref<?xi8>) outs(%h : memref<?xi8>)
  linalg.map { arith.sitofp } ins(%i : tensor<4xi8>) outs(%a : tensor<4xf32>)
  linalg.map { arith.constant {value = 2.0 : f32} } outs(%a : tensor<4xf32>)
  linalg.map ins(%a, %b : tensor<4xf32>, tensor<4xf32>) outs(%c : tensor<4xf32>) (%x: f32, %y: f32, %z: f32) {
    %r = arith.subf %y, %x : f32
    linalg.yield %r : f32
  }
  linalg.map ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) (%x: f32, %z: f32) {
    %r = arith.negf %x : f32
    linalg.yield %x : f32
  }
  linalg.map ins(%a : tensor<4xf32>) outs(%b : tensor<4xf32>) (%x: f32, %z: f32) {
    %r = arith.negf %x : f32
    linalg.yield %r : f32
  }
  return
}

// -----

func.func @reduce(%a: tensor<2x3x4xf32>, %b: tensor<3xf32>, %c: memref<2xf32>, %d: memref<f32>, %e: tensor<?x2xf32>, %f: tensor<?x2xi8>, %g: tensor<?xf32>, %h: tensor<?xi8>) {
  linalg.reduce { arith.maximumf } ins(%a : tensor<2x3x4xf32>) outs(%b : tensor<3xf32>) dimensions = [0, 2] {tag}
  linalg.reduce ins(%c : memref<2xf32>) outs(%d : memref<f32>) dimensions = [0] (%x: f32, %sum: f32) {
    %r = arith.addf %x, %sum : f32
    linalg.yield %r : f32
  }
  linalg.reduce ins(%e, %f : tensor<?x2xf32>, tensor<?x2xi8>) outs(%g, %h : tensor<?xf32>, tensor<?xi8>) dimensions = [1] (%x: f32, %y: i8, %u: f32, %v: i8) {
    linalg.yield %x, %v : f32, i8
  }
  return
}

// -----

func.func @rearrange(%a: tensor<2x3x4xf32>, %b: tensor<3x4x2xf32>, %c: memref<?x3xi1>, %d: memref<3x?xi1>, %e: tensor<3xf32>, %f: memref<f32>, %g: memref<f32>) {
  linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%b : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  linalg.transpose {before} ins(%c : memref<?x3xi1>) outs(%d : memref<3x?xi1>) permutation = [1, 0] {after}
  linalg.broadcast ins(%e : tensor<3xf32>) outs(%a : tensor<2x3x4xf32>) dimensions = [2, 0]
  linalg.broadcast ins(%f : memref<f32>) outs(%g : memref<f32>) dimensions = [] {tag}
  return
}

// -----

func.func @named_forms(%a: f16, %b: memref<4xf32>, %c: memref<*xf32>, %d: memref<*xf32>, %e: tensor<f32>, %f: f32, %g: tensor<?xf32>, %h: vector<2xf32>, %i: memref<4xvector<2xf32>>, %j: memref<?xf32>, %k: memref<?xf32>, %l: memref<?xf32>, %m: memref<1x9x1xf32>, %n: memref<3xf32>, %o: memref<1x4x1xf32>, %p: tensor<0xi1>, %q: tensor<0xi1>, %r: tensor<i1>) {
  linalg.copy ins(%a : f16) outs(%b : memref<4xf32>) {cast = #linalg.type_fn<cast_signed>, tag}
  linalg.copy ins(%c : memref<*xf32>) outs(%d : memref<*xf32>)
  linalg.add ins(%e, %f : tensor<f32>, f32) outs(%g : tensor<?xf32>) -> tensor<?xf32>
  linalg.fill ins(%h : vector<2xf32>) outs(%i : memref<4xvector<2xf32>>)
  linalg.conv_1d {strides = "discardable"} ins(%j, %k : memref<?xf32>, memref<?xf32>) outs(%l : memref<?xf32>)
  linalg.pooling_nwc_max <{strides = dense<2> : vector<1xi64>}> ins(%m, %n : memref<1x9x1xf32>, memref<3xf32>) outs(%o : memref<1x4x1xf32>)
  linalg.dot {linalg.memoized_indexing_maps = "replaced"} ins(%p, %q : tensor<0xi1>, tensor<0xi1>) outs(%r : tensor<i1>) -> tensor<i1>
  return
}

// -----

func.func @matmul(%a: tensor<2x3xcomplex<f32>>, %b: tensor<3x4xcomplex<f32>>, %c: tensor<2x4xcomplex<f32>>, %d: memref<3x2xi8>, %e: memref<3xi16>, %f: memref<2x4xi32>, %g: memref<?x?xf32>, %h: memref<?x?xf32>, %i: memref<?x?xf32>) {
  linalg.matmul ins(%a, %b : tensor<2x3xcomplex<f32>>, tensor<3x4xcomplex<f32>>) outs(%c : tensor<2x4xcomplex<f32>>) -> tensor<2x4xcomplex<f32>>
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (m, n)>] {cast = #linalg.type_fn<cast_unsigned>} ins(%d, %e : memref<3x2xi8>, memref<3xi16>) outs(%f : memref<2x4xi32>)
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%g, %h : memref<?x?xf32>, memref<?x?xf32>) outs(%i : memref<?x?xf32>)
  return
}

// -----

func.func @batch_matmul(%a: tensor<5x2x3xi8>, %b: tensor<5x3x4xi8>, %c: tensor<5x2x4xf32>, %d: memref<2x3xf32>, %e: memref<5x4x3xf32>, %f: memref<5x2x4xf32>, %g: memref<5x3xf32>, %h: memref<3xf32>, %i: tensor<2x4xf32>, %j: memref<5x3x2xf32>, %k: memref<3x4xf32>, %l: memref<2x4xf32>) {
  linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : tensor<5x2x3xi8>, tensor<5x3x4xi8>) outs(%c : tensor<5x2x4xf32>) -> tensor<5x2x4xf32>
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%d, %e : memref<2x3xf32>, memref<5x4x3xf32>) outs(%f : memref<5x2x4xf32>)
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k)>, affine_map<(b, m, n, k) -> (k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%g, %h : memref<5x3xf32>, memref<3xf32>) outs(%f : memref<5x2x4xf32>)
  linalg.batch_reduce_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : tensor<5x2x3xi8>, tensor<5x3x4xi8>) outs(%i : tensor<2x4xf32>) -> tensor<2x4xf32>
  linalg.batch_reduce_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k, m)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (m, n)>] ins(%j, %k : memref<5x3x2xf32>, memref<3x4xf32>) outs(%l : memref<2x4xf32>)
  return
}

// -----

func.func @contract(%a: tensor<3x2x4xf16>, %b: tensor<4x3xf16>, %c: tensor<2xf32>, %d: memref<4xi8>, %e: memref<4xi8>, %f: memref<i32>) {
  linalg.contract indexing_maps = [affine_map<(i, j, k) -> (j, i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i)>] ins(%a, %b : tensor<3x2x4xf16>, tensor<4x3xf16>) outs(%c : tensor<2xf32>) -> tensor<2xf32>
  linalg.contract indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>] {cast = #linalg.type_fn<cast_unsigned>} ins(%d, %e : memref<4xi8>, memref<4xi8>) outs(%f : memref<i32>)
  return
}

// -----

func.func @elementwise(%a: tensor<3xf32>, %b: f32, %c: tensor<2x3xf32>, %d: tensor<3xf32>) {
  linalg.elementwise kind = #linalg.elementwise_kind<mul> indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i, j)>] {tag} ins(%a, %b : tensor<3xf32>, f32) outs(%c : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.elementwise kind = #linalg.elementwise_kind<erf> indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>] ins(%a : tensor<3xf32>) outs(%d : tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @pack(%a: tensor<6x8xf32>, %b: tensor<6x2x4xf32>, %c: f32, %d: index, %e: tensor<?x2x4x?xf32>, %f: tensor<4x5x?x?xf32>, %g: tensor<6x7xf32>) {
  %two = arith.constant 2 : index
  linalg.pack %a inner_dims_pos = [1] inner_tiles = [4] into %b : tensor<6x8xf32> -> tensor<6x2x4xf32>
  linalg.pack %a padding_value(%c : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, %d] into %e {tag} : tensor<6x8xf32> -> tensor<?x2x4x?xf32>
  linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [%two, %d] into %f : tensor<6x8xf32> -> tensor<4x5x?x?xf32>
  linalg.unpack %b inner_dims_pos = [1] inner_tiles = [4] into %g : tensor<6x2x4xf32> -> tensor<6x7xf32>
  linalg.unpack %e outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, %d] into %a : tensor<?x2x4x?xf32> -> tensor<6x8xf32>
  return
}

// -----

func.func @softmax(%a: tensor<2x?xf32>, %b: tensor<?x3xf32>, %c: memref<2xf32>, %d: memref<2xf32>) {
  linalg.softmax dimension(1) ins(%a : tensor<2x?xf32>) outs(%b : tensor<?x3xf32>) -> tensor<?x3xf32>
  linalg.softmax {tag} dimension(0) ins(%c : memref<2xf32>) outs(%d : memref<2xf32>)
  return
}

// -----

func.func @winograd(%a: tensor<8x3x3x5xf32>, %b: tensor<4x4x5x8xf32>, %c: tensor<?x1x5x7xf32>, %d: tensor<1x6x7x8xf32>, %e: tensor<2x10x14x5xf32>, %f: tensor<6x6x2x3x2x5xf32>, %g: tensor<2x7x?x5xf32>, %h: tensor<1x4x7x9x2x5xf32>, %i: tensor<2x8x12x5xf32>, %j: tensor<1x?x7x3x2x5xf32>, %k: tensor<2x7x11x5xf32>) {
  linalg.winograd_filter_transform fmr(F_2_3) ins(%a : tensor<8x3x3x5xf32>) outs(%b : tensor<4x4x5x8xf32>) -> tensor<4x4x5x8xf32>
  linalg.winograd_filter_transform fmr(F_2_5) ins(%c : tensor<?x1x5x7xf32>) outs(%d : tensor<1x6x7x8xf32>) -> tensor<1x6x7x8xf32>
  linalg.winograd_input_transform fmr(F_4_3) ins(%e : tensor<2x10x14x5xf32>) outs(%f : tensor<6x6x2x3x2x5xf32>) -> tensor<6x6x2x3x2x5xf32>
  linalg.winograd_input_transform fmr(F_2_3) ins(%g : tensor<2x7x?x5xf32>) outs(%h : tensor<1x4x7x9x2x5xf32>) -> tensor<1x4x7x9x2x5xf32>
  linalg.winograd_output_transform fmr(F_4_3) ins(%f : tensor<6x6x2x3x2x5xf32>) outs(%i : tensor<2x8x12x5xf32>) -> tensor<2x8x12x5xf32>
  linalg.winograd_output_transform fmr(F_2_5) ins(%j : tensor<1x?x7x3x2x5xf32>) outs(%k : tensor<2x7x11x5xf32>) -> tensor<2x7x11x5xf32>
  return
}

// -----

func.func @attributes() {
  func.call @attributes() {a = #linalg.unary_fn<rsqrt>, b = #linalg.binary_fn<min_unsigned>, c = #linalg.ternary_fn<select>, d = #linalg.type_fn<cast_unsigned>, e = #linalg.iterator_type<reduction>, f = #linalg.elementwise_kind<powf>} : () -> ()
  return
}
