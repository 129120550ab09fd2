func.func @casts(%a: tensor<3x?xi8>, %b: tensor<3xi32>, %n: index) -> (tensor<3x6xi8>, tensor<?x?xi8>, tensor<2x?xi8>, tensor<3xf32>, tensor<5x?xi8>) {
  %open = tensor.cast %a : tensor<3x?xi8> to tensor<*xi8>
  %joined = tensor.cast %open : tensor<*xi8> to tensor<3x6xi8>
  %claim = tensor.cast %a : tensor<3x?xi8> to tensor<?x6xi8>
  %kept = tensor.cast %claim : tensor<?x6xi8> to tensor<?x?xi8>
  %clash = tensor.cast %open : tensor<*xi8> to tensor<2x?xi8>
  %u = tensor.bitcast %b : tensor<3xi32> to tensor<3xui32>
  %f = tensor.bitcast %u : tensor<3xui32> to tensor<3xf32>
  %e = tensor.empty(%n, %n) : tensor<?x?xi8>
  %sized = tensor.cast %e : tensor<?x?xi8> to tensor<5x?xi8>
  return %joined, %kept, %clash, %f, %sized : tensor<3x6xi8>, tensor<?x?xi8>, tensor<2x?xi8>, tensor<3xf32>, tensor<5x?xi8>
}

// -----
func.func @constant_sizes(%n: index) -> (tensor<?x?x?xf16, "tiled">, tensor<?x?xindex>) {
  %six = arith.constant 6 : index
  %minus = arith.constant -6 : index
  %e = tensor.empty(%n, %six, %minus) : tensor<?x?x?xf16, "tiled">
  %g = tensor.generate %six, %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %j : index
  } : tensor<?x?xindex>
  return %e, %g : tensor<?x?x?xf16, "tiled">, tensor<?x?xindex>
}

// -----
func.func @destination(%t: tensor<7xi8>, %x: i8, %i: index) -> tensor<?xi8> {
  %open = tensor.cast %t : tensor<7xi8> to tensor<?xi8>
  %r = tensor.insert %x into %open[%i] {note} : tensor<?xi8>
  return %r : tensor<?xi8>
}

// -----
func.func @concat(%a: tensor<2x?xi8>, %b: tensor<3x5xi8>) {
  %same = tensor.concat dim(0) %a : (tensor<2x?xi8>) -> tensor<2x?xi8>
  %cast = tensor.concat dim(1) %a : (tensor<2x?xi8>) -> tensor<?x4xi8>
  %both = tensor.concat dim(0) %a, %b, %a : (tensor<2x?xi8>, tensor<3x5xi8>, tensor<2x?xi8>) -> tensor<?x?xi8>
  "x.use"(%same, %cast, %both) : (tensor<2x?xi8>, tensor<?x4xi8>, tensor<?x?xi8>) -> ()
  return
}

// -----
func.func @sizes(%t: tensor<4x?x?xi8>, %u: tensor<*xi8>, %shape: tensor<2xi16>, %m: index, %n: index, %x: i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %static = tensor.dim %t, %c0 : tensor<4x?x?xi8>
  %past = tensor.dim %t, %c9 : tensor<4x?x?xi8>
  %rank = tensor.rank %t : tensor<4x?x?xi8>
  %unknown = tensor.rank %u : tensor<*xi8>
  "x.use"(%static, %past, %rank, %unknown) : (index, index, index, index) -> ()
  %e = tensor.empty(%m, %n) : tensor<?x3x?xi8>
  %filled = tensor.insert %x into %e[%c0, %c0, %c0] : tensor<?x3x?xi8>
  %0 = tensor.dim %filled, %c2 : tensor<?x3x?xi8>
  %s = tensor.extract_slice %t[0, 0, 0] [2, %m, %n] [1, 1, 1] : tensor<4x?x?xi8> to tensor<2x?x?xi8>
  %1 = tensor.dim %s, %c1 : tensor<2x?x?xi8>
  %reduced = tensor.extract_slice %t[0, 0, 0] [1, %m, %n] [1, 1, 1] : tensor<4x?x?xi8> to tensor<?x?xi8>
  %2 = tensor.dim %reduced, %c1 : tensor<?x?xi8>
  %ranked = tensor.cast %u : tensor<*xi8> to tensor<?xi8>
  %3 = tensor.dim %ranked, %c0 : tensor<?xi8>
  %open = tensor.cast %t : tensor<4x?x?xi8> to tensor<?x?x?xi8>
  %4 = tensor.dim %open, %c0 : tensor<?x?x?xi8>
  %r = tensor.reshape %u(%shape) : (tensor<*xi8>, tensor<2xi16>) -> tensor<?x?xi8>
  %5 = tensor.dim %r, %n : tensor<?x?xi8>
  "x.use"(%0, %1, %2, %3, %4, %5) : (index, index, index, index, index, index) -> ()
  return
}

