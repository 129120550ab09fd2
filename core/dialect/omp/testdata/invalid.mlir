func.func @f(%m: memref<i16>) {
  // expected-error @below {{must not be to the same location}}
  omp.atomic.read %m = %m : memref<i16>, memref<i16>, i16
  return
}

// -----

func.func @f(%m: memref<i16>, %n: i32) {
  // expected-error @below {{address must dereference to value type}}
  omp.atomic.write %m = %n : memref<i16>, i32
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{must accept exactly one argument}}
  omp.atomic.update %m : memref<i16> {
    omp.yield
  }
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{element type is the same as that of the region argument}}
  omp.atomic.update %m : memref<i16> {
  ^bb0(%a: i8):
    omp.yield
  }
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{only updated value must be returned}}
  omp.atomic.update %m : memref<i16> {
  ^bb0(%a: i16):
    omp.yield
  }
  return
}

// -----

func.func @f(%m: memref<i16>, %n: i32) {
  // expected-error @below {{input and yielded value must have the same type}}
  omp.atomic.update %m : memref<i16> {
  ^bb0(%a: i16):
    omp.yield(%n : i32)
  }
  return
}

// -----

// expected-error @below {{expected three operations}}
omp.atomic.capture {
}

// -----

func.func @f(%p: !llvm.ptr, %k: i16) {
  omp.atomic.capture {
    // expected-error @below {{invalid sequence of operations}}
    omp.atomic.write %p = %k : !llvm.ptr, i16
    omp.atomic.write %p = %k : !llvm.ptr, i16
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %k: i16) {
  omp.atomic.capture {
    // expected-error @below {{must be updated in second operation}}
    omp.atomic.read %p = %q : !llvm.ptr, !llvm.ptr, i16
    omp.atomic.write %p = %k : !llvm.ptr, i16
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %k: i16) {
  // expected-error @below {{must not have hint clause}}
  omp.atomic.capture {
    omp.atomic.read %p = %q : !llvm.ptr, !llvm.ptr, i16
    omp.atomic.write %q = %k hint(contended) : !llvm.ptr, i16
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  // expected-error @below {{acq_rel or release for atomic reads}}
  omp.atomic.read %p = %q memory_order(release) : !llvm.ptr, !llvm.ptr, i16
  return
}

// -----

func.func @f(%p: !llvm.ptr, %k: i16) {
  // expected-error @below {{acq_rel or acquire for atomic writes}}
  omp.atomic.write %p = %k memory_order(acq_rel) : !llvm.ptr, i16
  return
}

// -----

func.func @f(%m: memref<i16>) {
  %0 = memref.cast %m : memref<i16> to memref<*xi16>
  // expected-error @below {{OpenMP-compatible variable type}}
  omp.taskwait depend(taskdependin -> %0 : memref<*xi16>)
  return
}

// -----

// expected-error @below {{omp_sync_hint_contended cannot be combined}}
omp.critical.declare @lock hint(contended, uncontended)

// -----

// expected-error @below {{omp_sync_hint_speculative cannot be combined}}
omp.critical.declare @lock hint(speculative, nonspeculative)

// -----

// expected-error @below {{eager is not a valid hint}}
omp.critical.declare @lock hint(eager)

// -----

// expected-error @below {{@lock to point to a critical declaration}}
omp.critical(@lock) {
  omp.terminator
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{ALIGN value : 12 must be power of 2}}
  omp.allocate_dir(%p : !llvm.ptr) align(12)
  return
}

// -----

// expected-error @below {{invalid clause value: 'far'}}
omp.parallel proc_bind(far) {
  omp.terminator
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{invalid clause value: 'serial'}}
  omp.loop order(reproducible:serial) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{expected schedule kind}}
  omp.wsloop schedule(fair) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{unknown modifier type: fair}}
  omp.wsloop schedule(static, fair) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{incorrect modifier order}}
  omp.wsloop schedule(static, simd, simd) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{unexpected modifier(s)}}
  omp.wsloop schedule(static, none, none, simd) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{invalid num_tasks modifier : 'loose'}}
  omp.taskloop num_tasks(loose, %n : i32) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{invalid `host_eval` format}}
  omp.parallel host_eval(%n -> %a : i32) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{invalid `private` format}}
  omp.parallel private(@own %n -> %a : i32, i32) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{expected '->'}}
  // expected-error @below {{invalid `reduction` format}}
  omp.parallel reduction(@sum %p : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.sections private(@own %n -> %a : i32) {
    // expected-error @below {{expected at least 1 entry block argument(s)}}
    omp.section {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

// expected-error @below {{expected omp.section op or terminator op}}
omp.sections {
  omp.barrier
  omp.terminator
}

// -----

// expected-error @below {{Orphaned cancel construct}}
omp.cancel cancellation_construct_type(loop)

// -----

omp.master {
  // expected-error @below {{cancellation point taskgroup must appear inside a task region}}
  omp.cancellation_point cancellation_construct_type(taskgroup)
  omp.terminator
}

// -----

func.func @f(%n: i32) {
  omp.wsloop nowait {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      // expected-error @below {{must not have a nowait clause}}
      omp.cancel cancellation_construct_type(loop)
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop ordered(0) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      // expected-error @below {{must not have an ordered clause}}
      omp.cancel cancellation_construct_type(loop)
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{expected equal sizes for allocate and allocator}}
  "omp.parallel"(%n) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0>}> ({
    omp.terminator
  }) : (i32) -> ()
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{failed to lookup privatizer op with symbol: '@own'}}
  omp.parallel private(@own %n -> %a : i32) {
    omp.terminator
  }
  return
}

// -----

omp.private {type = firstprivate} @own : i8 copy {
^bb0(%a: i8, %b: i8):
  omp.yield(%a : i8)
}
func.func @f(%n: i32) {
  // expected-error @below {{firstprivate variable and its privatizer op, var type: 'i32' vs. privatizer op type: 'i8'}}
  omp.parallel private(@own %n -> %a : i32) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{multiple 'omp.distribute'}}
  omp.parallel {
    omp.distribute {
      omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.distribute {
      omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{composite 'omp.parallel': omp.barrier}}
  omp.parallel {
    omp.barrier
    omp.distribute {
      omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  } {omp.composite}
  return
}

// -----

// expected-error @below {{present in non-composite operation}}
omp.parallel {
  omp.terminator
} {omp.composite}

// -----

omp.master {
  // expected-error @below {{expected to be nested inside of omp.target}}
  omp.teams {
    omp.terminator
  }
  omp.terminator
}

// -----

func.func @f(%n: i32, %k: i16) {
  // expected-error @below {{to be the same type}}
  omp.teams num_teams(%k : i16 to %n : i32) {
    omp.terminator
  }
  return
}

// -----

// expected-error @below {{must be nested under teams}}
omp.workdistribute {
  omp.terminator
}

// -----

// expected-error @below {{nested parallel constructs not allowed}}
omp.workdistribute {
  omp.parallel {
    omp.terminator
  }
  omp.terminator
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{to point to a copy function}}
  omp.single copyprivate(%p -> @g : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

llvm.func @g(i8, i8)
func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{arguments' type ('i8') to be the same as}}
  omp.single copyprivate(%p -> @g : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{@sum to point to a reduction declaration}}
  omp.task in_reduction(@sum %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

omp.declare_reduction @sum : i8 init {
^bb0(%a: i8):
  omp.yield(%a : i8)
} combiner {
^bb0(%a: i8, %b: i8):
  omp.yield(%a : i8)
}
func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{accumulator variable used more than once}}
  omp.taskgroup task_reduction(@sum %p -> %a, @sum %p -> %b : !llvm.ptr, !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

omp.declare_reduction @sum : i8 init {
^bb0(%a: i8):
  omp.yield(%a : i8)
} combiner {
^bb0(%a: i8, %b: i8):
  omp.yield(%a : i8)
} atomic {
^bb0(%a: memref<i8>, %b: memref<i8>):
  omp.yield
}
func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @below {{same type as reduction declaration ('memref<i8>')}}
  omp.loop reduction(@sum %p -> %b : !llvm.ptr) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

// expected-error @below {{initializer region argument to match}}
omp.declare_reduction @sum : i8 init {
^bb0(%a: i1):
  omp.yield
} combiner {
^bb0(%a: i8, %b: i8):
  omp.yield(%a : i8)
}

// -----

// expected-error @below {{initializer region to yield a value}}
omp.declare_reduction @sum : i8 init {
^bb0(%a: i8):
  omp.yield
} combiner {
^bb0(%a: i8, %b: i8):
  omp.yield(%a : i8)
}

// -----

// expected-error @below {{when no allocation region is used}}
omp.declare_reduction @sum : i8 init {
^bb0(%a: i8, %b: i8):
  omp.yield
} combiner {
^bb0(%a: i8, %b: i8):
  omp.yield(%a : i8)
}

// -----

// expected-error @below {{reduction region with two arguments}}
omp.declare_reduction @sum : i8 init {
^bb0(%a: i8):
  omp.yield(%a : i8)
} combiner {
  omp.yield
}

// -----

// expected-error @below {{accumulators containing the reduction type}}
omp.declare_reduction @sum : i8 init {
^bb0(%a: i8):
  omp.yield(%a : i8)
} combiner {
^bb0(%a: i8, %b: i8):
  omp.yield(%a : i8)
} atomic {
^bb0(%a: memref<i1>, %b: memref<i1>):
  omp.yield
}

// -----

// expected-error @below {{cleanup region with one argument}}
omp.declare_reduction @sum : i8 init {
^bb0(%a: i8):
  omp.yield(%a : i8)
} combiner {
^bb0(%a: i8, %b: i8):
  omp.yield(%a : i8)
} cleanup {
  omp.yield
}

// -----

// expected-error @below {{do not require a `copy` region}}
omp.private {type = private} @own : i8 copy {
^bb0(%a: i8, %b: i8):
  omp.yield(%a : i8)
}

// -----

// expected-error @below {{require at least a `copy` region}}
omp.private {type = firstprivate} @own : i8

// -----

// expected-error @below {{`dealloc`: expected 1 region arguments, got: 0}}
omp.private {type = private} @own : i8 dealloc {
  omp.yield
}

// -----

omp.private {type = private} @own : i8 init {
^bb0(%a: i8, %b: i8):
  // expected-error @below {{Expected type: 'i8', got: 'i8', 'i8'}}
  omp.yield(%a, %b : i8, i8)
}

// -----

omp.private {type = private} @own : i8 dealloc {
^bb0(%a: i8):
  // expected-error @below {{exit block terminator to be an `omp.yield`}}
  omp.terminator
}

// -----

// expected-error @below {{expected terminator to be a DeclareMapperInfoOp}}
omp.declare_mapper @pair : i8 {
  omp.terminator
}

// -----

omp.declare_mapper @pair : i8 {
^bb0(%a: !llvm.ptr):
  // expected-error @below {{missing map operation}}
  omp.declare_mapper.info map_entries(%a : !llvm.ptr)
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{expected extent or upperbound}}
  %0 = omp.map.bounds stride(%n : i32)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{invalid mapper id}}
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i8) map_clauses(to) capture(ByRef) mapper(@pair) -> !llvm.ptr
  return
}

// -----

// expected-error @below {{At least one of map}}
omp.target_data {
  omp.terminator
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'has_device_addr' arguments must be defined by}}
  omp.target has_device_addr(%p -> %a : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i8) map_clauses(delete) capture(ByRef) -> !llvm.ptr
  // expected-error @below {{to, from, tofrom and alloc}}
  omp.target_data map_entries(%0 : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i8) map_clauses(from) capture(ByRef) -> !llvm.ptr
  // expected-error @below {{to and alloc map types}}
  omp.target_enter_data map_entries(%0 : !llvm.ptr)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i8) map_clauses(to) capture(ByRef) -> !llvm.ptr
  // expected-error @below {{from, release and delete}}
  omp.target_exit_data map_entries(%0 : !llvm.ptr)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i8) map_clauses(to) capture(ByRef) -> !llvm.ptr
  %1 = omp.map.info var_ptr(%p : !llvm.ptr, i8) map_clauses(from) capture(ByRef) -> !llvm.ptr
  // expected-error @below {{not both}}
  omp.target_update map_entries(%0, %1 : !llvm.ptr, !llvm.ptr)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i8) map_clauses(close, to) capture(ByRef) -> !llvm.ptr
  // expected-error @below {{present, mapper and iterator}}
  omp.target_update map_entries(%0 : !llvm.ptr)
  return
}

