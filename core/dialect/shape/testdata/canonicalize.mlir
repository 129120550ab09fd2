func.func @sizes(%x: !shape.size, %i: index)
    -> (!shape.size, !shape.size, !shape.size, !shape.size, !shape.size, !shape.size, !shape.size, index, index) {
  %a = shape.const_size 17
  %b = arith.constant -5 : index
  %zero = shape.const_size 0
  %none = arith.constant 0 : index
  %j = shape.size_to_index %x : !shape.size
  %y = shape.index_to_size %i
  %0 = shape.add %a, %b : !shape.size, index -> !shape.size
  %1 = shape.mul %a, %b : !shape.size, index -> !shape.size
  %2 = shape.div %a, %b : !shape.size, index -> !shape.size
  %3 = shape.add %x, %none : !shape.size, index -> !shape.size
  %4 = shape.div %a, %zero : !shape.size, !shape.size -> !shape.size
  %5 = shape.max %x, %x : !shape.size, !shape.size -> !shape.size
  %6 = shape.index_to_size %j
  %7 = shape.size_to_index %y : !shape.size
  %8 = shape.size_to_index %a : !shape.size
  return %0, %1, %2, %3, %4, %5, %6, %7, %8
    : !shape.size, !shape.size, !shape.size, !shape.size, !shape.size, !shape.size, !shape.size, index, index
}

func.func @constants(%x: !shape.shape)
    -> (!shape.shape, !shape.shape, !shape.shape, !shape.shape, tensor<2xindex>, i1, !shape.size, !shape.size, !shape.size) {
  %a = shape.const_shape [5, 1] : !shape.shape
  %b = shape.const_shape [2, 1, 3] : !shape.shape
  %one = arith.constant 1 : index
  %last = arith.constant -1 : index
  %s:2 = "shape.split_at"(%b, %last) : (!shape.shape, index) -> (!shape.shape, !shape.shape)
  %0 = shape.any %a, %x : !shape.shape, !shape.shape -> !shape.shape
  %1 = shape.broadcast %a, %b : !shape.shape, !shape.shape -> !shape.shape
  %2 = shape.concat %s#1, %s#0 : !shape.shape, !shape.shape -> !shape.shape
  %3 = shape.from_extents %one, %one : index, index
  %4 = shape.to_extent_tensor %a : !shape.shape -> tensor<2xindex>
  %5 = shape.shape_eq %a, %b : !shape.shape, !shape.shape
  %6 = shape.get_extent %a, %one : !shape.shape, index -> !shape.size
  %7 = shape.rank %b : !shape.shape -> !shape.size
  %8 = shape.num_elements %b : !shape.shape -> !shape.size
  return %0, %1, %2, %3, %4, %5, %6, %7, %8
    : !shape.shape, !shape.shape, !shape.shape, !shape.shape, tensor<2xindex>, i1, !shape.size, !shape.size, !shape.size
}

func.func @broadcasts(%x: !shape.shape, %p: tensor<2xindex>, %q: tensor<3xindex>, %r: tensor<?xindex>)
    -> (!shape.shape, !shape.shape, tensor<?xindex>, tensor<?xindex>, !shape.shape, i1) {
  %a = shape.const_shape [5, 1] : !shape.shape
  %b = shape.const_shape [2, 1, 3] : !shape.shape
  %none = shape.const_shape [] : !shape.shape
  %loose = tensor.cast %p : tensor<2xindex> to tensor<?xindex>
  %0 = shape.broadcast %a, %x, %b : !shape.shape, !shape.shape, !shape.shape -> !shape.shape
  %1 = shape.broadcast %x, %none, %x : !shape.shape, !shape.shape, !shape.shape -> !shape.shape
  %2 = shape.broadcast %p, %q : tensor<2xindex>, tensor<3xindex> -> tensor<?xindex>
  %3 = shape.broadcast %loose, %r : tensor<?xindex>, tensor<?xindex> -> tensor<?xindex>
  %4 = shape.broadcast %r : tensor<?xindex> -> !shape.shape
  %5 = shape.is_broadcastable %x, %x : !shape.shape, !shape.shape
  return %0, %1, %2, %3, %4, %5
    : !shape.shape, !shape.shape, tensor<?xindex>, tensor<?xindex>, !shape.shape, i1
}

