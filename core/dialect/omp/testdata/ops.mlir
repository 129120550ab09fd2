omp.declare_reduction @sum : i16 init {
^bb0(%mold: i16):
  omp.yield(%mold : i16)
} combiner {
^bb0(%a: i16, %b: i16):
  omp.yield(%a : i16)
} atomic {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield
}
omp.declare_reduction @boxed : !llvm.ptr attributes {byref_element_type = i16} alloc {
  %0 = llvm.mlir.zero : !llvm.ptr
  omp.yield(%0 : !llvm.ptr)
} init {
^bb0(%mold: !llvm.ptr, %box: !llvm.ptr):
  omp.yield(%box : !llvm.ptr)
} combiner {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%a : !llvm.ptr)
} cleanup {
^bb0(%box: !llvm.ptr):
  omp.yield
} data_ptr_ptr {
^bb0(%box: !llvm.ptr):
  omp.yield(%box : !llvm.ptr)
}
omp.private {type = private} @own : i16
omp.private {type = firstprivate} @copied : i16 init {
^bb0(%mold: !llvm.ptr, %new: !llvm.ptr):
  llvm.br ^bb1
^bb1:
  omp.yield(%new : !llvm.ptr)
} copy {
^bb0(%old: !llvm.ptr, %new: !llvm.ptr):
  omp.yield(%new : !llvm.ptr)
} dealloc {
^bb0(%new: !llvm.ptr):
  omp.yield
}
llvm.func @assign(!llvm.ptr, !llvm.ptr)
func.func private @copy(memref<i16>, memref<i16>)

func.func @threads(%p: !llvm.ptr, %q: !llvm.ptr, %m: memref<i16>, %n: i32, %go: i1) {
  omp.parallel proc_bind(spread) num_threads(%n : i32) if(%go) allocate(%n : i32 -> %p : !llvm.ptr, %n : i32 -> %m : memref<i16>)
      private(@own %m -> %m1, @copied %p -> %p1 : memref<i16>, !llvm.ptr) private_barrier
      reduction(mod: task, @sum %p -> %p2, byref @boxed %q -> %q2 : !llvm.ptr, !llvm.ptr) {
    omp.barrier
    omp.cancel cancellation_construct_type(parallel) if(%go)
    omp.cancellation_point cancellation_construct_type(parallel)
    omp.terminator
  }
  omp.sections private(@own %q -> %q1 : !llvm.ptr) reduction(@sum %p -> %p1 : !llvm.ptr) {
    omp.section {
    ^bb0(%q2: !llvm.ptr, %p2: !llvm.ptr):
      omp.cancel cancellation_construct_type(sections)
      omp.terminator
    }
    omp.terminator
  }
  omp.single copyprivate(%p -> @assign : !llvm.ptr, %m -> @copy : memref<i16>) nowait private(@own %q -> %q1 : !llvm.ptr) {
    omp.terminator
  }
  omp.teams num_teams(%n : i32 to %n : i32) thread_limit(%n : i32) reduction(@sum %p -> %p1 : !llvm.ptr) {
    omp.workdistribute {
      omp.terminator
    }
    omp.terminator
  }
  return
}

func.func @tasks(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32, %go: i1) {
  omp.taskgroup task_reduction(byref @boxed %p -> %p1 : !llvm.ptr) {
    omp.task untied mergeable final(%go) priority(%n : i32) detach(%q : !llvm.ptr)
        depend(taskdependin -> %p : !llvm.ptr, taskdependmutexinoutset -> %q : !llvm.ptr)
        in_reduction(@sum %p1 -> %p2 : !llvm.ptr) private(@own %q -> %q1 : !llvm.ptr) {
      omp.taskyield
      omp.cancel cancellation_construct_type(taskgroup)
      omp.terminator
    }
    omp.terminator
  }
  omp.taskwait depend(taskdependout -> %p : !llvm.ptr) nowait
  omp.taskloop grainsize(strict, %n : i32) in_reduction(@sum %p -> %p1 : !llvm.ptr) reduction(@sum %q -> %q1 : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.cancellation_point cancellation_construct_type(taskgroup)
      omp.yield
    }
  }
  omp.taskloop num_tasks(%n : i32) nogroup {
    omp.simd private(@own %q -> %q1 : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite}
  return
}

