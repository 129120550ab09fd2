// What only reads goes if it is unused, and nothing that makes a handle is merged.
!op = !transform.any_op
func.func @f(%a: !op) -> (!op, !op) {
  %unused = transform.get_parent_op %a : (!op) -> !op
  %0 = transform.get_parent_op %a : (!op) -> !op
  %1 = transform.get_parent_op %a : (!op) -> !op
  %2:2 = transform.split_handle %a : (!op) -> (!op, !op)
  %params:3 = transform.structured.multitile_sizes %a {dimension = 0, target_size = 4} : (!op) -> !transform.param<i64>
  %computed:3 = transform.structured.multitile_sizes %a {dimension = 0, target_size = 4} : (!op) -> !op
  %changed = transform.structured.generalize %a : (!op) -> !op
  transform.verify %a : !op
  transform.print %a : !op
  transform.foreach %a : !op {
  ^bb0(%b: !op):
    transform.match.operation_empty %b : !op
  }
  transform.foreach %a : !op {
  ^bb0(%b: !op):
    transform.apply_dce to %b : !op
  }
  return %0, %1 : !op, !op
}