func.func @constraints(%x: !shape.shape, %t: tensor<?x1xf32>, %w: !shape.witness)
    -> (!shape.witness, !shape.witness, !shape.witness, !shape.witness, !shape.witness, !shape.witness, !shape.witness) {
  %a = shape.const_shape [5, 1] : !shape.shape
  %b = shape.const_shape [2, 1, 3] : !shape.shape
  %true = arith.constant true
  %s = shape.shape_of %t : tensor<?x1xf32> -> tensor<2xindex>
  %row = shape.const_shape [7] : !shape.shape
  %holds = shape.cstr_require %true, "holds"
  %0 = shape.cstr_broadcastable %a, %b : !shape.shape, !shape.shape
  %1 = shape.cstr_broadcastable %x, %x : !shape.shape, !shape.shape
  %2 = shape.cstr_eq %a, %a : !shape.shape, !shape.shape
  %3 = shape.cstr_eq %x, %x : !shape.shape, !shape.shape
  %4 = shape.cstr_eq %a, %b : !shape.shape, !shape.shape
  %5 = shape.cstr_broadcastable %s, %row : tensor<2xindex>, !shape.shape
  %6 = shape.assuming_all %holds, %w
  return %0, %1, %2, %3, %4, %5, %6
    : !shape.witness, !shape.witness, !shape.witness, !shape.witness, !shape.witness, !shape.witness, !shape.witness
}

func.func @conjunctions(%x: !shape.shape, %y: !shape.shape, %z: !shape.shape, %v: !shape.witness, %w: !shape.witness)
    -> (!shape.witness, !shape.witness, !shape.witness) {
  %xy = shape.cstr_eq %x, %y : !shape.shape, !shape.shape
  %yz = shape.cstr_eq %y, %z : !shape.shape, !shape.shape
  %two = shape.cstr_broadcastable %z, %x : !shape.shape, !shape.shape
  %three = shape.cstr_broadcastable %x, %y, %z : !shape.shape, !shape.shape, !shape.shape
  %both = shape.assuming_all %v, %w
  %0 = shape.assuming_all %xy, %yz
  %1 = shape.assuming_all %two, %three
  %2 = shape.assuming_all %both, %v
  return %0, %1, %2
    : !shape.witness, !shape.witness, !shape.witness
}

func.func @assumptions(%w: !shape.witness)
    -> (f32) {
  %true = shape.const_witness true
  %r:2 = shape.assuming %w -> (i32, f32) {
    %a:2 = "work.first"() : () -> (i32, f32)
    shape.assuming_yield %a#0, %a#1 : i32, f32
  }
  %0 = shape.assuming %true -> f32 {
    %a = arith.negf %r#1 : f32
    shape.assuming_yield %a : f32
  }
  return %0
    : f32
}

func.func @measures(%t: tensor<?x6xf32>, %u: tensor<4x6xf32>, %v: tensor<*xf32>, %e: tensor<?xi32>, %i: index)
    -> (index, index, index, tensor<2xindex>, tensor<2xindex>, tensor<?xindex>) {
  %one = arith.constant 1 : index
  %s = shape.shape_of %t : tensor<?x6xf32> -> tensor<?xindex>
  %fixed = shape.shape_of %u : tensor<4x6xf32> -> tensor<?xindex>
  %r = tensor.reshape %v(%e) : (tensor<*xf32>, tensor<?xi32>) -> tensor<*xf32>
  %0 = shape.dim %t, %one : tensor<?x6xf32>, index -> index
  %1 = shape.rank %s : tensor<?xindex> -> index
  %2 = tensor.extract %s[%i] : tensor<?xindex>
  %3 = tensor.cast %s : tensor<?xindex> to tensor<2xindex>
  %4 = tensor.cast %fixed : tensor<?xindex> to tensor<2xindex>
  %5 = shape.shape_of %r : tensor<*xf32> -> tensor<?xindex>
  return %0, %1, %2, %3, %4, %5
    : index, index, index, tensor<2xindex>, tensor<2xindex>, tensor<?xindex>
}
