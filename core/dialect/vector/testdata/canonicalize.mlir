func.func @same_type(%v: vector<2x3xf32>, %w: vector<2x3xf32>) -> vector<2x3xf32> {
  %0 = vector.bitcast %v : vector<2x3xf32> to vector<2x3xf32>
  %1 = vector.broadcast %0 : vector<2x3xf32> to vector<2x3xf32>
  %2 = vector.extract %1[] : vector<2x3xf32> from vector<2x3xf32>
  %3 = vector.insert %2, %w[] : vector<2x3xf32> into vector<2x3xf32>
  %4 = vector.extract_strided_slice %3 {offsets = [0], sizes = [2], strides = [1]} : vector<2x3xf32> to vector<2x3xf32>
  %5 = vector.insert_strided_slice %4, %w {offsets = [0, 0], strides = [1, 1]} : vector<2x3xf32> into vector<2x3xf32>
  %6 = vector.shape_cast %5 : vector<2x3xf32> to vector<2x3xf32>
  return %6 : vector<2x3xf32>
}

func.func @poison(%v: vector<3xf32>, %x: f32) -> (f32, f32, vector<3xf32>) {
  %p = ub.poison : f32
  %minus = arith.constant -1 : index
  %0 = vector.broadcast %p : f32 to vector<2x3xf32>
  %1 = vector.transpose %0, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %2 = vector.shape_cast %1 : vector<3x2xf32> to vector<6xf32>
  %3 = vector.shuffle %2, %2 [7, 0] : vector<6xf32>, vector<6xf32>
  %4 = vector.extract %3[1] : f32 from vector<2xf32>
  %5 = vector.extract %v[%minus] : f32 from vector<3xf32>
  %6 = vector.insert %x, %v[-1] : f32 into vector<3xf32>
  return %4, %5, %6 : f32, f32, vector<3xf32>
}

func.func @splats(%i: index) -> (vector<2x[4]xf32>, vector<2xf32>, vector<2xi24>, vector<12xi4>) {
  %c = arith.constant 2.5 : f32
  %0 = vector.broadcast %c : f32 to vector<1000000x[4]x1000000xf32>
  %1 = vector.transpose %0, [2, 0, 1] : vector<1000000x[4]x1000000xf32> to vector<1000000x1000000x[4]xf32>
  %2 = vector.extract %1[%i] : vector<1000000x[4]xf32> from vector<1000000x1000000x[4]xf32>
  %3 = vector.extract_strided_slice %2 {offsets = [5], sizes = [2], strides = [1]} : vector<1000000x[4]xf32> to vector<2x[4]xf32>
  %h = arith.constant dense<1.5> : vector<4xf16>
  %4 = vector.bitcast %h : vector<4xf16> to vector<2xf32>
  %b = arith.constant dense<-2> : vector<6xi8>
  %5 = vector.bitcast %b : vector<6xi8> to vector<2xi24>
  %6 = vector.bitcast %b : vector<6xi8> to vector<12xi4>
  return %3, %4, %5, %6 : vector<2x[4]xf32>, vector<2xf32>, vector<2xi24>, vector<12xi4>
}

