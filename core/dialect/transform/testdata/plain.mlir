// Each operation that has neither a region nor a verifier, in its shortest form.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @all(%arg0: !transform.any_op, %arg1: !transform.any_value, %arg2: !transform.op<"linalg.pack">, %arg3: !transform.op<"linalg.unpack">, %arg4: !transform.op<"memref.alloc">, %arg5: !transform.op<"memref.alloca">, %arg6: !transform.op<"scf.for">, %arg7: !transform.op<"tensor.empty">, %arg8: !transform.param<i64>) {
    transform.affine.simplify_min_max_affine_ops %arg0 : !transform.any_op
    transform.annotate %arg0 "text" : !transform.any_op
    transform.apply_cse to %arg0 : !transform.any_op
    transform.apply_dce to %arg0 : !transform.any_op
    transform.apply_licm to %arg0 : !transform.any_op
    transform.bufferization.buffer_loop_hoisting %arg0 : !transform.any_op
    transform.bufferization.eliminate_empty_tensors %arg0 : !transform.any_op
    %0 = transform.bufferization.empty_tensor_to_alloc_tensor %arg7 : (!transform.op<"tensor.empty">) -> !transform.op<"bufferization.alloc_tensor">
    %1 = transform.cast %arg0 : !transform.any_op to !transform.any_op
    transform.debug.emit_param_as_remark %arg8 : !transform.param<i64>
    transform.debug.emit_remark_at %arg0, "text" : !transform.any_op
    %2 = transform.dlti.query ["key"] at %arg0 : (!transform.any_op) -> !transform.param<i64>
    %transformed_module, %transformed_function = transform.func.deduplicate_func_args @f at %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %transformed_module_0, %transformed_function_1 = transform.func.replace_func_signature @f args_interchange = [1, 0] results_interchange = [1, 0] at %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %3 = transform.get_consumers_of_result %arg0[2] : (!transform.any_op) -> !transform.any_op
    %4 = transform.get_defining_op %arg1 : (!transform.any_value) -> !transform.any_op
    %5 = transform.get_parent_op %arg0 : (!transform.any_op) -> !transform.any_op
    %6 = transform.get_producer_of_operand %arg0[2] : (!transform.any_op) -> !transform.any_op
    %7 = transform.get_type %arg1 : (!transform.any_value) -> !transform.param<i64>
    %8 = transform.gpu.map_nested_forall_to_threads %arg0 block_dims = [] : (!transform.any_op) -> !transform.any_op
    %9 = transform.loop.coalesce %arg0 : (!transform.any_op) -> !transform.any_op
    %10 = transform.loop.forall_to_for %arg0 : (!transform.any_op) -> !transform.any_op
    %11 = transform.loop.forall_to_parallel %arg0 : (!transform.any_op) -> !transform.any_op
    %12 = transform.loop.fuse_sibling %arg0 into %arg0 : (!transform.any_op, !transform.any_op) -> !transform.any_op
    transform.loop.hoist_loop_invariant_subsets %arg0 : !transform.any_op
    %function, %call = transform.loop.outline %arg0 {func_name = "text"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %13 = transform.loop.parallel_for_to_nested_fors %arg0 : (!transform.any_op) -> !transform.any_op
    %peeled_loop, %remainder_loop = transform.loop.peel %arg6 : (!transform.op<"scf.for">) -> (!transform.any_op, !transform.any_op)
    %14 = transform.loop.pipeline %arg6 : (!transform.op<"scf.for">) -> !transform.any_op
    transform.loop.promote_if_one_iteration %arg0 : !transform.any_op
    transform.loop.unroll %arg0 {factor = 4 : i64} : !transform.any_op
    transform.loop.unroll_and_jam %arg0 {factor = 4 : i64} : !transform.any_op
    transform.match.operation_empty %arg0 : !transform.any_op
    transform.match.operation_name %arg0 ["a.b"] : !transform.any_op
    transform.match.param.cmpi le %arg8, %arg8 : !transform.param<i64>
    %15 = transform.match.structured.elemental_bitwidth %arg1 : (!transform.any_value) -> !transform.param<i64>
    %getGlobal, %global = transform.memref.alloca_to_global %arg5 : (!transform.op<"memref.alloca">) -> (!transform.any_op, !transform.any_op)
    transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
    %16 = transform.memref.make_loop_independent %arg0 {num_loops = 2 : i64} : (!transform.any_op) -> !transform.any_op
    %17 = transform.memref.multibuffer %arg4 {factor = 4 : i64} : (!transform.op<"memref.alloc">) -> !transform.any_op
    %18 = transform.merge_handles %arg0 : !transform.any_op
    %19 = transform.nvgpu.create_async_groups %arg0 : (!transform.any_op) -> !transform.any_op
    %20 = transform.nvgpu.pipeline_shared_memory_copies failures(suppress) %arg0 {depth = 2 : i64} : (!transform.any_op) -> !transform.any_op
    transform.nvgpu.rewrite_copy_as_tma %arg0 : (!transform.any_op) -> ()
    transform.nvgpu.rewrite_matmul_as_mma_sync %arg0 : (!transform.any_op) -> ()
    %21 = transform.param.constant 3 : i64 -> !transform.param<i64>
    %22 = transform.pdl_match @f in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.print %arg0 : !transform.any_op
    %23 = transform.replicate num(%arg0) %arg0 : !transform.any_op, !transform.any_op
    transform.scf.take_assumed_branch %arg0 : (!transform.any_op) -> ()
    %24 = transform.select "text" in %arg0 : (!transform.any_op) -> !transform.any_op
    %25 = transform.sparse_tensor.match.sparse_inout %arg0 : (!transform.any_op) -> !transform.any_op
    %img2col_tensor, %transformed = transform.structured.convert_conv2d_to_img2col %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %26 = transform.structured.convert_to_loops %arg0 : (!transform.any_op) -> !transform.any_op
    %27 = transform.structured.decompose %arg0 : (!transform.any_op) -> !transform.any_op
    %28 = transform.structured.decompose_interface %arg0 : (!transform.any_op) -> !transform.any_op
    %29 = transform.structured.decompose_winograd_op %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.eliminate_empty_tensors %arg0 : !transform.any_op
    %30 = transform.structured.flatten_elementwise %arg0 : (!transform.any_op) -> !transform.any_op
    %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %arg0 into %arg0 : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    %31 = transform.structured.generalize %arg0 : (!transform.any_op) -> !transform.any_op
    %forall_op, %tiled_op = transform.structured.gpu.map_copy_to_threads %arg0 total_num_threads = 2 desired_bit_alignment = 2 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %32 = transform.structured.hoist_redundant_vector_broadcasts %arg0 : (!transform.any_op) -> !transform.any_op
    %33 = transform.structured.hoist_redundant_vector_transfers %arg0 : (!transform.any_op) -> !transform.any_op
    %34 = transform.structured.insert_slice_to_copy %arg0 : (!transform.any_op) -> !transform.any_op
    %35 = transform.structured.linalg_copy_to_memref %arg0 : (!transform.any_op) -> !transform.any_op
    %pad_op, %expand_shape_op, %transpose_op = transform.structured.lower_pack %arg2 : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    %empty_op, %transpose_op_2, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %arg3 : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
    %36 = transform.structured.match in %arg0 : (!transform.any_op) -> !transform.any_op
    %37 = transform.structured.pack %arg0 packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
    %38 = transform.structured.promote %arg0 : (!transform.any_op) -> !transform.any_op
    %39 = transform.structured.promote_tensor %arg1 : !transform.any_value
    %40 = transform.structured.rewrite_in_destination_passing_style %arg0 : (!transform.any_op) -> !transform.any_op
    %41 = transform.structured.scalarize %arg0 : (!transform.any_op) -> !transform.any_op
    %42 = transform.structured.specialize %arg0 : (!transform.any_op) -> !transform.any_op
    %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %fill_op_3, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %arg0 by tile_sizes = [] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %fill_op_4, %split_op_5, %combining_op_6, %forall_op_7 = transform.structured.tile_reduction_using_forall %arg0 by : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %43 = transform.structured.transpose_conv2d %arg0 : (!transform.any_op) -> !transform.any_op
    %44 = transform.structured.transpose_matmul %arg0 : (!transform.any_op) -> !transform.any_op
    %45 = transform.structured.vectorize_children_and_apply_patterns %arg0 : (!transform.any_op) -> !transform.any_op
    %46 = transform.structured.winograd_conv2d %arg0 {fmr = 1 : i32} : (!transform.any_op) -> !transform.any_op
    %47 = transform.tensor.make_loop_independent %arg0 {num_loops = 2 : i64} : (!transform.any_op) -> !transform.any_op
    transform.verify %arg0 : !transform.any_op
    %48 = transform.xegpu.convert_layout %arg1 input_sg_layout = [2] input_sg_data = [2] input_inst_data = [2] target_sg_layout = [2] target_sg_data = [2] target_inst_data = [2] : (!transform.any_value) -> !transform.any_op
    %49 = transform.xegpu.get_desc_op %arg1 : (!transform.any_value) -> !transform.any_op
    %50 = transform.xegpu.insert_prefetch %arg1 nb_prefetch = 2 : (!transform.any_value) -> !transform.any_op
    %51 = transform.xegpu.set_desc_layout %arg0 sg_layout = [2] sg_data = [2] inst_data = [2] : (!transform.any_op) -> !transform.any_op
    transform.xegpu.set_gpu_launch_threads %arg0 threads = [2] : !transform.any_op
    transform.xegpu.set_op_layout_attr %arg0 sg_layout = [2] sg_data = [2] inst_data = [2] : !transform.any_op
    transform.yield 
  }
}
