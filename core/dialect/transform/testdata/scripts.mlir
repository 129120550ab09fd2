// Sequences, with and without operands. Inside one, operations drop their prefix.
!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%root: !op, %value: !transform.any_value, %n: !transform.param<si32>):
  %0 = sequence %root : !op -> !op failures(suppress) attributes {note} {
  ^bb0(%a: !op):
    yield %a : !op
  }
  sequence %root, %value, %n : !op, !transform.any_value, !transform.param<si32> failures(propagate) {
  ^bb0(%a: !op, %b: !transform.any_value, %c: !transform.param<si32>):
  }
  %1 = alternatives %0 : !op -> !op {
  ^bb0(%a: !op):
    transform.yield %a : !op
  }, {
  ^bb0(%a: !op):
    %b = transform.get_parent_op %a {isolated_from_above, nth_parent = 2, op_name = "func.func"} : (!op) -> !op
    transform.yield %b : !op
  }
  %2:2 = foreach %1, %value with_zip_shortest : !op, !transform.any_value -> !transform.any_value, !op {
  ^bb0(%a: !op, %b: !transform.any_value):
    transform.print %a {name = "each"} : !op
    transform.yield %b, %a : !transform.any_value, !op
  }
  %3:2 = replicate num(%root) %root, %value : !op, !op, !transform.any_value
  %4 = merge_handles deduplicate %root, %3#0 : !op
  %5:3 = split_handle %4 {overflow_result = 2} : (!op) -> (!op, !op, !transform.op<"scf.for">)
  %6 = num_associations %4 : (!op) -> !transform.any_param
  %7 = get_operand %4[except(0, -1)] : (!op) -> !transform.any_value
  %8 = get_result %4[all] : (!op) -> !transform.any_value
  %9 = get_result %4[1, 0, 1] : (!op) -> !transform.any_value
  %10 = get_type elemental %9 : (!transform.any_value) -> !transform.type
  annotate %4 "size" = %n : !op, !transform.param<si32>
}

// -----

// Named sequences, and what refers to them.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @declared(!op {transform.consumed}, !transform.any_param {transform.readonly}) -> !op
  transform.named_sequence private @matcher(%a: !op {transform.readonly}) -> !op {
    transform.match.operation_name %a ["scf.for", "scf.while"] : !op
    transform.yield %a : !op
  }
  transform.named_sequence @"other matcher"(%a: !op {transform.readonly}) -> !op {
    transform.yield %a : !op
  }
  transform.named_sequence @action(%a: !op {transform.consumed}) -> !transform.any_param {
    %n = transform.param.constant 2 : i64 -> !transform.any_param
    %b = transform.include @declared failures(suppress) (%a, %n) : (!op, !transform.any_param) -> !op
    transform.yield %n : !transform.any_param
  }
  transform.named_sequence @__transform_main(%root: !op) attributes {transform.target_tag = "main"} {
    %found = transform.collect_matching @matcher in %root : (!op) -> !op
    %new, %n = transform.foreach_match flatten_results restrict_root in %root @matcher -> @action, @"other matcher" -> @action
      : (!op) -> (!op, !transform.any_param)
    transform.yield
  }
}

// -----

// Passes, patterns and conversions.
!op = !transform.any_op
!n = !transform.any_param
func.func @passes(%a: !op, %m: !n, %n: !n, %v: !transform.any_value) {
  %0 = transform.apply_registered_pass "cse" to %a : (!op) -> !op
  %1 = transform.apply_registered_pass "canonicalize" with options = {"max-iterations" = %m, "top-down" = true, z = [1, ["x", %n]]} to %0
    : (!op, !n, !n) -> !op
  transform.apply_patterns to %1 {
    transform.apply_patterns.canonicalization
    transform.apply_patterns.vector.lower_transpose avx2_lowering_strategy = true lowering_strategy = shuffle_1d
    transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
  } {apply_cse, max_iterations = 3} : !op
  transform.apply_patterns to %1 {} : !op
  transform.apply_conversion_patterns to %1 {
    transform.apply_conversion_patterns.dialect_to_llvm "arith"
    transform.apply_conversion_patterns.gpu.gpu_to_rocdl chipset = "gfx90a"
  } with type_converter {
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter {index_bitwidth = 32}
  } {legal_dialects = ["llvm"], partial_conversion} : !op
  transform.apply_conversion_patterns to %1 {
    transform.apply_conversion_patterns.scf.structural_conversions
  } with type_converter {
    transform.type_conversion.tensor.cast_shape_dynamic_dims ignore_dynamic_info
  } : !op
  %2 = transform.func.cast_and_call @f(%v) -> %v after %a {
    transform.type_conversion.tensor.cast_shape_dynamic_dims
  } : (!op, !transform.any_value, !transform.any_value) -> !op
  %3 = transform.func.cast_and_call %2 before %a : (!op, !op) -> !op
  return
}

