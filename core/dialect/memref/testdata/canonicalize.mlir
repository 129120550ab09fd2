func.func @allocations(%n: index, %x: i8, %old: memref<2xi8>, %table: memref<memref<3xi8>>) -> (memref<?x?xi8, 2>, memref<?xi8, strided<[?]>>) {
  %c0 = arith.constant 0 : index
  %c5 = arith.constant 5 : index
  %0 = memref.alloc(%n, %c5) {alignment = 32} : memref<?x?xi8, 2>
  %1 = memref.alloca(%c5)[%n] : memref<?xi8, strided<[?]>>
  %unread = memref.alloc() : memref<3xi8>
  memref.store %x, %unread[%c0] : memref<3xi8>
  memref.dealloc %unread : memref<3xi8>
  %grown = memref.realloc %old : memref<2xi8> to memref<3xi8>
  memref.store %x, %grown[%c0] : memref<3xi8>
  %escapes = memref.alloc() : memref<3xi8>
  memref.store %escapes, %table[] : memref<memref<3xi8>>
  return %0, %1 : memref<?x?xi8, 2>, memref<?xi8, strided<[?]>>
}

// -----
func.func @accesses(%m: memref<6xi8>, %far: memref<6xi8, 1>, %tag: memref<1xi32>, %table: memref<memref<?xi8>>, %i: index) {
  %open = memref.cast %m : memref<6xi8> to memref<?xi8>
  %openTag = memref.cast %tag : memref<1xi32> to memref<?xi32>
  %x = memref.load %open[%i] : memref<?xi8>
  %y = memref.atomic_rmw addi %x, %open[%i] : (i8, memref<?xi8>) -> i8
  memref.store %y, %open[%i] : memref<?xi8>
  memref.store %open, %table[] : memref<memref<?xi8>>
  memref.prefetch %open[%i], read, locality<1>, data : memref<?xi8>
  memref.dma_start %open[%i], %far[%i], %i, %openTag[%i] : memref<?xi8>, memref<6xi8, 1>, memref<?xi32>
  memref.dma_wait %openTag[%i], %i : memref<?xi32>
  %unranked = memref.cast %open : memref<?xi8> to memref<*xi8>
  memref.dealloc %unranked : memref<*xi8>
  return
}

// -----
func.func @copies(%a: memref<6xi8>, %b: memref<?xi8>, %none: memref<0xi8>) {
  %open = memref.cast %a : memref<6xi8> to memref<?xi8, strided<[?], offset: ?>>
  %claim = memref.cast %b : memref<?xi8> to memref<6xi8>
  memref.copy %open, %claim : memref<?xi8, strided<[?], offset: ?>> to memref<6xi8>
  memref.copy %a, %open : memref<6xi8> to memref<?xi8, strided<[?], offset: ?>>
  memref.copy %b, %none : memref<?xi8> to memref<0xi8>
  return
}

// -----
func.func @repeats(%m: memref<2x3x4xi8>) -> (memref<2x3x4xi8>, memref<2x3x4xi8, 2>, memref<3x2x4xi8, strided<[4, 12, 1]>>, memref<2x3x4xi8>) {
  %a = memref.assume_alignment %m, 8 : memref<2x3x4xi8>
  %b = memref.assume_alignment %a, 16 : memref<2x3x4xi8>
  %0 = memref.assume_alignment %b, 16 : memref<2x3x4xi8>
  %c = memref.memory_space_cast %m : memref<2x3x4xi8> to memref<2x3x4xi8, 1>
  %1 = memref.memory_space_cast %c : memref<2x3x4xi8, 1> to memref<2x3x4xi8, 2>
  %d = memref.transpose %m (i, j, k) -> (k, i, j) : memref<2x3x4xi8> to memref<4x2x3xi8, strided<[1, 12, 4]>>
  %2 = memref.transpose %d (i, j, k) -> (k, j, i) : memref<4x2x3xi8, strided<[1, 12, 4]>> to memref<3x2x4xi8, strided<[4, 12, 1]>>
  %3 = memref.transpose %d (i, j, k) -> (j, k, i) : memref<4x2x3xi8, strided<[1, 12, 4]>> to memref<2x3x4xi8>
  return %0, %1, %2, %3 : memref<2x3x4xi8>, memref<2x3x4xi8, 2>, memref<3x2x4xi8, strided<[4, 12, 1]>>, memref<2x3x4xi8>
}

