func.func @constants() {
  %0 = shape.const_shape [] : tensor<0xindex>
  %1 = shape.const_shape [6, 6] : tensor<2xindex>
  %2 = shape.const_shape {note} [7, -1, 2 : i8] : !shape.shape
  %3 = shape.const_size 12
  %4 = shape.const_size -3 {note}
  %5 = shape.const_witness false
  return
}

// -----

func.func @sizes(%z: !shape.size, %n: index) {
  %0 = shape.add %z, %n : !shape.size, index -> !shape.size
  %1 = shape.add %n, %n : index, index -> !shape.size
  %2 = shape.div %n, %n {note} : index, index -> index
  %3 = shape.mul %n, %z : index, !shape.size -> !shape.size
  %4 = shape.max %z, %z : !shape.size, !shape.size -> !shape.size
  %5 = shape.meet %n, %z : index, !shape.size -> index
  %6 = shape.index_to_size %n
  %7 = shape.size_to_index %z : !shape.size
  %8 = shape.size_to_index %n : index
  %9 = "shape.debug_print"(%z) : (!shape.size) -> !shape.size
  return
}

// -----

func.func @shapes(%s: !shape.shape, %e: tensor<?xindex>, %pair: tensor<2xindex>, %z: !shape.size, %n: index) {
  %0 = shape.any %s, %e : !shape.shape, tensor<?xindex> -> !shape.shape
  %1 = shape.broadcast %e, %pair : tensor<?xindex>, tensor<2xindex> -> tensor<?xindex>
  %2 = shape.broadcast %s, %e, %e {error = "no fit"} : !shape.shape, tensor<?xindex>, tensor<?xindex> -> !shape.shape
  %3 = shape.concat %s, %pair : !shape.shape, tensor<2xindex> -> !shape.shape
  %4 = shape.from_extent_tensor %pair : tensor<2xindex>
  %5 = shape.from_extents %z, %n : !shape.size, index
  %6 = shape.get_extent %e, %n : tensor<?xindex>, index -> index
  %7 = shape.get_extent %s, %n : !shape.shape, index -> !shape.size
  %8 = shape.min %s, %s : !shape.shape, !shape.shape -> !shape.shape
  %9 = shape.meet %e, %pair, error = "differ" : tensor<?xindex>, tensor<2xindex> -> tensor<3xindex>
  %10 = shape.meet %pair, %s : tensor<2xindex>, !shape.shape -> tensor<?xindex>
  %11 = shape.num_elements %e : tensor<?xindex> -> index
  %12 = shape.rank %s : !shape.shape -> !shape.size
  %13:2 = "shape.split_at"(%s, %n) : (!shape.shape, index) -> (!shape.shape, tensor<?xindex>)
  %14 = shape.to_extent_tensor %s : !shape.shape -> tensor<*xindex>
  %15 = shape.shape_eq %s, %e : !shape.shape, tensor<?xindex>
  %16 = shape.is_broadcastable %s, %e : !shape.shape, tensor<?xindex>
  return
}

// -----

func.func @values(%t: tensor<2x?xf32>, %u: memref<*xf32>, %ints: tensor<3xi32>, %z: !shape.size) {
  %0 = shape.shape_of %t : tensor<2x?xf32> -> tensor<?xindex>
  %1 = shape.shape_of %u : memref<*xf32> -> tensor<5xindex>
  %2 = shape.with_shape %t, %0 : tensor<2x?xf32>, tensor<?xindex>
  %3 = shape.shape_of %2 : !shape.value_shape -> !shape.shape
  %4 = shape.value_of %2 : tensor<2x4xf32>
  %5 = shape.value_as_shape %ints : tensor<3xi32> -> !shape.shape
  %6 = shape.dim %t, %z : tensor<2x?xf32>, !shape.size -> index
  "shape.not_defined"(%3) : (!shape.shape) -> ()
  return
}

// -----

func.func @regions(%s: !shape.shape, %e: tensor<?xindex>, %flag: i1, %x: f32) {
  %0 = shape.cstr_broadcastable %s, %e : !shape.shape, tensor<?xindex>
  %1 = shape.cstr_eq %s, %s : !shape.shape, !shape.shape
  %2 = shape.cstr_require %flag, "must hold"
  %3 = shape.assuming_all %0, %1, %2
  shape.assuming %3 {
  }
  %4 = shape.assuming %3 -> f32 {
    shape.assuming_yield %x : f32
  } {note}
  %5 = shape.reduce(%s, %x) : !shape.shape -> f32 {
  ^bb0(%i: index, %extent: !shape.size, %sum: f32):
    shape.yield %sum : f32
  }
  %6:2 = shape.reduce(%e, %x, %flag) : tensor<?xindex> -> (f32, i1) {
  ^bb0(%i: index, %extent: index, %sum: f32, %all: i1):
    shape.yield %sum, %all : f32, i1
  } {note}
  return
}

// -----

module attributes {shape.lib = [@first, @second]} {
  shape.function_library @first {
    func @same(%v: !shape.value_shape {toy.note}) -> !shape.shape attributes {note} {
      %0 = shape_of %v : !shape.value_shape -> !shape.shape
      return %0 : !shape.shape
    }
  } mapping {toy.negate = @same}
  shape.function_library @second attributes {note, sym_visibility = "private"} {
    shape.func private @elsewhere(!shape.value_shape) -> !shape.shape
  } mapping {}
}

// -----

module attributes {shape.lib = @inner::@only} {
  module @inner {
    shape.function_library @only {
      shape.func @nothing() {
        shape.return
      }
    } mapping {}
  }
}