// -----

// expected-error @below {{multiple 'omp.teams'}}
omp.target {
  omp.teams {
    omp.terminator
  }
  omp.teams {
    omp.terminator
  }
  omp.terminator
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{illegal use in 'omp.flush'}}
  omp.target host_eval(%n -> %h : i32) {
    omp.flush(%h : i32)
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{when trip count must be evaluated}}
  omp.target host_eval(%n -> %h : i32) {
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%a) : i32 = (%h) to (%h) step (%h) {
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{when representing target SPMD}}
  omp.target host_eval(%n -> %h : i32) {
    %c = arith.constant true
    %z = arith.constant 1 : i32
    cf.cond_br %c, ^bb1, ^bb2
  ^bb1:
    omp.parallel num_threads(%h : i32) {
      omp.wsloop {
        omp.loop_nest (%a) : i32 = (%z) to (%z) step (%z) {
          omp.yield
        }
      }
      omp.terminator
    }
    cf.br ^bb2
  ^bb2:
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{when representing target SPMD}}
  omp.target host_eval(%n -> %h : i32) {
    %c = arith.constant true
    %z = arith.constant 1 : i32
    cf.br ^bb1
  ^bb1:
    omp.parallel num_threads(%h : i32) {
      omp.wsloop {
        omp.loop_nest (%a) : i32 = (%z) to (%z) step (%z) {
          omp.yield
        }
      }
      omp.terminator
    }
    cf.cond_br %c, ^bb1, ^bb2
  ^bb2:
    omp.terminator
  }
  return
}

