// Casts.

func.func @cast(%a: tensor<3x?xf32>) {
  %0 = tensor.cast %a : tensor<3x?xf32> to tensor<?x7xf32>
  return
}

func.func @cast_2(%a: tensor<*xi8>) {
  %0 = tensor.cast %a {note} : tensor<*xi8> to tensor<5xi8, "enc">
  return
}

func.func @cast_3(%a: tensor<*xi8>) {
  %0 = tensor.cast %a : tensor<*xi8> to tensor<*xi8>
  return
}

func.func @bitcast(%a: tensor<3x?xf32>) {
  %0 = tensor.bitcast %a : tensor<3x?xf32> to tensor<3x2xui32>
  return
}

func.func @bitcast_2(%a: tensor<*xsi16>) {
  %0 = tensor.bitcast %a : tensor<*xsi16> to tensor<6xbf16>
  return
}

// -----

// Queries.

func.func @dim(%a: tensor<3x?xf32>, %i: index) {
  %0 = tensor.dim %a, %i : tensor<3x?xf32>
  return
}

func.func @dim_2(%a: tensor<*xf32>, %i: index) {
  %0 = tensor.dim {note} %a, %i : tensor<*xf32>
  return
}

func.func @rank(%a: tensor<*xf32>) {
  %0 = tensor.rank %a : tensor<*xf32>
  return
}

func.func @rank_2(%a: tensor<f32>) {
  %0 = tensor.rank %a : tensor<f32>
  return
}

// -----

// Creation.

func.func @empty() {
  %0 = tensor.empty() : tensor<f32>
  return
}

func.func @empty_2(%i: index, %j: index) {
  %0 = tensor.empty(%i, %j) {note} : tensor<?x3x?xf32, "enc">
  return
}

func.func @splat(%f: f32) {
  %0 = tensor.splat %f : tensor<3x5xf32>
  return
}

func.func @splat_2(%i: index, %j: index, %f: f32) {
  %0 = tensor.splat %f[%i, %j] : tensor<?x5x?xf32>
  return
}

func.func @from_elements(%f: f32) {
  %0 = tensor.from_elements %f, %f, %f : tensor<1x3xf32>
  return
}

func.func @from_elements_2(%i: index) {
  %0 = tensor.from_elements %i : tensor<index>
  return
}

func.func @from_elements_3() {
  %0 = tensor.from_elements : tensor<3x0xf32>
  return
}

func.func @generate(%i: index, %f: f32) {
  %0 = tensor.generate %i {
  ^bb0(%x: index, %y: index):
    tensor.yield %f : f32
  } : tensor<3x?xf32>
  return
}

func.func @generate_2(%f: f32) {
  %0 = tensor.generate {
    tensor.yield %f {inner} : f32
  } {outer} : tensor<f32>
  return
}

// -----

// Elements.

func.func @extract(%a: tensor<f32>) {
  %0 = tensor.extract %a[] : tensor<f32>
  return
}

func.func @extract_2(%a: tensor<3x?xvector<2xi8>>, %i: index, %j: index) {
  %0 = tensor.extract %a[%i, %j] {note} : tensor<3x?xvector<2xi8>>
  return
}

func.func @insert(%a: tensor<f32>, %f: f32) {
  %0 = tensor.insert %f into %a[] : tensor<f32>
  return
}

func.func @insert_2(%a: tensor<3x?xf32>, %i: index, %j: index, %f: f32) {
  %0 = tensor.insert %f into %a[%i, %j] : tensor<3x?xf32>
  return
}

// -----

// Concatenation.

func.func @concat(%a: tensor<3xf32>) {
  %0 = tensor.concat dim(0) %a : (tensor<3xf32>) -> tensor<?xf32>
  return
}

func.func @concat_2(%a: tensor<3x2xf32>, %b: tensor<?x5xf32>) {
  %0 = tensor.concat dim(1) %a, %b : (tensor<3x2xf32>, tensor<?x5xf32>) -> tensor<3x7xf32>
  return
}

func.func @concat_3(%a: tensor<3x?xf32>, %b: tensor<?x5xf32>, %c: tensor<0x?xf32>) {
  %0 = tensor.concat dim(0) %a, %b, %c : (tensor<3x?xf32>, tensor<?x5xf32>, tensor<0x?xf32>) -> tensor<11x5xf32>
  return
}

// -----

// Padding.

func.func @pad(%a: tensor<3x5xf32>, %f: f32) {
  %0 = tensor.pad %a low[1, 0] high[2, 3] {
  ^bb0(%x: index, %y: index):
    tensor.yield %f : f32
  } : tensor<3x5xf32> to tensor<6x8xf32>
  return
}

func.func @pad_2(%a: tensor<3x?xf32>, %i: index, %j: index, %f: f32) {
  %0 = tensor.pad %a nofold low[%i, -1] high[2, %j] {
  ^bb0(%x: index, %y: index):
    tensor.yield %f : f32
  } {note} : tensor<3x?xf32> to tensor<9x?xf32>
  return
}