// -----
func.func @sizes(%m: memref<7x?xi8>, %bytes: memref<?xi8>, %shape: memref<2xi32>, %a: index, %b: index, %x: i32) -> (index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = memref.rank %m : memref<7x?xi8>
  %open = memref.cast %m : memref<7x?xi8> to memref<?x?xi8>
  %1 = memref.dim %open, %c0 : memref<?x?xi8>
  %fresh = memref.alloca(%a, %b) : memref<?x?xi8>
  %2 = memref.dim %fresh, %c1 : memref<?x?xi8>
  %row = memref.subview %m[0, 0] [1, %a] [1, 1] : memref<7x?xi8> to memref<?xi8, strided<[1]>>
  %3 = memref.dim %row, %c0 : memref<?xi8, strided<[1]>>
  %view = memref.view %bytes[%a][%b] : memref<?xi8> to memref<2x?xf32>
  %4 = memref.dim %view, %c1 : memref<2x?xf32>
  %reshaped = memref.reshape %bytes(%shape) : (memref<?xi8>, memref<2xi32>) -> memref<?x?xi8>
  memref.store %x, %shape[%c1] : memref<2xi32>
  %5 = memref.dim %reshaped, %c1 : memref<?x?xi8>
  return %0, %1, %2, %3, %4, %5 : index, index, index, index, index, index
}

// -----
func.func @scopes(%m: memref<i8>) -> i8 {
  %x = memref.alloca_scope -> i8 {
    %v = memref.load %m[] : memref<i8>
    memref.alloca_scope.return %v : i8
  }
  memref.alloca_scope {
    "x.may_allocate"() : () -> ()
  }
  memref.alloca_scope {
    %a = memref.alloca() : memref<i8>
    "x.use"(%a) : (memref<i8>) -> ()
  }
  return %x : i8
}

// -----
func.func @hoisting(%c: i1, %n: index) {
  scf.if %c {
    %late = "x.size"() : () -> index
    memref.alloca_scope {
      %a = memref.alloca(%n) : memref<?xi8>
      %b = memref.alloca(%late) : memref<?xi8>
      "x.use"(%a, %b) : (memref<?xi8>, memref<?xi8>) -> ()
    }
  }
  return
}