// -----

// expected-error @below {{exactly one nested op}}
omp.wsloop {
}

// -----

// expected-error @below {{is not another loop wrapper}}
omp.wsloop {
  omp.barrier
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{standalone loop wrapper}}
  omp.loop {
    omp.simd {
      omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {omp.composite}
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{must be nested in an omp.workshare}}
  omp.workshare.loop_wrapper {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{missing from composite wrapper}}
  omp.wsloop {
    omp.simd {
      omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {omp.composite}
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{only supported nested wrapper is 'omp.simd'}}
  omp.taskloop {
    omp.wsloop {
      omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite}
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{composite 'omp.parallel' is the direct parent}}
  omp.distribute {
    omp.wsloop {
      omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite}
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{chunk size set without}}
  omp.distribute dist_schedule_chunk_size(%n : i32) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{must wrap an 'omp.loop_nest' directly}}
  omp.simd {
    omp.distribute {
      omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{not less than or equal to safelen}}
  omp.simd safelen(2) simdlen(4) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @below {{alignment should be greater than 0}}
  omp.simd aligned(%p : !llvm.ptr -> 0) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @below {{nontemporal variable used more than once}}
  omp.simd nontemporal(%p, %p : !llvm.ptr, !llvm.ptr) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

omp.private {type = firstprivate} @own : i8 copy {
^bb0(%a: i8, %b: i8):
  omp.yield(%a : i8)
}
func.func @f(%n: i32) {
  // expected-error @below {{FIRSTPRIVATE cannot be used with SIMD}}
  omp.simd private(@own %n -> %b : i32) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @below {{Ill-formed type attributes}}
  omp.wsloop linear(%p = %n : !llvm.ptr) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {linear_var_types = []}
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{mutually exclusive}}
  omp.taskloop grainsize(%n : i32) num_tasks(%n : i32) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

omp.declare_reduction @sum : i8 init {
^bb0(%a: i8):
  omp.yield(%a : i8)
} combiner {
^bb0(%a: i8, %b: i8):
  omp.yield(%a : i8)
}
func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @below {{cannot appear in both}}
  omp.taskloop in_reduction(@sum %p -> %b : !llvm.ptr) reduction(@sum %p -> %c : !llvm.ptr) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{expects parent op to be a loop wrapper}}
  omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
    omp.yield
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{collapse value is larger}}
  omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) collapse(2) {
    omp.yield
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{too few canonical loops}}
  omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) tiles(2, 2) {
    omp.yield
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{must be nested inside of a loop}}
  omp.ordered depend_type(dependsource) depend_vec(%n : i32)
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop ordered(2) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      // expected-error @below {{does not match number of iteration variables}}
      omp.ordered depend_type(dependsink) {doacross_num_loops = 1}
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop ordered(2) {
    omp.loop_nest (%a) : i32 = (%n) to (%n) step (%n) {
      // expected-error @below {{must not have a parameter present}}
      omp.ordered.region {
        omp.terminator
      }
      omp.yield
    }
  }
  return
}