// -----

// Transforms of linalg.
!op = !transform.any_op
!n = !transform.param<i64>
func.func @structured(%a: !op, %n: !n) {
  %0:3 = transform.structured.tile_using_for %a tile_sizes [0, %n, [4]] interchange = [2, 0, 1] : (!op, !n) -> (!op, !op, !op)
  %1:2 = transform.structured.tile_using_forall %a num_threads [2, %n] (mapping = [#gpu.thread<y>, #gpu.thread<x>]) : (!op, !n) -> (!op, !op)
  %2:2 = transform.structured.tile_using_forall %a tile_sizes *(%n) : (!op, !n) -> (!op, !op)
  %3:3 = transform.structured.fuse %a tile_sizes [8, 0, %n] interchange [%n, 0] {apply_cleanup} : (!op, !n, !n) -> (!op, !op, !op)
  %4:2 = transform.structured.fuse %a tile_sizes [8, 8] {use_forall} : (!op) -> (!op, !op)
  %5 = transform.structured.split %a after 7 {dimension = 1} : !op
  %6 = transform.structured.split %a after %n {dimension = 0, multiway} : !op, !n
  %7:3 = transform.structured.multitile_sizes %a {dimension = 0, target_size = 5} : (!op) -> !n
  %8:2 = transform.structured.continuous_tile_sizes %a {dimension = 0, target_size = 9} : (!op) -> !op
  %9 = transform.structured.interchange %a iterator_interchange = [1, 0] : (!op) -> !op
  %10:3 = transform.structured.pad %a pad_to_multiple_of [%n, 4] use_prescribed_tensor_shapes
    {copy_back_op = "none", nofold_flags = [0, 1], padding_dimensions = [0, 2], transpose_paddings = [[1, 0], []]} : (!op, !n) -> (!op, !op, !op)
  %11:2 = transform.structured.pad_tiling_interface %a to padding_sizes [4, %n] pad_to_multiple_of : (!op, !n) -> (!op, !op)
  %12 = transform.structured.hoist_pad %a by 2 loops, transpose by [1, 0] : (!op) -> !op
  %13 = transform.structured.hoist_pad.build_packing_loop_nest %a above %12 : (!op, !op) -> !op
  %14 = transform.structured.pack_greedily %a matmul_packed_sizes = [0, 8, %a] matmul_padded_sizes_next_multiple_of = [4, 0, 0]
    matmul_inner_dims_order = [2, 0, 1] : (!op, !op) -> !op
  %15:3 = transform.structured.pack_transpose %a with_compute_op(%14) inner_perm = [1, 0] : (!op, !op) -> (!op, !op, !op)
  %16:2 = transform.structured.bufferize_to_allocation %a {alloc_op = "memref.alloca", memory_space = 3} : !op
  %17 = transform.structured.match interface{LinalgOp} attributes {x} filter_result_type = f32 in %a : (!op) -> !op
  %18 = transform.structured.replace %a {
    arith.constant 0 : i32
  } : (!op) -> !op
  transform.structured.vectorize %a vector_sizes [[4], %n] {vectorize_nd_extract} : !op, !n
  transform.structured.vectorize %a : !op
  return
}

// -----

// Matchers.
!op = !transform.any_op
!n = !transform.param<i64>
func.func @match(%a: !op) {
  transform.match.structured %a : !op {
  ^bb0(%s: !op):
    transform.match.structured.body %s {contraction = ["arith.mulf", "arith.addf"]} : !op
    transform.match.structured.dim %s[all] {parallel} : !op
    transform.match.structured.input %s[except(0)] {permutation} : !op
  }
  %0:2 = transform.match.structured failures(suppress) %a : (!op) -> (!n, !op) {
  ^bb0(%s: !op):
    %size = transform.match.structured.dim %s[0, -1] : (!op) -> !n
    %map = transform.match.structured.init %s[0] : (!op) -> !transform.affine_map
    %user = transform.match.structured.result %s[0] single : (!op) -> !op
    %rank = transform.match.structured.rank %s : (!op) -> !n
    %ins = transform.match.structured.num_inputs %s : (!op) -> !n
    %outs = transform.match.structured.num_inits %s : (!op) -> !n
    %c:4 = transform.match.structured.classify_contraction_dims %s : (!op) -> (!n, !n, !n, !n)
    %d:8 = transform.match.structured.classify_convolution_dims %s : (!op) -> (!n, !n, !n, !n, !n, !n, !n, !n)
    transform.match.structured.yield %size, %user : !n, !op
  }
  return
}

// -----

// The smaller extensions.
!op = !transform.any_op
!n = !transform.any_param
func.func @others(%a: !op, %v: !transform.any_value) {
  transform.affine.simplify_bounded_affine_ops %a with [%a : !op] within [0] and [8] : !op
  %0 = transform.bufferization.one_shot_bufferize layout{IdentityLayoutMap} %a {print_conflicts = true, test_analysis_only = true} : (!op) -> !op
  %1 = transform.gpu.map_forall_to_blocks %a generate_gpu_launch grid_dims = [4, 2, 1] : (!op) -> !op
  %2 = transform.tune.knob<"size"> = 2 from options = [1, 2] -> !n
  %3 = transform.tune.alternatives<"fixed"> selected_region = 1 -> !op {
    transform.yield %0 : !op
  }, {
    transform.yield %1 : !op
  }
  transform.tune.alternatives<"chosen"> selected_region = %2 : !n {
  }
  transform.xegpu.set_op_layout_attr %a result index = 1 sg_layout = [8, %2] sg_data = [4, 4] slice_dims = [0] : !op, !n
  %4 = transform.xegpu.insert_prefetch %v nb_prefetch = %2 : (!transform.any_value, !n) -> !op
  return
}

// -----

transform.with_pdl_patterns {
^bb0(%root: !pdl.operation):
  pdl.pattern @loops : benefit(1) {
    %loop = operation "scf.for"
    rewrite %loop with "transform.dialect"
  }
  sequence %root : !pdl.operation failures(propagate) {
  ^bb0(%a: !pdl.operation):
    %0 = pdl_match @loops in %a : (!pdl.operation) -> !transform.any_op
  }
}

// -----

// The rest of the test extension.
func.func @tests(%a: !transform.any_op, %b: !transform.test_dialect_op) {
  transform.test_transform_op
  transform.test_transform_op "said"
  %0 = transform.test_dummy_payload_op : () -> i32
  %1 = transform.test_required_memory_effects %a {has_operand_effect, has_result_effect, modifies_payload} : (!transform.any_op) -> !transform.any_op
  transform.test_re_enter_region %b : !transform.test_dialect_op {
  ^bb0(%c: !transform.test_dialect_op):
    transform.yield
  }
  transform.test_transform_op_with_regions {
    "transform.test_branching_transform_op_terminator"()[^next] : () -> ()
  ^next:
    transform.yield
  }, {
  }
  "transform.test_transform_unrestricted_op_no_interface"() ({
  ^bb0(%c: !transform.any_op):
    transform.yield
  }) : () -> ()
  return
}

// -----

// The operations that hold those of smt and irdl.
func.func @foreign(%a: !transform.any_op, %n: !transform.param<i8>, %any: !transform.any_param) {
  %0 = transform.smt.constrain_params(%n, %any) : (!transform.param<i8>, !transform.any_param) -> !transform.param<i64> {
  ^bb0(%bits: !smt.bv<8>, %number: !smt.int):
    %sum = smt.int.add %number, %number
    smt.yield %sum : !smt.int
  }
  %1 = transform.irdl.collect_matching in %a : (!transform.any_op) -> !transform.any_op {
    irdl.dialect @a {
      irdl.operation @b {
        %t = irdl.any
        irdl.results(r: %t)
      }
    }
  }
  return
}
