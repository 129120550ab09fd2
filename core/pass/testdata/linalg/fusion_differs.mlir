// mlir-opt changes what each of these does. Fusion must leave them as they are.
#same = affine_map<(i) -> (i)>

func.func @accumulated_again(%a: tensor<2xi8>, %b: tensor<2xi8>) -> tensor<2x3xi8> {
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]} ins(%a : tensor<2xi8>) outs(%b : tensor<2xi8>) {
  ^bb0(%x: i8, %out: i8):
    %sum = arith.addi %x, %out : i8
    linalg.yield %sum : i8
  } -> tensor<2xi8>
  %empty = tensor.empty() : tensor<2x3xi8>
  %1 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      ins(%0 : tensor<2xi8>) outs(%empty : tensor<2x3xi8>) {
  ^bb0(%x: i8, %out: i8):
    linalg.yield %x : i8
  } -> tensor<2x3xi8>
  return %1 : tensor<2x3xi8>
}

func.func @read_too_late(%m: memref<i8>, %y: i8) -> tensor<2xi8> {
  %empty = tensor.empty() : tensor<2xi8>
  %0 = linalg.generic {indexing_maps = [#same], iterator_types = ["parallel"]} outs(%empty : tensor<2xi8>) {
  ^bb0(%out: i8):
    %x = memref.load %m[] : memref<i8>
    linalg.yield %x : i8
  } -> tensor<2xi8>
  memref.store %y, %m[] : memref<i8>
  %1 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]} ins(%0 : tensor<2xi8>) outs(%empty : tensor<2xi8>) {
  ^bb0(%x: i8, %out: i8):
    %square = arith.muli %x, %x : i8
    linalg.yield %square : i8
  } -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

func.func @not_all_written(%a: tensor<2x2xi8>, %x: i8) -> tensor<2x2xi8> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]} outs(%a : tensor<2x2xi8>) {
  ^bb0(%out: i8):
    linalg.yield %x : i8
  } -> tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}

func.func @perhaps_not_written(%a: tensor<?xi8>, %b: tensor<i8>) -> tensor<i8> {
  %0 = linalg.generic {indexing_maps = [#same, affine_map<(i) -> ()>], iterator_types = ["reduction"]} ins(%a : tensor<?xi8>) outs(%b : tensor<i8>) {
  ^bb0(%x: i8, %out: i8):
    linalg.yield %x : i8
  } -> tensor<i8>
  return %0 : tensor<i8>
}

func.func private @step(i8) -> i8

func.func @update_with_effects(%a: tensor<2xi8>) {
  %0 = linalg.generic {indexing_maps = [#same], iterator_types = ["parallel"]} outs(%a : tensor<2xi8>) {
  ^bb0(%out: i8):
    %next = func.call @step(%out) : (i8) -> i8
    linalg.yield %next : i8
  } -> tensor<2xi8>
  return
}