// -----

// expected-error @below {{Exactly one of EXCLUSIVE or INCLUSIVE}}
omp.scan

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{with INSCAN reduction modifier}}
  omp.scan inclusive(%p : !llvm.ptr)
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{must have exactly one argument}}
  "omp.canonical_loop"(%n) ({
    omp.terminator
  }) : (i32) -> ()
  return
}

// -----

// expected-error @below {{CLI has no generator}}
%x = omp.new_cli
// expected-note @below {{see consumer here}}
omp.unroll_heuristic(%x)

// -----

func.func @f(%n: i32) {
  // expected-error @below {{at most one generator}}
  %x = omp.new_cli
  // expected-note @below {{second generator}}
  omp.canonical_loop(%x) %a : i32 in range(%n) {
    omp.terminator
  }
  // expected-note @below {{first generator}}
  omp.canonical_loop(%x) %a : i32 in range(%n) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  %x = omp.new_cli
  %y = omp.new_cli
  omp.canonical_loop(%x) %a : i32 in range(%n) {
    omp.terminator
  }
  // expected-error @below {{one tile size for each applyee}}
  omp.tile <- (%x)
  return
}

// -----

func.func @f(%n: i32) {
  %x = omp.new_cli
  %y = omp.new_cli
  omp.canonical_loop(%x) %a : i32 in range(%n) {
    omp.terminator
  }
  omp.canonical_loop(%y) %b : i32 in range(%n) {
    omp.terminator
  }
  // expected-error @below {{perfectly nested}}
  omp.tile <- (%x, %y) sizes(%n, %n : i32, i32)
  return
}

// -----

func.func @f(%n: i32) {
  %x = omp.new_cli
  %y = omp.new_cli
  omp.canonical_loop(%x) %a : i32 in range(%n) {
    omp.canonical_loop(%y) %b : i32 in range(%a) {
      omp.terminator
    }
    omp.terminator
  }
  // expected-error @below {{rectangular}}
  omp.tile <- (%x, %y) sizes(%n, %n : i32, i32)
  return
}

// -----

func.func @f(%p: !llvm.ptr, %k: i16) {
  // expected-error @below {{invalid kind of type specified}}
  omp.atomic.write %p = %k : i16, i16
  return
}