func.func @scans(%p: !llvm.ptr, %n: index) {
  omp.wsloop reduction(mod: inscan, @sum %p -> %p1 : !llvm.ptr) {
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
      omp.scan exclusive(%p1 : !llvm.ptr)
      omp.yield
    }
  }
  return
}

// -----

func.func @loops(%p: !llvm.ptr, %m: memref<8xf16>, %n: i32, %go: i1) {
  omp.wsloop schedule(guided = %n : i32, monotonic, simd) order(unconstrained:concurrent) linear(%p = %n : !llvm.ptr) {
    omp.loop_nest (%i, %j) : i32 = (%n, %n) to (%n, %n) inclusive step (%n, %n) collapse(2) tiles(8, 4) {
      omp.cancel cancellation_construct_type(loop)
      omp.yield
    }
  } {linear_var_types = [i16]}
  omp.wsloop schedule(runtime, simd) ordered(1) nowait {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) collapse(1) {
      omp.ordered depend_type(dependsink) depend_vec(%i : i32) {doacross_num_loops = 1}
      omp.yield
    }
  }
  omp.wsloop schedule(auto, nonmonotonic) ordered(0) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.ordered.region par_level_simd {
        omp.terminator
      }
      omp.yield
    }
  }
  omp.simd aligned(%p : !llvm.ptr -> 16, %m : memref<8xf16> -> 64) if(%go) nontemporal(%p : !llvm.ptr) safelen(8) simdlen(4) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  omp.loop bind(thread) order(concurrent) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  omp.workshare nowait {
    omp.workshare.loop_wrapper {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  }
  return
}

// -----

omp.critical.declare @lock hint(speculative, contended)
omp.critical.declare @plain hint(none)