func.func @constants(%i: index) -> (i8, i8, vector<2x3xi8>, vector<2x3xi8>, vector<2x3xi8>, vector<6xi8>, vector<2xi8>, vector<4xi8>) {
  %one = arith.constant 1 : index
  %n = arith.constant 9 : i8
  %m = llvm.mlir.constant(-3 : index) : i8
  %c = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
  %0 = vector.extract %c[%one] : vector<3xi8> from vector<2x3xi8>
  %1 = vector.extract %c[0, 2] : i8 from vector<2x3xi8>
  %2 = vector.extract %c[%i, %one] : i8 from vector<2x3xi8>
  %3 = vector.insert %n, %c[%one, 0] : i8 into vector<2x3xi8>
  %4 = vector.insert %0, %c[0] : vector<3xi8> into vector<2x3xi8>
  %5 = vector.extract_strided_slice %c {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<2x3xi8> to vector<2x2xi8>
  %6 = vector.insert_strided_slice %5, %c {offsets = [0, 0], strides = [1, 1]} : vector<2x2xi8> into vector<2x3xi8>
  %7 = vector.shape_cast %c : vector<2x3xi8> to vector<6xi8>
  %8 = vector.from_elements %n, %m : vector<2xi8>
  %p = ub.poison : vector<2xi8>
  %9 = vector.shuffle %p, %0 [4, -1, 1, 3] : vector<2xi8>, vector<3xi8>
  return %1, %2, %3, %4, %6, %7, %8, %9 : i8, i8, vector<2x3xi8>, vector<2x3xi8>, vector<2x3xi8>, vector<6xi8>, vector<2xi8>, vector<4xi8>
}

func.func @positions(%v: vector<2x3x4xf32>, %x: f32, %y: f32, %i: index) -> (vector<4xf32>, vector<3x4xf32>, vector<2x3x4xf32>) {
  %two = arith.constant 2 : index
  %0 = vector.extract %v[1] : vector<3x4xf32> from vector<2x3x4xf32>
  %1 = vector.extract %0[%two] : vector<4xf32> from vector<3x4xf32>
  %2 = vector.extract %v[%two] : vector<3x4xf32> from vector<2x3x4xf32>
  %3 = vector.insert %x, %v[%i, %two, 1] : f32 into vector<2x3x4xf32>
  %4 = vector.insert %y, %3[%i, 2, 1] : f32 into vector<2x3x4xf32>
  return %1, %2, %4 : vector<4xf32>, vector<3x4xf32>, vector<2x3x4xf32>
}

func.func @through_inserts(%v: vector<2x3x4xf32>, %row: vector<4xf32>, %x: f32, %i: index) -> (vector<4xf32>, f32, vector<4xf32>, vector<4xf32>, vector<2x4xf32>) {
  %0 = vector.insert %row, %v[1, 2] : vector<4xf32> into vector<2x3x4xf32>
  %1 = vector.insert %x, %0[0, %i, 3] : f32 into vector<2x3x4xf32>
  %2 = vector.transpose %1, [1, 0, 2] : vector<2x3x4xf32> to vector<3x2x4xf32>
  %3 = vector.extract %2[2, 1] : vector<4xf32> from vector<3x2x4xf32>
  %4 = vector.extract %2[2, 1, 3] : f32 from vector<3x2x4xf32>
  %5 = vector.extract %2[0, 1] : vector<4xf32> from vector<3x2x4xf32>
  %6 = vector.extract %2[1, 0] : vector<4xf32> from vector<3x2x4xf32>
  %7 = vector.extract %2[1] : vector<2x4xf32> from vector<3x2x4xf32>
  return %3, %4, %5, %6, %7 : vector<4xf32>, f32, vector<4xf32>, vector<4xf32>, vector<2x4xf32>
}

func.func @through_broadcast(%v: vector<3x1xf32>, %x: f32, %i: index, %j: index) -> (f32, vector<3x4xf32>, vector<4xf32>, f32, vector<2x[4]xf32>) {
  %0 = vector.broadcast %v : vector<3x1xf32> to vector<2x3x4xf32>
  %1 = vector.extract %0[1, %i, %j] : f32 from vector<2x3x4xf32>
  %2 = vector.extract %0[%i] : vector<3x4xf32> from vector<2x3x4xf32>
  %3 = vector.extract %0[0, 1] : vector<4xf32> from vector<2x3x4xf32>
  %4 = vector.broadcast %x : f32 to vector<[4]xf32>
  %5 = vector.extract %4[%i] : f32 from vector<[4]xf32>
  %6 = vector.broadcast %4 : vector<[4]xf32> to vector<2x[4]xf32>
  return %1, %2, %3, %5, %6 : f32, vector<3x4xf32>, vector<4xf32>, f32, vector<2x[4]xf32>
}

func.func @through_casts(%v: vector<6x2xf32>, %w: vector<4xf32>, %u: vector<3xf32>) -> (vector<2xf32>, vector<3x4xf32>, f32, f32) {
  %0 = vector.shape_cast %v : vector<6x2xf32> to vector<2x3x2xf32>
  %1 = vector.extract %0[1, 1] : vector<2xf32> from vector<2x3x2xf32>
  %2 = vector.shape_cast %v : vector<6x2xf32> to vector<1x3x4xf32>
  %3 = vector.extract %2[0] : vector<3x4xf32> from vector<1x3x4xf32>
  %4 = vector.shuffle %w, %u [5, 2] : vector<4xf32>, vector<3xf32>
  %5 = vector.extract %4[0] : f32 from vector<2xf32>
  %6 = vector.extract %4[1] : f32 from vector<2xf32>
  return %1, %3, %5, %6 : vector<2xf32>, vector<3x4xf32>, f32, f32
}

func.func @through_slices(%v: vector<6x4xf32>, %a: vector<2x4xf32>, %b: vector<2x2xf32>) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<2x2xf32>) {
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<6x4xf32> to vector<2x4xf32>
  %1 = vector.extract %0[1] : vector<4xf32> from vector<2x4xf32>
  %2 = vector.insert_strided_slice %a, %v {offsets = [1, 0], strides = [1, 1]} : vector<2x4xf32> into vector<6x4xf32>
  %3 = vector.insert_strided_slice %b, %2 {offsets = [4, 1], strides = [1, 1]} : vector<2x2xf32> into vector<6x4xf32>
  %4 = vector.extract %3[2] : vector<4xf32> from vector<6x4xf32>
  %5 = vector.extract %3[4] : vector<4xf32> from vector<6x4xf32>
  %6 = vector.extract_strided_slice %3 {offsets = [1, 2], sizes = [2, 2], strides = [1, 1]} : vector<6x4xf32> to vector<2x2xf32>
  return %1, %4, %5, %6 : vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<2x2xf32>
}

