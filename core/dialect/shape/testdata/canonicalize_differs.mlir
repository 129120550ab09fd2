// A quotient is rounded down.
func.func @quotient() -> index {
  %a = arith.constant -1 : index
  %b = arith.constant 2 : index
  %0 = shape.div %a, %b : index, index -> index
  return %0 : index
}
func.func @quotient.want() -> index {
  %0 = arith.constant -1 : index
  return %0 : index
}

// A scalable size is only a factor.
func.func @scalable(%v: vector<[4]xf32>) -> (index, tensor<1xindex>) {
  %zero = arith.constant 0 : index
  %0 = shape.dim %v, %zero : vector<[4]xf32>, index -> index
  %1 = shape.shape_of %v : vector<[4]xf32> -> tensor<1xindex>
  return %0, %1 : index, tensor<1xindex>
}
func.func @scalable.want(%v: vector<[4]xf32>) -> (index, tensor<1xindex>) {
  %zero = arith.constant 0 : index
  %0 = shape.dim %v, %zero : vector<[4]xf32>, index -> index
  %1 = shape.shape_of %v : vector<[4]xf32> -> tensor<1xindex>
  return %0, %1 : index, tensor<1xindex>
}

// What relies on a failed constraint stays under it.
func.func @failed() {
  %0 = shape.const_witness false
  shape.assuming %0 {
    "work.item"() : () -> ()
  }
  return
}
func.func @failed.want() {
  %0 = shape.const_witness false
  shape.assuming %0 {
    "work.item"() : () -> ()
  }
  return
}

// Each constant has a type that its operation admits.
func.func @constants(%t: tensor<2x3xf32>) -> !shape.shape {
  %0 = shape.shape_of %t : tensor<2x3xf32> -> !shape.shape
  return %0 : !shape.shape
}
func.func @constants.want(%t: tensor<2x3xf32>) -> !shape.shape {
  %0 = shape.const_shape [2, 3] : !shape.shape
  return %0 : !shape.shape
}
