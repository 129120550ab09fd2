// The operations of LLVM's test extension that have neither a region nor a verifier.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @all(%arg0: !transform.any_op, %arg1: !transform.any_value) {
    transform.apply_conversion_patterns.transform.test_conversion_patterns
    transform.apply_conversion_patterns.transform.test_type_converter
    transform.apply_patterns.transform.test_patterns
    %transfomed, %loops = transform.test.fuse_and_yield %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %fused_consumer, %result_loops = transform.test.fuse_consumer %arg0 into() : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %consumer, %fused_consumer_0 = transform.test.fuse_consumer_using_slice  in() : () -> (!transform.any_op, !transform.any_op)
    %tiled_ops, %loops_1 = transform.test.fuse_using_forall %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %0 = transform.test.make_composed_folded_affine_apply %arg0 : (!transform.any_op) -> !transform.any_op
    transform.test.move_operand_deps %arg0 before %arg0 : !transform.any_op, !transform.any_op
    transform.test.move_value_defns %arg1 before %arg0 : (!transform.any_value), !transform.any_op
    transform.test.query_consumer_fusability %arg0 : !transform.any_op
    transform.test.query_producer_fusability %arg0 : !transform.any_op
    %tiled_ops_2, %loops_3 = transform.test.tile_and_fuse_outer_parallel_partial_reduction %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %tiled_ops_4, %loops_5 = transform.test.tile_using_custom_loop %arg0 tile_sizes = [] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %tiled_op, %loops_6 = transform.test.tile_using_forall %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.test_add_test_extension "text"
    %1 = transform.test_add_to_param 2
    transform.test_check_if_test_extension_present %arg0 : !transform.any_op
    transform.test_consume_operand %arg0 : !transform.any_op
    transform.test_consume_operand_each %arg0 : !transform.any_op
    transform.test_consume_operand_of_op_kind_or_fail %arg0, "text" : !transform.any_op
    %2 = transform.test_copy_payload %arg0 : (!transform.any_op) -> !transform.any_op
    %result1, %result2 = transform.test_correct_number_of_multi_results %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.test_emit_remark_and_erase_operand %arg0, "text" : !transform.any_op
    transform.test_initializer_extension "text"
    %null, %non_null = transform.test_mixed_null_and_non_null_results %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.test_mixed_success_and_silenceable %arg0 : !transform.any_op
    transform.test_notify_payload_op_replaced %arg0, %arg0 : (!transform.any_op, !transform.any_op) -> ()
    %3 = transform.test_produce_empty_payload : !transform.any_op
    transform.test_produce_invalid_ir %arg0 : !transform.any_op
    %4 = transform.test_produce_null_param : !transform.param<i64>
    %5 = transform.test_produce_null_payload : !transform.any_op
    %6 = transform.test_produce_null_value : !transform.any_value
    %7 = transform.test_produce_param(3 : i64) : !transform.param<i64>
    %8 = transform.test_produce_param_with_number_of_test_ops %arg0 : !transform.any_op
    %9 = transform.test_produce_self_handle_or_forward_operand : () -> !transform.any_op
    %out, %param = transform.test_produce_transform_param_or_forward_operand %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.param<i64>)
    %10 = transform.test_produce_value_handle_to_argument_of_parent_block %arg0, 2 : (!transform.any_op) -> !transform.any_value
    %11 = transform.test_produce_value_handle_to_result %arg0, 2 : (!transform.any_op) -> !transform.any_value
    %12 = transform.test_produce_value_handle_to_self_operand %arg0 : (!transform.any_op) -> !transform.any_value
    transform.test_remap_operand_to_self %arg0 : (!transform.any_op) -> ()
    transform.test_remove_test_extension
    transform.test_report_number_of_tracked_handles_nested_under %arg0 : !transform.any_op
    %13 = transform.test_reverse_payload_ops %arg0 : (!transform.any_op) -> !transform.any_op
    transform.test_succeed_if_operand_of_op_kind %arg0, "text" : !transform.any_op
    transform.test_tracked_rewrite %arg0 : (!transform.any_op) -> ()
    %14 = transform.test_wrong_number_of_multi_results %arg0 : (!transform.any_op) -> !transform.any_op
    %a, %b, %c = transform.test_wrong_number_of_results %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
