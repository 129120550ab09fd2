func.func @unread_realloc(%m: memref<2xi8>) {
  %0 = memref.realloc %m : memref<2xi8> to memref<9xi8>
  memref.dealloc %0 : memref<9xi8>
  return
}
func.func @unread_realloc.want(%m: memref<2xi8>) {
  memref.dealloc %m : memref<2xi8>
  return
}

// -----
func.func @new_stride(%m: memref<4xi8, strided<[?]>>) -> memref<4xi8, strided<[?]>> {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [2] : memref<4xi8, strided<[?]>> to memref<4xi8, strided<[?]>>
  return %0 : memref<4xi8, strided<[?]>>
}
func.func @new_stride.want(%m: memref<4xi8, strided<[?]>>) -> memref<4xi8, strided<[?]>> {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [2] : memref<4xi8, strided<[?]>> to memref<4xi8, strided<[?]>>
  return %0 : memref<4xi8, strided<[?]>>
}

// -----
func.func @new_offset(%m: memref<4xi8, affine_map<(i)[s] -> (i + s)>>, %n: index) -> memref<4xi8, affine_map<(i)[s] -> (i + s)>> {
  %0 = memref.subview %m[%n] [4] [1] : memref<4xi8, affine_map<(i)[s] -> (i + s)>> to memref<4xi8, affine_map<(i)[s] -> (i + s)>>
  return %0 : memref<4xi8, affine_map<(i)[s] -> (i + s)>>
}
func.func @new_offset.want(%m: memref<4xi8, affine_map<(i)[s] -> (i + s)>>, %n: index) -> memref<4xi8, affine_map<(i)[s] -> (i + s)>> {
  %0 = memref.subview %m[%n] [4] [1] : memref<4xi8, affine_map<(i)[s] -> (i + s)>> to memref<4xi8, affine_map<(i)[s] -> (i + s)>>
  return %0 : memref<4xi8, affine_map<(i)[s] -> (i + s)>>
}

// -----
func.func @buffer_for_each_thread(%c: i1) {
  scf.if %c {
    memref.alloca_scope {
      scf.forall (%i) in (8) {
        %0 = memref.alloca() : memref<i8>
        "x.use"(%0) : (memref<i8>) -> ()
      }
      "x.may_allocate"() : () -> ()
    }
  }
  return
}
func.func @buffer_for_each_thread.want(%c: i1) {
  scf.if %c {
    memref.alloca_scope {
      scf.forall (%i) in (8) {
        %0 = memref.alloca() : memref<i8>
        "x.use"(%0) : (memref<i8>) -> ()
      }
      "x.may_allocate"() : () -> ()
    }
  }
  return
}

// -----
func.func @guarded_dim(%m: memref<?xi8>, %shape: memref<?xindex>, %i: index, %c: i1) {
  %0 = memref.reshape %m(%shape) : (memref<?xi8>, memref<?xindex>) -> memref<*xi8>
  scf.if %c {
    %1 = memref.dim %0, %i : memref<*xi8>
    "x.use"(%1) : (index) -> ()
  }
  return
}
func.func @guarded_dim.want(%m: memref<?xi8>, %shape: memref<?xindex>, %i: index, %c: i1) {
  %0 = memref.reshape %m(%shape) : (memref<?xi8>, memref<?xindex>) -> memref<*xi8>
  scf.if %c {
    %1 = memref.dim %0, %i : memref<*xi8>
    "x.use"(%1) : (index) -> ()
  }
  return
}

// -----
func.func @contradictions(%m: memref<4xi8>, %five: memref<5xi8>) -> (memref<5xi8>, memref<?xi8>, memref<9xi8, strided<[1]>>) {
  %minus = arith.constant -1 : index
  %open = memref.cast %m : memref<4xi8> to memref<?xi8>
  %0 = memref.cast %open : memref<?xi8> to memref<5xi8>
  %1 = memref.view %m[%minus][%minus] : memref<4xi8> to memref<?xi8>
  %2 = memref.subview %open[0] [9] [1] : memref<?xi8> to memref<9xi8, strided<[1]>>
  memref.copy %open, %five : memref<?xi8> to memref<5xi8>
  return %0, %1, %2 : memref<5xi8>, memref<?xi8>, memref<9xi8, strided<[1]>>
}
func.func @contradictions.want(%m: memref<4xi8>, %five: memref<5xi8>) -> (memref<5xi8>, memref<?xi8>, memref<9xi8, strided<[1]>>) {
  %minus = arith.constant -1 : index
  %open = memref.cast %m : memref<4xi8> to memref<?xi8>
  %0 = memref.cast %open : memref<?xi8> to memref<5xi8>
  %1 = memref.view %m[%minus][%minus] : memref<4xi8> to memref<?xi8>
  %2 = memref.subview %open[0] [9] [1] : memref<?xi8> to memref<9xi8, strided<[1]>>
  memref.copy %open, %five : memref<?xi8> to memref<5xi8>
  return %0, %1, %2 : memref<5xi8>, memref<?xi8>, memref<9xi8, strided<[1]>>
}