func.func @pad_3(%a: tensor<f32>, %f: f32) {
  %0 = tensor.pad %a low[] high[] {
    tensor.yield %f : f32
  } : tensor<f32> to tensor<f32>
  return
}

// -----

// Reshapes.

func.func @reshape(%a: tensor<3x4xf32>, %b: tensor<3xindex>) {
  %0 = tensor.reshape %a(%b) : (tensor<3x4xf32>, tensor<3xindex>) -> tensor<2x2x3xf32>
  return
}

func.func @reshape_2(%a: tensor<*xf32>, %b: tensor<?xi16>) {
  %0 = tensor.reshape %a(%b) : (tensor<*xf32>, tensor<?xi16>) -> tensor<*xf32>
  return
}

func.func @reshape_3(%a: tensor<?xf32>, %b: tensor<0xi64>) {
  %0 = tensor.reshape %a(%b) : (tensor<?xf32>, tensor<0xi64>) -> tensor<f32>
  return
}

func.func @collapse_shape(%a: tensor<3x5x?x2xf32>) {
  %0 = tensor.collapse_shape %a [[0, 1], [2, 3]] : tensor<3x5x?x2xf32> into tensor<15x?xf32>
  return
}

func.func @collapse_shape_2(%a: tensor<1x1xf32>) {
  %0 = tensor.collapse_shape %a [] : tensor<1x1xf32> into tensor<f32>
  return
}

func.func @collapse_shape_3(%a: tensor<0x?xf32, "enc">) {
  %0 = tensor.collapse_shape %a [[0, 1]] {note} : tensor<0x?xf32, "enc"> into tensor<?xf32>
  return
}

func.func @expand_shape(%a: tensor<15x?xf32>, %i: index, %j: index) {
  %0 = tensor.expand_shape %a [[0, 1], [2, 3]] output_shape [3, 5, %i, %j] : tensor<15x?xf32> into tensor<3x5x?x?xf32>
  return
}

func.func @expand_shape_2(%a: tensor<f32>) {
  %0 = tensor.expand_shape %a [] output_shape [1, 1] : tensor<f32> into tensor<1x1xf32>
  return
}

// -----

// Slices.

func.func @extract_slice(%a: tensor<3x7xf32>) {
  %0 = tensor.extract_slice %a[1, 2] [2, 3] [1, 2] : tensor<3x7xf32> to tensor<2x3xf32>
  return
}

func.func @extract_slice_2(%a: tensor<3x?x5xf32, "enc">, %i: index, %j: index) {
  %0 = tensor.extract_slice %a[%i, 0, 0] [1, %j, 1] [1, %i, -1] {note} : tensor<3x?x5xf32, "enc"> to tensor<?x1xf32>
  return
}

func.func @extract_slice_3(%a: tensor<f32>) {
  %0 = tensor.extract_slice %a[] [] [] : tensor<f32> to tensor<f32>
  return
}

func.func @insert_slice(%a: tensor<2x3xf32>, %b: tensor<3x7xf32>) {
  %0 = tensor.insert_slice %a into %b[1, 2] [2, 3] [1, 2] : tensor<2x3xf32> into tensor<3x7xf32>
  return
}

func.func @insert_slice_2(%a: tensor<?xf32>, %b: tensor<3x?xf32>, %i: index, %j: index) {
  %0 = tensor.insert_slice %a into %b[%i, 0] [1, %j] [1, %i] : tensor<?xf32> into tensor<3x?xf32>
  return
}

func.func @parallel_insert_slice(%a: tensor<3xf32>, %b: tensor<3x7xf32>) {
  %0 = scf.forall (%x) in (3) shared_outs(%out = %b) -> (tensor<3x7xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %out[%x, 1] [1, 3] [1, 2] : tensor<3xf32> into tensor<3x7xf32>
    }
  }
  return
}

// -----

// Gather and scatter.

func.func @gather(%a: tensor<3x5x7xf32>, %b: tensor<6x2xindex>) {
  %0 = tensor.gather %a[%b] gather_dims([0, 2]) : (tensor<3x5x7xf32>, tensor<6x2xindex>) -> tensor<6x1x5x1xf32>
  return
}

func.func @gather_2(%a: tensor<?x5xf32, "enc">, %b: tensor<?x1xi32>) {
  %0 = tensor.gather %a[%b] gather_dims([1]) unique : (tensor<?x5xf32, "enc">, tensor<?x1xi32>) -> tensor<?x?xf32, "enc">
  return
}

func.func @scatter(%a: tensor<6x1x5x1xf32>, %b: tensor<3x5x7xf32>, %c: tensor<6x2xindex>) {
  %0 = tensor.scatter %a into %b[%c] scatter_dims([0, 2]) unique : (tensor<6x1x5x1xf32>, tensor<3x5x7xf32>, tensor<6x2xindex>) -> tensor<3x5x7xf32>
  return
}

func.func @scatter_2(%a: tensor<f32>, %b: tensor<3xf32>, %c: tensor<1xi8>) {
  %0 = tensor.scatter %a into %b[%c] scatter_dims([0]) unique {note} : (tensor<f32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return
}