// -----
func.func @extract_constants(%i: index) -> (f32, i16, i16, i8, i8, complex<f32>, ui8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %splat = arith.constant dense<2.5> : tensor<9xf32>
  %dense = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi16>
  %sparse = arith.constant sparse<[[0, 2], [1, 0]], [7, 8]> : tensor<2x3xi8>
  %pairs = arith.constant dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>
  %unsigned = arith.constant dense<200> : tensor<2xui8>
  %0 = tensor.extract %splat[%i] : tensor<9xf32>
  %1 = tensor.extract %dense[%c1, %c2] : tensor<2x3xi16>
  %2 = tensor.extract %dense[%c2, %c0] : tensor<2x3xi16>
  %3 = tensor.extract %sparse[%c1, %c0] : tensor<2x3xi8>
  %4 = tensor.extract %sparse[%c1, %c1] : tensor<2x3xi8>
  %5 = tensor.extract %pairs[%c1] : tensor<2xcomplex<f32>>
  %6 = tensor.extract %unsigned[%i] : tensor<2xui8>
  return %0, %1, %2, %3, %4, %5, %6 : f32, i16, i16, i8, i8, complex<f32>, ui8
}

// -----
func.func @extract_values(%t: tensor<?xi8>, %x: i8, %y: i8, %i: index, %m: memref<?xi8>) -> (i8, i8, i8, i8, index, i8, i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %four = tensor.from_elements %x, %x, %y, %x : tensor<2x2xi8>
  %0 = tensor.extract %four[%c1, %c0] : tensor<2x2xi8>
  %updated = tensor.insert %y into %t[%c1] : tensor<?xi8>
  %1 = tensor.extract %updated[%c1] : tensor<?xi8>
  %2 = tensor.extract %updated[%c0] : tensor<?xi8>
  %sized = tensor.cast %t : tensor<?xi8> to tensor<5xi8>
  %3 = tensor.extract %sized[%i] : tensor<5xi8>
  %indices = arith.index_cast %t : tensor<?xi8> to tensor<?xindex>
  %4 = tensor.extract %indices[%i] : tensor<?xindex>
  %read = tensor.generate {
  ^bb0(%k: index):
    %v = memref.load %m[%k] : memref<?xi8>
    %w = arith.muli %v, %x : i8
    tensor.yield %w : i8
  } : tensor<5xi8>
  %5 = tensor.extract %read[%i] : tensor<5xi8>
  %writing = tensor.generate {
  ^bb0(%k: index):
    memref.store %x, %m[%k] : memref<?xi8>
    tensor.yield %x : i8
  } : tensor<5xi8>
  %6 = tensor.extract %writing[%i] : tensor<5xi8>
  return %0, %1, %2, %3, %4, %5, %6 : i8, i8, i8, i8, index, i8, i8
}

