// The remainder is 3, 0, 1, 2: its least value is not that of the first iteration.
func.func @wrapping_remainder() {
  affine.for %i = 3 to 7 {
    %0 = affine.apply affine_map<(d0) -> ((d0 mod 4) floordiv 3)>(%i)
    "x.use"(%0) : (index) -> ()
  }
  return
}
func.func @wrapping_remainder.want() {
  affine.for %i = 3 to 7 {
    %0 = affine.apply affine_map<(d0) -> ((d0 mod 4) floordiv 3)>(%i)
    "x.use"(%0) : (index) -> ()
  }
  return
}

// -----

func.func @long_loop(%a: i32, %b: i32) -> i32 {
  %0 = affine.for %i = -5000000000000000000 to 5000000000000000000 iter_args(%x = %a) -> i32 {
    affine.yield %b : i32
  }
  return %0 : i32
}
func.func @long_loop.want(%a: i32, %b: i32) -> i32 {
  return %b : i32
}

// -----

func.func @product_of_counters() {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 9 {
    %j = arith.addi %i, %c0 : index
    %0 = affine.apply affine_map<()[s0, s1] -> (s0 * s1)>()[%j, %j]
    "x.use"(%0) : (index) -> ()
  }
  return
}
func.func @product_of_counters.want() {
  affine.for %i = 0 to 9 {
    %0 = arith.muli %i, %i overflow<nsw> : index
    "x.use"(%0) : (index) -> ()
  }
  return
}

// -----

func.func @zero_size(%x: index) -> index {
  %c0 = arith.constant 0 : index
  %0:2 = affine.delinearize_index %x into (%c0) : index, index
  return %0#0 : index
}
func.func @zero_size.want(%x: index) -> index {
  %c0 = arith.constant 0 : index
  %0:2 = affine.delinearize_index %x into (%c0) : index, index
  return %0#0 : index
}

// -----

// The first digit may be any number, whatever size the last operation states.
func.func @borrowed_size(%x: index, %y: index) -> (index, index) {
  %0:3 = affine.delinearize_index %x into (4, 8) : index, index, index
  %1 = affine.linearize_index [%0#0, %0#1, %y] by (1, 4, 2) : index
  return %0#0, %1 : index, index
}
func.func @borrowed_size.want(%x: index, %y: index) -> (index, index) {
  %0:3 = affine.delinearize_index %x into (4, 8) : index, index, index
  %1 = affine.linearize_index [%0#0, %0#1, %y] by (1, 4, 2) : index
  return %0#0, %1 : index, index
}

// -----

func.func @late_size(%x: index, %y: index) -> index {
  %0:3 = affine.delinearize_index %x into (4, 8) : index, index, index
  %n = "x.size"() : () -> index
  %1 = affine.linearize_index [%0#0, %0#1, %y] by (%n, 4, 2) : index
  return %1 : index
}
func.func @late_size.want(%x: index, %y: index) -> index {
  %0:3 = affine.delinearize_index %x into (4, 8) : index, index, index
  %n = "x.size"() : () -> index
  %1 = affine.linearize_index [%0#0, %0#1, %y] by (%n, 4, 2) : index
  return %1 : index
}

// -----

memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
func.func @out_of_bounds() -> i32 {
  %t = memref.get_global @table : memref<2x2xi32>
  %0 = affine.load %t[0, 2] : memref<2x2xi32>
  return %0 : i32
}
func.func @out_of_bounds.want() -> i32 {
  %t = memref.get_global @table : memref<2x2xi32>
  %0 = affine.load %t[0, 2] : memref<2x2xi32>
  return %0 : i32
}
