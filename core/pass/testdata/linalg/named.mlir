func.func @on_tensors(%a: tensor<2x?xi8>, %b: tensor<?x3xi8>, %c: tensor<2x3xi32>, %d: tensor<3x2xi32>, %e: tensor<3xi32>) -> tensor<3x2xi32> {
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : tensor<2x?xi8>, tensor<?x3xi8>) outs(%c : tensor<2x3xi32>) -> tensor<2x3xi32>
  %1 = linalg.transpose ins(%0 : tensor<2x3xi32>) outs(%d : tensor<3x2xi32>) permutation = [1, 0]
  %2 = linalg.reduce { arith.addi } ins(%1 : tensor<3x2xi32>) outs(%e : tensor<3xi32>) dimensions = [1]
  %3 = linalg.broadcast ins(%2 : tensor<3xi32>) outs(%d : tensor<3x2xi32>) dimensions = [1]
  %4 = linalg.map { arith.subi } ins(%1, %3 : tensor<3x2xi32>, tensor<3x2xi32>) outs(%d : tensor<3x2xi32>)
  return %4 : tensor<3x2xi32>
}

func.func @on_buffers(%image: memref<1x?x2xf32>, %filter: memref<3x2x?xf32>, %out: memref<1x?x?xf32>, %x: f32, %one: memref<f32>) {
  linalg.fill ins(%x : f32) outs(%one : memref<f32>)
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<3> : tensor<1xi64>}
      ins(%image, %filter : memref<1x?x2xf32>, memref<3x2x?xf32>) outs(%out : memref<1x?x?xf32>)
  linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%out : memref<1x?x?xf32>) outs(%out : memref<1x?x?xf32>)
  linalg.softmax dimension(1) ins(%out : memref<1x?x?xf32>) outs(%out : memref<1x?x?xf32>)
  return
}

func.func @with_indices(%a: memref<?x4xindex>, %b: memref<?xindex>, %c: memref<?xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1, 3)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i * 2)>], iterator_types = ["parallel"]}
      ins(%a : memref<?x4xindex>) outs(%b, %c : memref<?xindex>, memref<?xindex>) {
  ^bb0(%x: index, %y: index, %z: index):
    %i = linalg.index 0 : index
    %sum = arith.addi %x, %z : index
    linalg.yield %i, %sum : index, index
  }
  return
}

func.func @beside_metadata(%m: memref<?x4xf32>) -> (index, index, index) {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
  return %sizes#0, %sizes#1, %strides#1 : index, index, index
}