// -----
func.func @new_constants(%i: index, %where: tensor<3x1xindex>) {
  %a = arith.constant -3 : i7
  %b = arith.constant 9 : i7
  %z = complex.constant [1.0 : f32, -0.0 : f32] : complex<f32>
  %0 = tensor.from_elements %a, %b : tensor<1x2xi7>
  %1 = tensor.from_elements %z : tensor<complex<f32>>
  %2 = tensor.splat %b : tensor<4000000000x2xi7>
  %3 = tensor.splat %b[%i] : tensor<?xi7>
  %4 = tensor.insert %b into %2[%i, %i] : tensor<4000000000x2xi7>
  %5 = tensor.insert %a into %2[%i, %i] : tensor<4000000000x2xi7>
  %6 = tensor.gather %2[%where] gather_dims([0]) : (tensor<4000000000x2xi7>, tensor<3x1xindex>) -> tensor<3x2xi7>
  %7 = tensor.extract_slice %2[%i, 0] [5, 1] [1, 1] : tensor<4000000000x2xi7> to tensor<5xi7>
  %8 = tensor.collapse_shape %0 [[0, 1]] : tensor<1x2xi7> into tensor<2xi7>
  "x.use"(%1, %3, %4, %5, %6, %7, %8) : (tensor<complex<f32>>, tensor<?xi7>, tensor<4000000000x2xi7>, tensor<4000000000x2xi7>, tensor<3x2xi7>, tensor<5xi7>, tensor<2xi7>) -> ()
  return
}

// -----
func.func @reshape(%t: tensor<?x5xi8>, %one: tensor<1xindex>, %two: tensor<2xindex>) -> (tensor<?x?xi8>, tensor<?x5xi8>, tensor<?x5xi8>) {
  %c0 = arith.constant 0 : index
  %c5 = arith.constant 5 : index
  %flat = tensor.reshape %t(%one) : (tensor<?x5xi8>, tensor<1xindex>) -> tensor<?xi8>
  %0 = tensor.reshape %flat(%two) : (tensor<?xi8>, tensor<2xindex>) -> tensor<?x?xi8>
  %n = tensor.dim %t, %c0 : tensor<?x5xi8>
  %own = tensor.from_elements %n, %c5 : tensor<2xindex>
  %1 = tensor.reshape %t(%own) : (tensor<?x5xi8>, tensor<2xindex>) -> tensor<?x5xi8>
  %2 = tensor.reshape %t(%two) : (tensor<?x5xi8>, tensor<2xindex>) -> tensor<?x5xi8>
  return %0, %1, %2 : tensor<?x?xi8>, tensor<?x5xi8>, tensor<?x5xi8>
}

// -----
func.func @two_reshapes(%t: tensor<2x?x3x5xi8>, %v: tensor<?xi8>, %m: index, %n: index) {
  %a = tensor.collapse_shape %t [[0, 1], [2, 3]] : tensor<2x?x3x5xi8> into tensor<?x15xi8>
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<?x15xi8> into tensor<?xi8>
  %1 = tensor.expand_shape %a [[0, 1], [2, 3]] output_shape [2, %n, 3, 5] : tensor<?x15xi8> into tensor<2x?x3x5xi8>
  %2 = tensor.expand_shape %a [[0], [1, 2]] output_shape [%n, 3, 5] : tensor<?x15xi8> into tensor<?x3x5xi8>
  %3 = tensor.expand_shape %a [[0], [1, 2]] output_shape [%n, 5, 3] : tensor<?x15xi8> into tensor<?x5x3xi8>
  %4 = tensor.expand_shape %a [[0, 1], [2, 3, 4]] output_shape [2, %n, 3, 1, 5] : tensor<?x15xi8> into tensor<2x?x3x1x5xi8>
  "x.use"(%0, %1, %2, %3, %4) : (tensor<?xi8>, tensor<2x?x3x5xi8>, tensor<?x3x5xi8>, tensor<?x5x3xi8>, tensor<2x?x3x1x5xi8>) -> ()
  %b = tensor.expand_shape %v [[0, 1, 2, 3]] output_shape [%m, 3, %n, 7] : tensor<?xi8> into tensor<?x3x?x7xi8>
  %5 = tensor.collapse_shape %b [[0, 1, 2], [3]] : tensor<?x3x?x7xi8> into tensor<?x7xi8>
  %6 = tensor.expand_shape %b [[0], [1], [2], [3, 4]] output_shape [%m, 3, %n, 7, 1] : tensor<?x3x?x7xi8> into tensor<?x3x?x7x1xi8>
  %c = tensor.expand_shape %t [[0], [1], [2, 3], [4]] output_shape [2, %n, 1, 3, 5] : tensor<2x?x3x5xi8> into tensor<2x?x1x3x5xi8>
  %7 = tensor.collapse_shape %c [[0, 1, 2, 3], [4]] : tensor<2x?x1x3x5xi8> into tensor<?x5xi8>
  %8 = tensor.collapse_shape %c [[0, 1, 2], [3, 4]] : tensor<2x?x1x3x5xi8> into tensor<?x15xi8>
  "x.use"(%5, %6, %7, %8) : (tensor<?x7xi8>, tensor<?x3x?x7x1xi8>, tensor<?x5xi8>, tensor<?x15xi8>) -> ()
  return
}

