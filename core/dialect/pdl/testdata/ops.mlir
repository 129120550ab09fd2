pdl.pattern @swap : benefit(3) attributes {rule.origin = "test"} {
  %type = type
  %fixed = type : i32
  %rest = types
  %pair = types : [i8, f32]
  %lhs = operand : %type
  %rhs = operand
  %others = operands : %rest
  %any = operands
  %flags = attribute : %fixed
  %name = attribute = "sum" attributes {rule.note}
  %inner = operation "arith.addi"(%lhs, %rhs, %any : !pdl.value, !pdl.value, !pdl.range<value>) {"flags" = %flags, "name" = %name} -> (%type : !pdl.type)
  %sum = result 0 of %inner
  %root = operation (%sum, %others : !pdl.value, !pdl.range<value>) -> (%pair : !pdl.range<type>) {rule.root}
  apply_native_constraint "is_small"(%flags : !pdl.attribute)
  %width = apply_native_constraint "width"(%lhs, %root : !pdl.value, !pdl.operation) : !pdl.attribute {isNegated = true}
  rewrite %root {
    %all = results of %inner
    %first = results 0 of %inner -> !pdl.value
    %joined = range %first, %all : !pdl.value, !pdl.range<value>
    %none = range : !pdl.range<type>
    %wide = apply_native_rewrite "widen"(%type, %none : !pdl.type, !pdl.range<type>) : !pdl.type
    %new = operation "func.constant"(%joined : !pdl.range<value>) -> (%wide, %type, %fixed : !pdl.type, !pdl.type, !pdl.type)
    %same = operation "func.constant"
    replace %root with %same
    replace %inner with (%joined : !pdl.range<value>)
    erase %new
  }
}

func.func private @handles(!pdl.range<attribute>, !pdl.range<operation>)

// -----

pdl.pattern : benefit(0) {
  %x = operand
  %left = operation "a.left"(%x : !pdl.value)
  %right = operation "a.right"(%x : !pdl.value)
  rewrite with "merge"(%left, %right : !pdl.operation, !pdl.operation) attributes {rule.external}
}

// -----

// Nothing here is of the mpi dialect, so nothing is asked of its operations.
pdl.pattern : benefit(1) {
  %root = operation
  rewrite %root {
    %new = operation "mpi.comm_world"
  }
}
// -----
pdl.pattern @empty_braces : benefit(1) {
  %root = operation "x.a"
  rewrite %root with "outside" {
  }
}