func.func @slices(%v: vector<4x1x3xf32>, %w: vector<4x1xf32>, %x: f32) -> (vector<1x1x3xf32>, vector<2x2x2xf32>, vector<4x1xf32>) {
  %0 = vector.extract_strided_slice %v {offsets = [2, 0, 0], sizes = [1, 1, 3], strides = [1, 1, 1]} : vector<4x1x3xf32> to vector<1x1x3xf32>
  %1 = vector.broadcast %w : vector<4x1xf32> to vector<2x4x5xf32>
  %2 = vector.extract_strided_slice %1 {offsets = [0, 1, 2], sizes = [2, 2, 2], strides = [1, 1, 1]} : vector<2x4x5xf32> to vector<2x2x2xf32>
  %3 = vector.extract_strided_slice %w {offsets = [1, 0], sizes = [2, 1], strides = [1, 1]} : vector<4x1xf32> to vector<2x1xf32>
  %4 = vector.insert_strided_slice %3, %w {offsets = [1, 0], strides = [1, 1]} : vector<2x1xf32> into vector<4x1xf32>
  return %0, %2, %4 : vector<1x1x3xf32>, vector<2x2x2xf32>, vector<4x1xf32>
}

func.func @one_scalar(%x: f32) -> (vector<3x2xf32>, vector<3x2xf32>, vector<3xf32>, vector<2x3xf32>, f32) {
  %a = vector.from_elements %x, %x : vector<2xf32>
  %b = vector.broadcast %x : f32 to vector<3x2xf32>
  %0 = vector.insert %a, %b[1] : vector<2xf32> into vector<3x2xf32>
  %1 = vector.insert_strided_slice %a, %b {offsets = [2, 0], strides = [1]} : vector<2xf32> into vector<3x2xf32>
  %2 = vector.shuffle %a, %a [3, 0, 0] : vector<2xf32>, vector<2xf32>
  %3 = vector.transpose %b, [1, 0] : vector<3x2xf32> to vector<2x3xf32>
  %4:2 = vector.to_elements %a : vector<2xf32>
  return %0, %1, %2, %3, %4#1 : vector<3x2xf32>, vector<3x2xf32>, vector<3xf32>, vector<2x3xf32>, f32
}

func.func @elements(%x: f32, %y: f32, %z: f32, %v: vector<2x1xf32>) -> (f32, vector<2x3xf32>, f32, f32, f32, vector<2x1xf32>) {
  %0 = vector.from_elements %x, %y, %z, %z, %x, %x : vector<3x2xf32>
  %1 = vector.extract %0[1, 0] : f32 from vector<3x2xf32>
  %2 = vector.extract %0[0] : vector<2xf32> from vector<3x2xf32>
  %3 = vector.transpose %0, [1, 0] : vector<3x2xf32> to vector<2x3xf32>
  %4:2 = vector.to_elements %2 : vector<2xf32>
  %5 = vector.broadcast %v : vector<2x1xf32> to vector<2x2xf32>
  %6:4 = vector.to_elements %5 : vector<2x2xf32>
  %7:2 = vector.to_elements %v : vector<2x1xf32>
  %8 = vector.from_elements %7#0, %7#1 : vector<2x1xf32>
  return %1, %3, %4#1, %6#1, %6#2, %8 : f32, vector<2x3xf32>, f32, f32, f32, vector<2x1xf32>
}

func.func @elements_in_order(%v: vector<3x2xf32>) -> (vector<2x1xf32>, vector<2xf32>) {
  %a = vector.extract %v[1, 0] : f32 from vector<3x2xf32>
  %b = vector.extract %v[1, 1] : f32 from vector<3x2xf32>
  %0 = vector.from_elements %a, %b : vector<2x1xf32>
  %1 = vector.from_elements %b, %a : vector<2xf32>
  return %0, %1 : vector<2x1xf32>, vector<2xf32>
}