// -----
func.func @reshape_sources(%t: tensor<6x4xi8>, %x: i8, %y: i8, %n: index) -> (tensor<6xi8>, tensor<1x2xi8>, tensor<?xi8>, tensor<?x?x?x2xi8>) {
  %c3 = arith.constant 3 : index
  %splat = tensor.splat %x : tensor<2x3xi8>
  %0 = tensor.collapse_shape %splat [[0, 1]] : tensor<2x3xi8> into tensor<6xi8>
  %pair = tensor.from_elements %x, %y : tensor<2xi8>
  %1 = tensor.expand_shape %pair [[0, 1]] output_shape [1, 2] : tensor<2xi8> into tensor<1x2xi8>
  %open = tensor.cast %t : tensor<6x4xi8> to tensor<?x?xi8>
  %2 = tensor.collapse_shape %open [[0, 1]] : tensor<?x?xi8> into tensor<?xi8>
  %3 = tensor.expand_shape %open [[0, 1], [2, 3]] output_shape [%c3, %n, %n, 2] : tensor<?x?xi8> into tensor<?x?x?x2xi8>
  return %0, %1, %2, %3 : tensor<6xi8>, tensor<1x2xi8>, tensor<?xi8>, tensor<?x?x?x2xi8>
}

// -----
func.func @extract_slice(%t: tensor<6x9xi8>, %p: tensor<?xi8>, %n: index) {
  %c2 = arith.constant 2 : index
  %c7 = arith.constant 7 : index
  %0 = tensor.extract_slice %t[0, 0] [6, 9] [1, 1] : tensor<6x9xi8> to tensor<6x9xi8>
  %1 = tensor.extract_slice %t[%c2, %n] [1, %c2] [1, %c2] : tensor<6x9xi8> to tensor<?xi8>
  %outside = tensor.extract_slice %t[%c7, 0] [1, 1] [1, 1] : tensor<6x9xi8> to tensor<i8>
  %open = tensor.cast %t : tensor<6x9xi8> to tensor<?x?xi8>
  %2 = tensor.extract_slice %open[1, 1] [%n, %n] [1, 1] : tensor<?x?xi8> to tensor<?x?xi8>
  %3 = tensor.cast %2 : tensor<?x?xi8> to tensor<?x4xi8>
  %updated = tensor.insert_slice %p into %t[%n, 0] [1, %n] [1, 1] : tensor<?xi8> into tensor<6x9xi8>
  %4 = tensor.extract_slice %updated[%n, 0] [1, %n] [1, 1] : tensor<6x9xi8> to tensor<?xi8>
  "x.use"(%0, %1, %outside, %3, %4) : (tensor<6x9xi8>, tensor<?xi8>, tensor<i8>, tensor<?x4xi8>, tensor<?xi8>) -> ()
  return
}