func.func @sync(%x: memref<i16>, %v: memref<i16>, %p: !llvm.ptr, %k: i16, %heap: i64) {
  omp.critical(@lock) {
    omp.flush(%x, %p : memref<i16>, !llvm.ptr)
    omp.terminator
  }
  omp.master {
    omp.flush
    omp.terminator
  }
  omp.masked filter(%k : i16) {
    omp.terminator
  }
  omp.atomic.read %v = %x memory_order(acquire) hint(uncontended) : memref<i16>, memref<i16>, i16
  omp.atomic.write %p = %k memory_order(release) : !llvm.ptr, i16
  omp.atomic.capture hint(nonspeculative) memory_order(acq_rel) {
    omp.atomic.update %x : memref<i16> {
    ^bb0(%old: i16):
      omp.yield(%k : i16)
    } {atomic_control = #omp.atomic_control<remote_memory = true>}
    omp.atomic.read %v = %x : memref<i16>, memref<i16>, i16
  }
  %own = omp.threadprivate %p : !llvm.ptr -> !llvm.ptr
  omp.allocate_dir(%x : memref<i16>) align(32) allocator(%heap)
  return
}

// -----

module attributes {omp.flags = #omp.flags<debug_kind = 2, no_gpu_lib = true>, omp.requires = #omp<clause_requires unified_address|reverse_offload>,
    omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @own : i16
  omp.declare_mapper @pair : !llvm.struct<(i8, i8)> {
  ^bb0(%p: !llvm.ptr):
    %0 = omp.map.info var_ptr(%p : !llvm.ptr, i8) map_clauses(from, to) capture(This) -> !llvm.ptr
    omp.declare_mapper.info map_entries(%0 : !llvm.ptr)
  }
  func.func @device(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32, %size: index)
      attributes {omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (link), automap = false>} {
    %b = omp.map.bounds extent(%n : i32) lower_bound(%size : index) start_idx(%n : i32) {stride_in_bytes = true}
    %in = omp.map.info var_ptr(%p : !llvm.ptr, i8) map_clauses(to, present) capture(ByRef) bounds(%b) -> !llvm.ptr {name = "in"}
    %out = omp.map.info var_ptr(%q : !llvm.ptr, i8) map_clauses(from) capture(ByCopy) var_ptr_ptr(%p : !llvm.ptr) -> !llvm.ptr
    %room = omp.map.info var_ptr(%q : !llvm.ptr, i8) map_clauses(alloc) capture(VLAType) mapper(@pair)
        members(%in, %out : [0], [1, 2] : !llvm.ptr, !llvm.ptr) -> !llvm.ptr {partial_map = true}
    %all = omp.map.info var_ptr(%q : !llvm.ptr, i8) map_clauses(is_device_ptr, ref_ptr_ptee, ref_ptee, ref_ptr, attach_auto, attach_none,
        attach_always, attach, literal, private, storage, return_param, delete, close, ompx_hold, implicit, always) capture(ByRef) -> !llvm.ptr
    omp.target_enter_data map_entries(%in : !llvm.ptr) device(%n : i32) nowait
    omp.target_update map_entries(%in, %out : !llvm.ptr, !llvm.ptr) depend(taskdependinout -> %p : !llvm.ptr)
    omp.target_exit_data map_entries(%all : !llvm.ptr)
    omp.target_data map_entries(%room : !llvm.ptr) use_device_addr(%in -> %a : !llvm.ptr) use_device_ptr(%out -> %c : !llvm.ptr) {
      omp.terminator
    }
    omp.target is_device_ptr(%p : !llvm.ptr) has_device_addr(%in -> %a : !llvm.ptr) host_eval(%n -> %count : i32)
        map_entries(%room -> %r : !llvm.ptr) private(@own %p -> %p1, @own %q -> %q1 [map_idx=0] : !llvm.ptr, !llvm.ptr) {
      omp.teams num_teams(to %count : i32) {
        omp.parallel num_threads(%count : i32) {
          omp.distribute dist_schedule_static {
            omp.wsloop {
              omp.simd {
                omp.loop_nest (%i) : i32 = (%count) to (%count) step (%count) {
                  omp.yield
                }
              } {omp.composite}
            } {omp.composite}
          } {omp.composite}
          omp.terminator
        } {omp.composite}
        omp.terminator
      }
      omp.terminator
    }
    omp.target ompx_bare host_eval(%n -> %count : i32) {
      llvm.br ^bb1
    ^bb1:
      omp.parallel num_threads(%count : i32) {
        %one = arith.constant 1 : i32
        omp.wsloop {
          omp.loop_nest (%i) : i32 = (%one) to (%one) step (%one) {
            omp.yield
          }
        }
        omp.terminator
      }
      omp.terminator
    }
    %plain = omp.target_allocmem %n : i32, f64
    %sized = omp.target_allocmem %n : i32, i8(%n : i32), %size, %size {uniq_name = "text"}
    omp.target_freemem %n, %sized : i32, i64
    return
  }
}

// -----

func.func @tiled(%n: i16) {
  %outer = omp.new_cli
  %inner = omp.new_cli
  %a = omp.new_cli
  %b = omp.new_cli
  %c = omp.new_cli
  %d = omp.new_cli
  %spare = omp.new_cli
  omp.canonical_loop(%outer) %i : i16 in range(%n) {
    omp.canonical_loop(%inner) %j : i16 in range(%n) {
      omp.terminator
    }
    omp.terminator
  }
  omp.tile (%a, %b, %c, %d) <- (%outer, %inner) sizes(%n, %n : i16, i16)
  omp.tile <- (%c) sizes(%n : i16)
  omp.unroll_heuristic(%d) -> ()
  return
}

func.func @names(%n: i16, %go: i1) {
  cf.br ^first
^second:
  scf.if %go {
    omp.canonical_loop %i : i16 in range(%n) {
      omp.terminator
    }
  } else {
    omp.canonical_loop %i : i16 in range(%n) {
      omp.canonical_loop %j : i16 in range(%n) {
        omp.terminator
      }
      omp.canonical_loop %j : i16 in range(%n) {
        omp.canonical_loop %k : i16 in range(%n) {
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
  }
  return
^first:
  omp.canonical_loop %i : i16 in range(%n) {
    omp.master {
      omp.canonical_loop %j : i16 in range(%n) {
        omp.canonical_loop %k : i16 in range(%n) {
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  cf.br ^second
^unreached:
  omp.canonical_loop %i : i16 in range(%n) {
    omp.terminator
  }
  return
}
