func.func @nest(%n: index, %x: i32, %y: i32, %m: memref<?xi32>, %c: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    affine.for %j = 0 to 4 {
      %seven = arith.constant 7 : i32
      %outermost = arith.muli %x, %seven : i32
      %safe = arith.remsi %outermost, %seven : i32
      %between = arith.index_cast %i : index to i32
      %stays = arith.divui %between, %y : i32
      %read = memref.load %m[%c0] : memref<?xi32>
      %whole = scf.if %c -> i32 {
        %sum = arith.addi %safe, %y : i32
        scf.yield %sum : i32
      } else {
        scf.yield %x : i32
      }
      "some.use"(%stays, %read, %whole, %j) : (i32, i32, i32, index) -> ()
    }
  }
  return
}

func.func @other_loops(%n: index, %x: i32, %t: tensor<?xi32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  scf.while : () -> () {
    %more = arith.cmpi ne, %n, %c0 : index
    scf.condition(%more)
  } do {
    %square = arith.muli %x, %x : i32
    "some.use"(%square) : (i32) -> ()
    scf.yield
  }
  scf.forall (%i) in (%n) {
    %size = tensor.dim %t, %c0 : tensor<?xi32>
    %unknown = tensor.dim %t, %n : tensor<?xi32>
    "some.use"(%size, %unknown) : (index, index) -> ()
  }
  scf.for %i = %c0 to %c4 step %c4 {
    %surely = tensor.extract %t[%n] : tensor<?xi32>
    %rest = arith.remui %x, %surely : i32
    "some.use"(%rest) : (i32) -> ()
  }
  return
}