// -----
func.func @insert_slice(%t: tensor<8xi8>, %u: tensor<8xi8>, %p: tensor<?xi8>, %q: tensor<3xi8>, %none: tensor<0xi8>, %n: index) {
  %c2 = arith.constant 2 : index
  %0 = tensor.insert_slice %u into %t[0] [8] [1] : tensor<8xi8> into tensor<8xi8>
  %first = tensor.insert_slice %p into %t[1] [%n] [1] : tensor<?xi8> into tensor<8xi8>
  %1 = tensor.insert_slice %p into %first[1] [%n] [1] : tensor<?xi8> into tensor<8xi8>
  %part = tensor.extract_slice %t[%n] [2] [3] : tensor<8xi8> to tensor<2xi8>
  %2 = tensor.insert_slice %part into %t[%n] [2] [3] : tensor<2xi8> into tensor<8xi8>
  %3 = tensor.insert_slice %none into %t[%n] [0] [1] : tensor<0xi8> into tensor<8xi8>
  %4 = tensor.insert_slice %p into %t[%c2] [%c2] [%c2] : tensor<?xi8> into tensor<8xi8>
  %source = tensor.cast %q : tensor<3xi8> to tensor<?xi8>
  %dest = tensor.cast %t : tensor<8xi8> to tensor<?xi8>
  %5 = tensor.insert_slice %source into %dest[4] [%n] [1] : tensor<?xi8> into tensor<?xi8>
  %6 = scf.forall (%i) in (%n) shared_outs(%out = %t) -> tensor<8xi8> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %p into %out[%i] [%c2] [1] : tensor<?xi8> into tensor<8xi8>
      tensor.parallel_insert_slice %source into %out[%n] [%n] [1] : tensor<?xi8> into tensor<8xi8>
    }
  }
  "x.use"(%0, %1, %2, %3, %4, %5, %6) : (tensor<8xi8>, tensor<8xi8>, tensor<8xi8>, tensor<8xi8>, tensor<8xi8>, tensor<?xi8>, tensor<8xi8>) -> ()
  return
}

// -----
func.func @pad(%t: tensor<5xi8>, %d: tensor<?xi8>, %x: i8, %n: index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %0 = tensor.pad %t low[%n] high[0] { ^bb0(%i: index): tensor.yield %x : i8 } : tensor<5xi8> to tensor<5xi8>
  %1 = tensor.pad %t nofold low[0] high[0] { ^bb0(%i: index): tensor.yield %x : i8 } : tensor<5xi8> to tensor<5xi8>
  %2 = tensor.pad %d low[%c0] high[0] { ^bb0(%i: index): tensor.yield %x : i8 } : tensor<?xi8> to tensor<4xi8>
  %open = tensor.cast %t : tensor<5xi8> to tensor<?xi8>
  %3 = tensor.pad %open low[1] high[2] { ^bb0(%i: index): tensor.yield %x : i8 } {note} : tensor<?xi8> to tensor<?xi8>
  %loose = tensor.pad %d low[1] high[%n] { ^bb0(%i: index): tensor.yield %x : i8 } : tensor<?xi8> to tensor<?xi8>
  %4 = tensor.cast %loose : tensor<?xi8> to tensor<9xi8>
  %5 = tensor.pad %t nofold low[%c2] high[%c0] { ^bb0(%i: index): tensor.yield %x : i8 } : tensor<5xi8> to tensor<?xi8>
  %once = tensor.pad %d low[1] high[%n] { ^bb0(%i: index): tensor.yield %x : i8 } : tensor<?xi8> to tensor<?xi8>
  %6 = tensor.pad %once low[3] high[4] { ^bb0(%i: index): tensor.yield %x : i8 } : tensor<?xi8> to tensor<?xi8>
  "x.use"(%0, %1, %2, %3, %4, %5, %6) : (tensor<5xi8>, tensor<5xi8>, tensor<4xi8>, tensor<?xi8>, tensor<9xi8>, tensor<?xi8>, tensor<?xi8>) -> ()
  return
}

// -----
func.func @pad_rows_then_columns(%t: tensor<20x30xi8>, %rows: index, %columns: index, %below: index, %right: index) -> tensor<6x7xi8> {
  %x = arith.constant 1 : i8
  %0 = tensor.extract_slice %t[3, 0] [%rows, 30] [1, 1] : tensor<20x30xi8> to tensor<?x30xi8>
  %1 = tensor.pad %0 low[0, 0] high[%below, 0] { ^bb0(%i: index, %j: index): tensor.yield %x : i8 } : tensor<?x30xi8> to tensor<6x30xi8>
  %2 = tensor.extract_slice %1[0, 11] [6, %columns] [1, 1] : tensor<6x30xi8> to tensor<6x?xi8>
  %3 = tensor.pad %2 low[0, 0] high[0, %right] { ^bb0(%i: index, %j: index): tensor.yield %x : i8 } : tensor<6x?xi8> to tensor<6x7xi8>
  return %3 : tensor<6x7xi8>
}