func.func @overwritten(%v: vector<2x2xf32>, %one: vector<1x2xf32>, %row: vector<2xf32>, %x: f32, %y: f32) -> (vector<2x2xf32>, vector<2x2xf32>, vector<1x2xf32>) {
  %0 = vector.insert %row, %v[1] : vector<2xf32> into vector<2x2xf32>
  %1 = vector.insert %x, %0[0, 1] : f32 into vector<2x2xf32>
  %2 = vector.insert %y, %1[0, 0] : f32 into vector<2x2xf32>
  %3 = vector.insert %x, %v[0, 1] : f32 into vector<2x2xf32>
  %4 = vector.insert %row, %3[0] : vector<2xf32> into vector<2x2xf32>
  %5 = vector.insert %row, %one[0] : vector<2xf32> into vector<1x2xf32>
  return %2, %4, %5 : vector<2x2xf32>, vector<2x2xf32>, vector<1x2xf32>
}

func.func @shuffles(%a: vector<2xf32>, %b: vector<2xf32>, %p: vector<f32>, %q: vector<f32>) -> (vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<4xf32>, vector<1xf32>) {
  %0 = vector.shuffle %a, %b [0, 1] : vector<2xf32>, vector<2xf32>
  %1 = vector.shuffle %a, %b [2, 3] : vector<2xf32>, vector<2xf32>
  %2 = vector.shuffle %a, %b [1, 2] : vector<2xf32>, vector<2xf32>
  %3 = vector.shuffle %a, %b [0, 2, 1, 3] : vector<2xf32>, vector<2xf32>
  %4 = vector.shuffle %p, %q [1] : vector<f32>, vector<f32>
  return %0, %1, %2, %3, %4 : vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<4xf32>, vector<1xf32>
}

func.func @casts(%v: vector<6xf32>, %w: vector<2x1x3xf32>) -> (vector<4x6xf32>, vector<3x2xf32>, vector<3xi64>, vector<6xf32>, vector<6xf32>, vector<2x3xf32>, vector<2x2x6xf32>) {
  %0 = vector.shape_cast %v : vector<6xf32> to vector<1x6xf32>
  %1 = vector.broadcast %0 : vector<1x6xf32> to vector<4x6xf32>
  %2 = vector.shape_cast %0 : vector<1x6xf32> to vector<3x2xf32>
  %3 = vector.bitcast %v : vector<6xf32> to vector<12xi16>
  %4 = vector.bitcast %3 : vector<12xi16> to vector<3xi64>
  %5 = vector.transpose %w, [1, 0, 2] : vector<2x1x3xf32> to vector<1x2x3xf32>
  %6 = vector.shape_cast %5 : vector<1x2x3xf32> to vector<6xf32>
  %7 = vector.broadcast %v : vector<6xf32> to vector<1x1x6xf32>
  %8 = vector.shape_cast %7 : vector<1x1x6xf32> to vector<6xf32>
  %9 = vector.shape_cast %7 : vector<1x1x6xf32> to vector<2x3xf32>
  %10 = vector.shape_cast %1 : vector<4x6xf32> to vector<2x2x6xf32>
  return %1, %2, %4, %6, %8, %9, %10 : vector<4x6xf32>, vector<3x2xf32>, vector<3xi64>, vector<6xf32>, vector<6xf32>, vector<2x3xf32>, vector<2x2x6xf32>
}

func.func @transposes(%v: vector<2x3x4xf32>, %w: vector<1x1x4xf32>, %u: vector<4xf32>) -> (vector<3x2x4xf32>, vector<1x1x4xf32>, vector<1x2x2xf32>, vector<4x2x4xf32>, vector<2x4x4xf32>) {
  %0 = vector.transpose %v, [1, 2, 0] : vector<2x3x4xf32> to vector<3x4x2xf32>
  %1 = vector.transpose %0, [0, 2, 1] : vector<3x4x2xf32> to vector<3x2x4xf32>
  %2 = vector.transpose %w, [1, 0, 2] : vector<1x1x4xf32> to vector<1x1x4xf32>
  %3 = vector.shape_cast %u : vector<4xf32> to vector<2x2x1xf32>
  %4 = vector.transpose %3, [2, 0, 1] : vector<2x2x1xf32> to vector<1x2x2xf32>
  %5 = vector.broadcast %w : vector<1x1x4xf32> to vector<2x4x4xf32>
  %6 = vector.transpose %5, [1, 0, 2] : vector<2x4x4xf32> to vector<4x2x4xf32>
  %7 = vector.transpose %5, [0, 2, 1] : vector<2x4x4xf32> to vector<2x4x4xf32>
  return %1, %2, %4, %6, %7 : vector<3x2x4xf32>, vector<1x1x4xf32>, vector<1x2x2xf32>, vector<4x2x4xf32>, vector<2x4x4xf32>
}
