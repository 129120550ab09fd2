func.func @poison() {
  ub.poison : i32
  ub.poison <#ub.poison> : tensor<2xf32>
  ub.poison {tag} : index
  return
}

// -----

func.func @unreachable(%b: i1) {
  cf.cond_br %b, ^dead, ^live
^dead:
  ub.unreachable {tag}
^live:
  return
}
