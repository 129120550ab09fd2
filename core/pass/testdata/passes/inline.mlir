func.func private @square(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  return %0 : i32
}
func.func private @either(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^yes, ^no
^yes:
  %0 = call @square(%x) : (i32) -> i32
  return %0 : i32
^no:
  return %x : i32
}
func.func private @unused() {
  return
}
func.func private @opaque() {
  "some.op"() : () -> ()
  return
}
func.func @marked(%x: i32) -> i32 attributes {no_inline} {
  return %x : i32
}
func.func @main(%c: i1, %d: i1, %x: i32) -> i32 {
  %f = func.constant @square : (i32) -> i32
  %0 = call_indirect %f(%x) : (i32) -> i32
  %1 = call @either(%c, %0) : (i1, i32) -> i32
  %2 = call @either(%d, %1) : (i1, i32) -> i32
  %3 = call @either(%c, %2) : (i1, i32) -> i32
  %4 = call @marked(%3) : (i32) -> i32
  %5 = scf.if %d -> i32 {
    %6 = func.call @either(%c, %4) : (i1, i32) -> i32
    func.call @opaque() : () -> ()
    scf.yield %6 : i32
  } else {
    %6 = func.call @square(%4) {no_inline} : (i32) -> i32
    scf.yield %6 : i32
  }
  return %5 : i32
}

// -----

func.func private @self() {
  call @self() : () -> ()
  return
}
func.func @first(%x: i32) {
  call @second(%x) : (i32) -> ()
  call @self() : () -> ()
  return
}
func.func private @second(%x: i32) {
  %0 = arith.addi %x, %x : i32
  call @third(%0) : (i32) -> ()
  return
}
func.func private @third(%x: i32) {
  call @first(%x) : (i32) -> ()
  return
}

// -----

func.func private @as_dimension(%m: memref<?xf32>, %i: index) -> f32 {
  %0 = affine.load %m[%i] : memref<?xf32>
  return %0 : f32
}
func.func private @as_symbol(%m: memref<?xf32>, %i: index, %j: index) -> f32 {
  %0 = affine.load %m[%j + symbol(%i)] : memref<?xf32>
  return %0 : f32
}
func.func @loops(%m: memref<?xf32>, %n: index) {
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to 8 {
    %0 = func.call @as_symbol(%m, %i, %i) : (memref<?xf32>, index, index) -> f32
    %1 = func.call @as_symbol(%m, %n, %i) : (memref<?xf32>, index, index) -> f32
    "some.use"(%0, %1) : (f32, f32) -> ()
  }
  scf.for %i = %c1 to %n step %c1 {
    %0 = func.call @as_dimension(%m, %i) : (memref<?xf32>, index) -> f32
    "some.use"(%0) : (f32) -> ()
  }
  return
}