// -----
func.func @metadata(%m: memref<?x3xi8, strided<[?, 2], offset: ?>>, %n: index) {
  %claim = memref.cast %m : memref<?x3xi8, strided<[?, 2], offset: ?>> to memref<5x?xi8, strided<[?, ?], offset: ?>>
  %b0, %o0, %sizes0:2, %strides0:2 = memref.extract_strided_metadata %claim : memref<5x?xi8, strided<[?, ?], offset: ?>> -> memref<i8>, index, index, index, index, index
  "x.use"(%o0, %sizes0#0, %sizes0#1, %strides0#0, %strides0#1) : (index, index, index, index, index) -> ()
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m : memref<?x3xi8, strided<[?, 2], offset: ?>> -> memref<i8>, index, index, index, index, index
  %same = memref.reinterpret_cast %base to offset: [%offset], sizes: [%sizes#0, %sizes#1], strides: [%strides#0, 2] : memref<i8> to memref<?x?xi8, strided<[?, 2], offset: ?>>
  %other = memref.reinterpret_cast %base to offset: [%n], sizes: [%sizes#0, 3], strides: [%strides#0, 2] : memref<i8> to memref<?x3xi8, strided<[?, 2], offset: ?>>
  "x.use"(%same, %other) : (memref<?x?xi8, strided<[?, 2], offset: ?>>, memref<?x3xi8, strided<[?, 2], offset: ?>>) -> ()
  return
}

// -----
func.func @reinterpret(%m: memref<8xi8>, %n: index) -> (memref<8xi8>, memref<?xi8, strided<[?], offset: ?>>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %front = memref.subview %m[0] [%n] [1] : memref<8xi8> to memref<?xi8, strided<[1]>>
  %unranked = memref.cast %front : memref<?xi8, strided<[1]>> to memref<*xi8>
  %square = memref.reinterpret_cast %unranked to offset: [0], sizes: [2, 2], strides: [2, 1] : memref<*xi8> to memref<2x2xi8>
  %0 = memref.reinterpret_cast %square to offset: [0], sizes: [8], strides: [1] : memref<2x2xi8> to memref<8xi8>
  %1 = memref.reinterpret_cast %m to offset: [%c2], sizes: [%n], strides: [%c0] : memref<8xi8> to memref<?xi8, strided<[?], offset: ?>>
  return %0, %1 : memref<8xi8>, memref<?xi8, strided<[?], offset: ?>>
}

// -----
func.func @reshapes(%m: memref<2x3x5xi8>, %v: memref<30xi8>, %n: index) {
  %c6 = arith.constant 6 : index
  %a = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x5xi8> into memref<6x5xi8>
  %0 = memref.collapse_shape %a [[0, 1]] : memref<6x5xi8> into memref<30xi8>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [2, 15] : memref<30xi8> into memref<2x15xi8>
  %2 = memref.expand_shape %a [[0, 1], [2]] output_shape [2, 3, 5] : memref<6x5xi8> into memref<2x3x5xi8>
  %b = memref.expand_shape %v [[0, 1, 2]] output_shape [2, 3, 5] : memref<30xi8> into memref<2x3x5xi8>
  %3 = memref.collapse_shape %b [[0], [1, 2]] : memref<2x3x5xi8> into memref<2x15xi8>
  %open = memref.cast %m : memref<2x3x5xi8> to memref<?x3x5xi8, strided<[?, 5, 1], offset: ?>>
  %4 = memref.collapse_shape %open [[0, 1], [2]] : memref<?x3x5xi8, strided<[?, 5, 1], offset: ?>> into memref<?x5xi8, strided<[5, 1], offset: ?>>
  %long = memref.cast %v : memref<30xi8> to memref<?xi8>
  %5 = memref.expand_shape %long [[0, 1]] output_shape [%c6, 5] : memref<?xi8> into memref<?x5xi8>
  %6 = memref.expand_shape %long [[0, 1]] output_shape [%n, 5] : memref<?xi8> into memref<?x5xi8>
  "x.use"(%0, %1, %2, %3, %4, %5, %6) : (memref<30xi8>, memref<2x15xi8>, memref<2x3x5xi8>, memref<2x15xi8>, memref<?x5xi8, strided<[5, 1], offset: ?>>, memref<?x5xi8>, memref<?x5xi8>) -> ()
  return
}

// -----
func.func @subviews(%m: memref<4x6xi8>, %n: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = memref.subview %m[0, 0] [4, 6] [1, 1] : memref<4x6xi8> to memref<4x6xi8>
  %1 = memref.subview %m[0, 0] [4, 6] [1, 1] : memref<4x6xi8> to memref<4x6xi8, strided<[6, 1]>>
  %2 = memref.subview %m[%c2, %c1] [%c1, 1] [1, %c2] : memref<4x6xi8> to memref<?xi8, strided<[6], offset: ?>>
  %open = memref.cast %m : memref<4x6xi8> to memref<?x?xi8>
  %3 = memref.subview %open[1, 0] [1, %n] [1, 1] : memref<?x?xi8> to memref<?xi8, strided<[1], offset: ?>>
  %part = memref.subview %m[%n, 0] [%n, 2] [1, 1] : memref<4x6xi8> to memref<?x2xi8, strided<[6, 1], offset: ?>>
  %4 = memref.subview %part[0, 0] [%n, 2] [1, 1] : memref<?x2xi8, strided<[6, 1], offset: ?>> to memref<?x2xi8, strided<[6, 1], offset: ?>>
  "x.use"(%0, %1, %2, %3, %4) : (memref<4x6xi8>, memref<4x6xi8, strided<[6, 1]>>, memref<?xi8, strided<[6], offset: ?>>, memref<?xi8, strided<[1], offset: ?>>, memref<?x2xi8, strided<[6, 1], offset: ?>>) -> ()
  return
}

// -----
func.func @views(%m: memref<64xi8>, %n: index) -> (memref<64xi8>, memref<?x?xf16>) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %0 = memref.view %m[%c0][] : memref<64xi8> to memref<64xi8>
  %open = memref.cast %m : memref<64xi8> to memref<?xi8>
  %1 = memref.view %open[%c3][%n, %c3] : memref<?xi8> to memref<?x?xf16>
  return %0, %1 : memref<64xi8>, memref<?x?xf16>
}
