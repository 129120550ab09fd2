func.func @data(%m: memref<8xi16>, %u: memref<*xi16>, %p: !llvm.ptr, %n: i32, %i: index, %go: i1) {
  %b = acc.bounds extent(%i : index) lowerbound(%n : i32) startIdx(%n : i32) {strideInBytes = true}
  %0 = acc.get_lowerbound %b : (!acc.data_bounds_ty) -> index
  %1 = acc.get_upperbound %b : (!acc.data_bounds_ty) -> index
  %2 = acc.get_stride %b : (!acc.data_bounds_ty) -> index
  %3 = acc.get_extent %b : (!acc.data_bounds_ty) -> index
  %in = acc.copyin varPtr(%m : memref<8xi16>) varType(tensor<8xi16>) bounds(%b) async(%n : i32, %i : index [#acc.device_type<host>])
      -> memref<8xi16> {dataClause = #acc<data_clause acc_copy>, modifiers = #acc<data_clause_modifier readonly,always>, name = "m"}
  %new = acc.create var(%u : memref<*xi16>) async -> memref<*xi16> {structured = false}
  %tied = acc.attach varPtr(%p : !llvm.ptr) varType(f16) varPtrPtr(%p : !llvm.ptr) -> !llvm.ptr
  %there = acc.present varPtr(%m : memref<8xi16>) -> memref<8xi16> {implicit = true}
  %maybe = acc.nocreate varPtr(%m : memref<8xi16>) -> memref<8xi16>
  %raw = acc.deviceptr varPtr(%m : memref<8xi16>) -> memref<8xi16>
  %found = acc.getdeviceptr varPtr(%m : memref<8xi16>) -> memref<8xi16>
  %sent = acc.update_device varPtr(%m : memref<8xi16>) -> memref<8xi16>
  %used = acc.use_device varPtr(%m : memref<8xi16>) -> memref<8xi16>
  acc.data if(%go) async dataOperands(%there, %maybe, %raw : memref<8xi16>, memref<8xi16>, memref<8xi16>) wait({devnum: %n : i32, %i : index}) {
    acc.host_data dataOperands(%used : memref<8xi16>) {
      acc.terminator
    } attributes {ifPresent}
    acc.terminator
  } attributes {defaultAttr = #acc<defaultvalue present>}
  acc.enter_data async(%n : i32) wait_devnum(%n : i32) wait(%n, %i : i32, index) dataOperands(%in, %tied : memref<8xi16>, !llvm.ptr)
  acc.exit_data if(%go) async wait dataOperands(%found : memref<8xi16>) attributes {finalize}
  acc.update async(%n : i32) wait dataOperands(%sent, %found : memref<8xi16>, memref<8xi16>)
  acc.kernel_environment dataOperands(%in : memref<8xi16>) wait({%n : i32}) {
  }
  acc.copyout accPtr(%in : memref<8xi16>) bounds(%b) async to varPtr(%m : memref<8xi16>) {modifiers = #acc<data_clause_modifier zero>}
  acc.update_host accVar(%found : memref<8xi16>) to var(%m : memref<8xi16>) varType(i8) {dataClause = #acc<data_clause acc_update_self>}
  acc.delete accPtr(%new : memref<*xi16>) async(%n : i32) {dataClause = #acc<data_clause acc_create>}
  acc.detach accPtr(%tied : !llvm.ptr)
  return
}

// -----

acc.private.recipe @own : memref<i16> init {
^bb0(%old: memref<i16>):
  acc.yield %old : memref<i16>
} destroy {
^bb0(%old: memref<i16>, %new: memref<i16>):
  acc.terminator
}
acc.firstprivate.recipe @copied : memref<i16> attributes {kind = #acc.recipe_kind<firstprivate_recipe>} init {
^bb0(%old: memref<i16>):
  acc.yield %old : memref<i16>
} copy {
^bb0(%old: memref<i16>, %new: memref<i16>):
  acc.terminator
}
acc.reduction.recipe @most : memref<i16> reduction_operator <max> init {
^bb0(%old: memref<i16>):
  acc.yield %old : memref<i16>
} combiner {
^bb0(%a: memref<i16>, %b: memref<i16>):
  acc.yield %a : memref<i16>
}

func.func @compute(%m: memref<i16>, %n: i32, %i: index, %go: i1) {
  %own = acc.private varPtr(%m : memref<i16>) recipe(@own) -> memref<i16>
  %first = acc.firstprivate_map varPtr(%m : memref<i16>) -> memref<i16>
  %copy = acc.firstprivate varPtr(%first : memref<i16>) recipe(@copied) -> memref<i16>
  %most = acc.reduction varPtr(%m : memref<i16>) recipe(@most) -> memref<i16>
  %kept = acc.cache varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_cache_readonly>}
  %in = acc.copyin varPtr(%m : memref<i16>) -> memref<i16>
  acc.parallel combined(loop) dataOperands(%in : memref<i16>) private(%own : memref<i16>) firstprivate(%copy : memref<i16>)
      reduction(%most : memref<i16>) num_gangs({%n : i32, %i : index}, {%n : i32} [#acc.device_type<nvidia>])
      num_workers(%n : i32 [#acc.device_type<star>]) vector_length(%n : i32, %i : index [#acc.device_type<radeon>])
      wait([#acc.device_type<host>], {%n : i32} [#acc.device_type<default>], {devnum: %n : i32, %n : i32}) self(%go) if(%go) {
    acc.loop combined(parallel) gang({static=%n : i32, num=%i : index dim=%n : i32} [#acc.device_type<nvidia>]) worker(%n : i32) vector
        private(%own : memref<i16>) tile({%n : i32, %n : i32}) reduction(%most : memref<i16>) cache(%kept : memref<i16>)
        control(%a : i32, %b : index) = (%n, %i : i32, index) to (%n, %i : i32, index) step (%n, %i : i32, index) {
      acc.yield
    } attributes {inclusiveUpperbound = array<i1: true, false>, independent = [#acc.device_type<none>], seq = [#acc.device_type<host>]}
    acc.yield
  }
  acc.serial async(%n : i32) private(%own : memref<i16>) {
    acc.loop gang([#acc.device_type<multicore>]) {
      scf.for %a = %i to %i step %i {
        scf.for %b = %i to %i step %i {
        }
      }
      acc.yield
    } attributes {auto_ = [#acc.device_type<none>], collapse = [2], collapseDeviceType = [#acc.device_type<none>]}
    acc.yield
  } attributes {selfAttr}
  acc.kernels num_gangs({%n : i32}) wait {
    acc.loop gang worker {
      cf.br ^bb1
    ^bb1:
      acc.yield
    } attributes {auto_ = [#acc.device_type<none>], unstructured}
    acc.terminator
  }
  return
}

// -----

func.func @runtime(%x: memref<i16>, %v: memref<i16>, %k: i16, %go: i1) {
  acc.init device_num(%k : i16) attributes {device_types = [#acc.device_type<nvidia>]}
  acc.set default_async(%k : i16) if(%go)
  acc.atomic.write if(%go) %x = %k : memref<i16>, i16
  acc.atomic.capture {
    acc.atomic.read %v = %x : memref<i16>, memref<i16>, i16
    acc.atomic.update %x : memref<i16> {
    ^bb0(%old: i16):
      acc.yield %k : i16
    }
  }
  acc.wait(%k : i16) async wait_devnum(%k : i16)
  acc.wait async(%k : i16)
  acc.shutdown if(%go)
  return
}

// -----

memref.global @table : memref<8xi16> {acc.declare = #acc.declare<dataClause = acc_declare_link, implicit = true>}

acc.global_ctor @enter {
  %0 = memref.get_global @table : memref<8xi16> {acc.var_name = #acc.var_name<"table">}
  %1 = acc.declare_link varPtr(%0 : memref<8xi16>) -> memref<8xi16>
  %2 = acc.declare_enter dataOperands(%1 : memref<8xi16>)
  acc.declare_exit token(%2)
  acc.terminator
}
acc.global_dtor @leave {
  %0 = memref.get_global @table : memref<8xi16> {acc.declare_action = #acc.declare_action<postAlloc = @enter>}
  %1 = acc.declare_device_resident varPtr(%0 : memref<8xi16>) -> memref<8xi16>
  acc.declare dataOperands(%1 : memref<8xi16>) {
    acc.terminator
  }
  acc.declare_exit dataOperands(%1 : memref<8xi16>)
  acc.terminator
}

func.func private @f() attributes {acc.routine_info = #acc.routine_info<[@a, @b]>}
func.func private @g() attributes {acc.specialized_routine = #acc.specialized_routine<@a, <gang_dim2>, "f">}
acc.routine @a func(@f) bind("f_gpu" [#acc.device_type<nvidia>], @g) gang nohost
acc.routine @b func(@f) gang([#acc.device_type<star>], dim: 2 [#acc.device_type<nvidia>]) worker([#acc.device_type<host>, #acc.device_type<radeon>])
acc.routine @c func(@f) vector implicit
acc.routine @d func(@f) seq
