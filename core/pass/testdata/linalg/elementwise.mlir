func.func @converted(%a: tensor<2x?xf32>, %b: tensor<2x?xf32>, %p: i1, %n: tensor<i8>) -> (tensor<2x?xi1>, tensor<i8>, tensor<i1>) {
  %0 = arith.addf %a, %b fastmath<fast> {note} : tensor<2x?xf32>
  %1 = arith.select %p, %0, %b : tensor<2x?xf32>
  %2 = math.exp %1 : tensor<2x?xf32>
  %3 = arith.cmpf olt, %2, %a : tensor<2x?xf32>
  %4:2 = arith.addui_extended %n, %n : tensor<i8>, tensor<i1>
  return %3, %4#0, %4#1 : tensor<2x?xi1>, tensor<i8>, tensor<i1>
}

// Only what folds with its given operands does.
func.func @folded(%a: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %zeros = arith.constant dense<0> : tensor<2xi32>
  %some = arith.constant dense<[1, 2]> : tensor<2xi32>
  %0 = arith.muli %some, %some : tensor<2xi32>
  %1 = arith.muli %0, %some : tensor<2xi32>
  %2 = arith.muli %some, %a : tensor<2xi32>
  %3 = arith.addi %zeros, %2 : tensor<2xi32>
  %4 = arith.ori %3, %3 : tensor<2xi32>
  return %1, %4 : tensor<2xi32>, tensor<2xi32>
}

func.func @left(%u: tensor<*xf32>, %v: vector<2xf32>) {
  %0 = arith.negf %u : tensor<*xf32>
  %1 = arith.negf %v : vector<2xf32>
  return
}
