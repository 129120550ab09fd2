#same = affine_map<(i, j) -> (i, j)>
#swapped = affine_map<(i, j) -> (j, i)>
#rows = affine_map<(i, j) -> (i)>

func.func @into_a_reduction(%a: tensor<?x3xindex>, %b: tensor<3x?xindex>, %c: tensor<?xindex>) -> tensor<?xindex> {
  %0 = linalg.generic {indexing_maps = [#swapped, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<?x3xindex>) outs(%b : tensor<3x?xindex>) {
  ^bb0(%x: index, %out: index):
    %i = linalg.index 0 : index
    %y = arith.muli %x, %i : index
    linalg.yield %y : index
  } -> tensor<3x?xindex>
  %1 = linalg.generic {indexing_maps = [#swapped, #same, #rows], iterator_types = ["parallel", "reduction"]}
      ins(%0, %a : tensor<3x?xindex>, tensor<?x3xindex>) outs(%c : tensor<?xindex>) {
  ^bb0(%x: index, %y: index, %out: index):
    %z = arith.xori %x, %y : index
    %sum = arith.addi %z, %out : index
    linalg.yield %sum : index
  } -> tensor<?xindex>
  return %1 : tensor<?xindex>
}

func.func @uniform_inputs(%x: f32, %a: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %twos = arith.constant dense<2.0> : tensor<2x3xf32>
  %0 = linalg.fill ins(%x : f32) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %1:3 = linalg.generic {indexing_maps = [#same, #same, #same, #same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%0, %twos : tensor<2x3xf32>, tensor<2x3xf32>) outs(%a, %a, %a : tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) {
  ^bb0(%p: f32, %q: f32, %unused: f32, %updated: f32, %out: f32):
    %product = arith.mulf %p, %q : f32
    %sum = arith.addf %updated, %p : f32
    linalg.yield %p, %sum, %product : f32, f32, f32
  } -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>)
  return %1#2 : tensor<2x3xf32>
}

func.func @constant(%a: tensor<3x2xi16>) -> tensor<3x2xi16> {
  %given = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi16>
  %0 = linalg.transpose ins(%given : tensor<2x3xi16>) outs(%a : tensor<3x2xi16>) permutation = [1, 0]
  return %0 : tensor<3x2xi16>
}

func.func @after_a_collapse(%a: tensor<5x?x2xindex>, %b: tensor<?x5xindex>) -> tensor<?x5xindex> {
  %0 = tensor.collapse_shape %a [[0], [1, 2]] : tensor<5x?x2xindex> into tensor<5x?xindex>
  %1 = linalg.generic {indexing_maps = [#swapped, #same], iterator_types = ["parallel", "parallel"]}
      ins(%0 : tensor<5x?xindex>) outs(%b : tensor<?x5xindex>) {
  ^bb0(%x: index, %out: index):
    %i = linalg.index 0 : index
    %y = arith.muli %x, %i : index
    %z = arith.addi %y, %out : index
    linalg.yield %z : index
  } -> tensor<?x5xindex>
  return %1 : tensor<?x5xindex>
}

func.func @before_an_expansion(%a: tensor<5x?xf32>, %b: tensor<?x5xf32>, %n: index) -> tensor<?x2x5xf32> {
  %0 = linalg.transpose ins(%a : tensor<5x?xf32>) outs(%b : tensor<?x5xf32>) permutation = [1, 0]
  %square = arith.muli %n, %n : index
  %size = arith.addi %square, %n : index
  %1 = tensor.expand_shape %0 [[0, 1], [2]] output_shape [%size, 2, 5] : tensor<?x5xf32> into tensor<?x2x5xf32>
  return %1 : tensor<?x2x5xf32>
}

func.func @around_padding(%a: tensor<2x3x4xf32>, %x: f32) -> tensor<6x7xf32> {
  %0 = tensor.collapse_shape %a [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  %1 = tensor.pad %0 low[0, 1] high[0, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<6x4xf32> to tensor<6x7xf32>
  return %1 : tensor<6x7xf32>
}

func.func @padding_expanded(%a: tensor<6x?xf32>, %x: f32, %n: index) -> tensor<2x3x?xf32> {
  %0 = tensor.pad %a nofold low[0, 1] high[0, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<6x?xf32> to tensor<6x?xf32>
  %1 = tensor.expand_shape %0 [[0, 1], [2]] output_shape [2, 3, %n] : tensor<6x?xf32> into tensor<2x3x?xf32>
  return %1 : tensor<2x3x?xf32>
}

func.func @reshapes_swapped(%a: tensor<2x?x6xf32>, %n: index) -> tensor<?x2x3xf32> {
  %0 = tensor.collapse_shape %a [[0, 1], [2]] : tensor<2x?x6xf32> into tensor<?x6xf32>
  %1 = tensor.expand_shape %0 [[0], [1, 2]] output_shape [%n, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
  return %1 : tensor<?x2x3xf32>
}
