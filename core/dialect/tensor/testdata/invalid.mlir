func.func @f(%a: tensor<3xf32>) {
  // expected-error @+1 {{operand type 'tensor<3xf32>' and result type 'tensor<3xi32>' are cast incompatible}}
  %0 = tensor.cast %a : tensor<3xf32> to tensor<3xi32>
  return
}

// -----

func.func @f(%a: tensor<3x?xf32>) {
  // expected-error @+1 {{operand type 'tensor<3x?xf32>' and result type 'tensor<5x?xf32>' are cast incompatible}}
  %0 = tensor.cast %a : tensor<3x?xf32> to tensor<5x?xf32>
  return
}

// -----

func.func @f(%a: tensor<?xf32>) {
  // expected-error @+1 {{operand type 'tensor<?xf32>' and result type 'tensor<?x?xf32>' are cast incompatible}}
  %0 = tensor.cast %a : tensor<?xf32> to tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @+1 {{operand type 'tensor<3xf32>' and result type 'tensor<3xi16>' are cast incompatible}}
  %0 = tensor.bitcast %a : tensor<3xf32> to tensor<3xi16>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @+1 {{operand type 'tensor<3xf32>' and result type 'tensor<5xi32>' are cast incompatible}}
  %0 = tensor.bitcast %a : tensor<3xf32> to tensor<5xi32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = tensor.empty(%i) : tensor<3xf32>
  return
}

// -----

func.func @f(%i: index, %f: f32) {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 1, expected 2}}
  %0 = tensor.splat %f[%i] : tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<f32>, %i: index) {
  // expected-error @+1 {{incorrect number of indices for extract_element}}
  %0 = tensor.extract %a[%i] : tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %i: index, %f: f32) {
  // expected-error @+1 {{incorrect number of indices}}
  %0 = tensor.insert %f into %a[%i] : tensor<3x5xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = tensor.generate {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<?xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{all body arguments must be index}}
  %0 = tensor.generate {
  ^bb0(%x: i64):
    tensor.yield %f : f32
  } : tensor<3xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{must have one body argument per input dimension}}
  %0 = tensor.generate {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<f32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{body must be terminated with a `yield` operation of the tensor element type}}
  %0 = tensor.generate {
    tensor.yield %f : f32
  } : tensor<f16>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{requires at least one input}}
  %0 = tensor.concat dim(0) : () -> tensor<0xf32>
  return
}

// -----

func.func @f(%a: tensor<3xi8>, %b: tensor<3x1xf32>) {
  // expected-error @+1 {{rank of concatenated inputs must match result rank}}
  %0 = tensor.concat dim(0) %a, %b : (tensor<3xi8>, tensor<3x1xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<3xi8>) {
  // expected-error @+1 {{inputs and result element type must match}}
  %0 = tensor.concat dim(0) %a, %b : (tensor<3xf32>, tensor<3xi8>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>) {
  // expected-error @+1 {{concatenation dim must be less than the tensor rank}}
  %0 = tensor.concat dim(2) %a : (tensor<3x5xf32>) -> tensor<3x5xf32>
  return
}

// -----

func.func @f(%a: tensor<3x1xf32>, %b: tensor<?x1xf32>, %c: tensor<5x1xf32>) {
  // expected-error @+1 {{static concatenation size mismatch along non-concatenated dimension 0}}
  %0 = tensor.concat dim(1) %a, %b, %c : (tensor<3x1xf32>, tensor<?x1xf32>, tensor<5x1xf32>) -> tensor<?x3xf32>
  return
}

// -----

func.func @f(%a: tensor<?x2xf32>, %b: tensor<3x5xf32>) {
  // expected-error @+1 {{result type 'tensor<3x8xf32>'does not match inferred shape 'tensor<3x7xf32>' static sizes}}
  %0 = tensor.concat dim(1) %a, %b : (tensor<?x2xf32>, tensor<3x5xf32>) -> tensor<3x8xf32>
  return
}

// -----

func.func @f(%a: tensor<?x?xf32>, %b: tensor<3x5xf32>) {
  // expected-error @+1 {{result type 'tensor<4x8xf32>'does not match inferred shape 'tensor<3x?xf32>' static sizes}}
  %0 = tensor.concat dim(1) %a, %b : (tensor<?x?xf32>, tensor<3x5xf32>) -> tensor<4x8xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %f: f32) {
  // expected-error @+1 {{failed to infer expectedType from sourceType 'tensor<3xf32>', specified resultType is 'tensor<5xf32>'}}
  %0 = tensor.pad %a low[1, 1] high[1] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<3xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %f: f32) {
  // expected-error @+1 {{specified type 'tensor<5x1xf32>' does not match the inferred type 'tensor<5xf32>'}}
  %0 = tensor.pad %a low[1] high[1] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<3xf32> to tensor<5x1xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %f: f32) {
  // expected-error @+1 {{specified type 'tensor<?xf32>' does not match the inferred type 'tensor<5xf32>'}}
  %0 = tensor.pad %a low[1] high[1] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<3xf32> to tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %f: f32) {
  // expected-error @+1 {{expected the block to have 1 arguments}}
  %0 = tensor.pad %a low[1] high[1] {
    tensor.yield %f : f32
  } : tensor<3xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %f: f32) {
  // expected-error @+1 {{expected block argument 1 to be an index}}
  %0 = tensor.pad %a low[1] high[1] {
  ^bb0(%x: i32):
    tensor.yield %f : f32
  } : tensor<3xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @+1 {{expected yield type to match shape element type}}
  %0 = tensor.pad %a low[1] high[1] {
  ^bb0(%x: index):
    tensor.yield %x : index
  } : tensor<3xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<*xf32>, %b: tensor<?xindex>) {
  // expected-error @+1 {{element types of source and destination tensor types should be the same}}
  %0 = tensor.reshape %a(%b) : (tensor<*xf32>, tensor<?xindex>) -> tensor<*xf16>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<1xindex>) {
  // expected-error @+1 {{source and destination tensor should have the same number of elements}}
  %0 = tensor.reshape %a(%b) : (tensor<3x5xf32>, tensor<1xindex>) -> tensor<16xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<?xindex>) {
  // expected-error @+1 {{cannot use shape operand with dynamic length to reshape to statically-ranked tensor type}}
  %0 = tensor.reshape %a(%b) : (tensor<3x5xf32>, tensor<?xindex>) -> tensor<15xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<2xindex>) {
  // expected-error @+1 {{length of shape operand differs from the result's tensor rank}}
  %0 = tensor.reshape %a(%b) : (tensor<3x5xf32>, tensor<2xindex>) -> tensor<15xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>) {
  // expected-error @+1 {{reassociation indices must not be empty}}
  %0 = tensor.collapse_shape %a [[], [0, 1]] : tensor<3x5xf32> into tensor<1x15xf32>
  return
}

// -----

func.func @f(%a: tensor<15xf32>) {
  // expected-error @+1 {{expected the expanded type, 'tensor<15xf32>' to have a higher (or same) rank than the collapsed type, 'tensor<3x5xf32>'.}}
  %0 = tensor.collapse_shape %a [[0], [1]] : tensor<15xf32> into tensor<3x5xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>) {
  // expected-error @+1 {{expected collapsed rank (1) to equal the number of reassociation maps (2).}}
  %0 = tensor.collapse_shape %a [[0], [1]] : tensor<3x5xf32> into tensor<15xf32>
  return
}

// -----

func.func @f(%a: tensor<3x1xf32>) {
  // expected-error @+1 {{expected reassociation map #0 to have size equal to the expanded rank (2), but it is  1.}}
  %0 = tensor.collapse_shape %a [[0]] : tensor<3x1xf32> into tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x5xf32>) {
  // expected-error @+1 {{expected reassociation map #1 to be valid and contiguous.}}
  %0 = tensor.collapse_shape %a [[0], [2, 1]] : tensor<2x3x5xf32> into tensor<2x15xf32>
  return
}

// -----

func.func @f(%a: tensor<3x?xf32>) {
  // expected-error @+1 {{expected dimension 0 of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic}}
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<3x?xf32> into tensor<15xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>) {
  // expected-error @+1 {{expected dimension 0 of collapsed type to be static value of 15}}
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<3x5xf32> into tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>) {
  // expected-error @+1 {{expected collapsed type to be 'tensor<15xf32>', but got 'tensor<15xi32>'}}
  %0 = tensor.collapse_shape %a [[0, 1]] : tensor<3x5xf32> into tensor<15xi32>
  return
}

// -----

func.func @f(%a: tensor<15xf32>) {
  // expected-error @+1 {{expected number of static shape dims to be equal to the output rank (2) but found 1 inputs instead}}
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [15] : tensor<15xf32> into tensor<3x5xf32>
  return
}

// -----

func.func @f(%a: tensor<15xf32>, %i: index) {
  // expected-error @+1 {{mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has 0 dynamic dims while output_shape has 1 values}}
  %0 = "tensor.expand_shape"(%a, %i) <{reassociation = [[0, 1]], static_output_shape = array<i64: 3, 5>}> : (tensor<15xf32>, index) -> tensor<3x5xf32>
  return
}

// -----

func.func @f(%a: tensor<15xf32>) {
  // expected-error @+1 {{expected dimension 0 of collapsed type to be static value of 18}}
  %0 = tensor.expand_shape %a [[0, 1]] output_shape [3, 6] : tensor<15xf32> into tensor<3x6xf32>
  return
}

// -----

func.func @f(%a: tensor<5xf32>) {
  // expected-error @+1 {{expected rank to be smaller or equal to the other rank.}}
  %0 = tensor.extract_slice %a[0] [3] [1] : tensor<5xf32> to tensor<1x3xf32>
  return
}

// -----

func.func @f(%a: tensor<5x7xf32, "enc">) {
  // expected-error @+1 {{expected type to be 'tensor<3x2xf32, "enc">' or a rank-reduced version. (size mismatch)}}
  %0 = tensor.extract_slice %a[0, 0] [3, 2] [1, 1] : tensor<5x7xf32, "enc"> to tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %i: index) {
  // expected-error @+1 {{expected type to be 'tensor<?xf32>' or a rank-reduced version. (size mismatch)}}
  %0 = tensor.extract_slice %a[0] [%i] [1] : tensor<5xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<5xf32>) {
  // expected-error @+1 {{expected element type to be 'f32'}}
  %0 = tensor.extract_slice %a[0] [3] [1] : tensor<5xf32> to tensor<3xf16>
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %i: index) {
  // expected-error @+1 {{offset 0 is out-of-bounds: 5 >= 5}}
  %0 = tensor.extract_slice %a[5] [%i] [1] : tensor<5xf32> to tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<5xf32>) {
  // expected-error @+1 {{slice along dimension 0 runs out-of-bounds: 5 >= 5}}
  %0 = tensor.extract_slice %a[1] [3] [2] : tensor<5xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<2xf32>, %b: tensor<5xf32>) {
  // expected-error @+1 {{expected type to be 'tensor<3xf32>' or a rank-reduced version. (size mismatch)}}
  %0 = tensor.insert_slice %a into %b[0] [3] [1] : tensor<2xf32> into tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf16>, %b: tensor<5xf32>) {
  // expected-error @+1 {{expected element type to be 'f32'}}
  %0 = tensor.insert_slice %a into %b[0] [3] [1] : tensor<3xf16> into tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<5xf32>) {
  // expected-error @+1 {{slice along dimension 0 runs out-of-bounds: 5 >= 5}}
  %0 = tensor.insert_slice %a into %b[3] [3] [1] : tensor<3xf32> into tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<5xf32>) {
  // expected-error @+1 {{expected InParallelOpInterface parent, got:}}
  tensor.parallel_insert_slice %a into %b[0] [3] [1] : tensor<3xf32> into tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<7xf32>) {
  %0 = scf.forall (%x) in (3) shared_outs(%out = %b) -> (tensor<7xf32>) {
    scf.forall.in_parallel {
      // expected-error @+1 {{expected type to be 'tensor<2xf32>' or a rank-reduced version. (size mismatch)}}
      tensor.parallel_insert_slice %a into %out[%x] [2] [1] : tensor<3xf32> into tensor<7xf32>
    }
  }
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<0xindex>) {
  // expected-error @+1 {{gather_dims must be non-empty}}
  %0 = tensor.gather %a[%b] gather_dims([]) : (tensor<3xf32>, tensor<0xindex>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<2xindex>) {
  // expected-error @+1 {{gather_dims overflow source rank}}
  %0 = tensor.gather %a[%b] gather_dims([0, 1]) : (tensor<3xf32>, tensor<2xindex>) -> tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<index>) {
  // expected-error @+1 {{gather_dims length must match the size of last dimension of indices}}
  %0 = tensor.gather %a[%b] gather_dims([0]) : (tensor<3xf32>, tensor<index>) -> tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<?xindex>) {
  // expected-error @+1 {{gather_dims length must match the size of last dimension of indices}}
  %0 = tensor.gather %a[%b] gather_dims([0]) : (tensor<3xf32>, tensor<?xindex>) -> tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<1xindex>) {
  // expected-error @+1 {{gather_dims value must be non-negative}}
  %0 = tensor.gather %a[%b] gather_dims([-2]) : (tensor<3xf32>, tensor<1xindex>) -> tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<1xindex>) {
  // expected-error @+1 {{gather_dims value must be smaller than source rank}}
  %0 = tensor.gather %a[%b] gather_dims([1]) : (tensor<3xf32>, tensor<1xindex>) -> tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<2xindex>) {
  // expected-error @+1 {{gather_dims values must be strictly increasing}}
  %0 = tensor.gather %a[%b] gather_dims([1, 1]) : (tensor<3x5xf32>, tensor<2xindex>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3x5xf32>, %b: tensor<7x2xindex>) {
  // expected-error @+1 {{result type mismatch: expected 'tensor<7x1x1xf32>' or its rank-reduced variant 'tensor<7xf32>' (got: 'tensor<7x1xf32>')}}
  %0 = tensor.gather %a[%b] gather_dims([0, 1]) : (tensor<3x5xf32>, tensor<7x2xindex>) -> tensor<7x1xf32>
  return
}

// -----

func.func @f(%a: tensor<f32>, %b: tensor<3xf32>, %c: tensor<1xi8>) {
  // expected-error @+1 {{scatter_dims value must be smaller than dest rank}}
  %0 = tensor.scatter %a into %b[%c] scatter_dims([1]) unique : (tensor<f32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<f32>, %b: tensor<3xf32>, %c: tensor<1xi8>) {
  // expected-error @+1 {{requires 'unique' attribute to be set}}
  %0 = tensor.scatter %a into %b[%c] scatter_dims([0]) : (tensor<f32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<f16>, %b: tensor<3xf32>, %c: tensor<1xi8>) {
  // expected-error @+1 {{source type mismatch: expected 'tensor<1xf32>' or its rank-reduced variant 'tensor<f32>' (got: 'tensor<f16>')}}
  %0 = tensor.scatter %a into %b[%c] scatter_dims([0]) unique : (tensor<f16>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return
}
