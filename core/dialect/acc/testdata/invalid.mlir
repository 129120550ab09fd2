func.func @f(%m: memref<i16>) {
  // expected-error @below {{must not be to the same location}}
  acc.atomic.read %m = %m : memref<i16>, memref<i16>, i16
  return
}

// -----

func.func @f(%m: memref<i16>, %n: i32) {
  // expected-error @below {{address must dereference to value type}}
  acc.atomic.write %m = %n : memref<i16>, i32
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{must accept exactly one argument}}
  acc.atomic.update %m : memref<i16> {
    acc.yield
  }
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{element type is the same as that of the region argument}}
  acc.atomic.update %m : memref<i16> {
  ^bb0(%a: i8):
    acc.yield
  }
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{only updated value must be returned}}
  acc.atomic.update %m : memref<i16> {
  ^bb0(%a: i16):
    acc.yield
  }
  return
}

// -----

func.func @f(%m: memref<i16>, %n: i32) {
  // expected-error @below {{input and yielded value must have the same type}}
  acc.atomic.update %m : memref<i16> {
  ^bb0(%a: i16):
    acc.yield %n : i32
  }
  return
}

// -----

// expected-error @below {{expected three operations}}
acc.atomic.capture {
}

// -----

func.func @f(%p: !llvm.ptr, %k: i16) {
  acc.atomic.capture {
    // expected-error @below {{invalid sequence of operations}}
    acc.atomic.write %p = %k : !llvm.ptr, i16
    acc.atomic.write %p = %k : !llvm.ptr, i16
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %k: i16) {
  acc.atomic.capture {
    // expected-error @below {{must be updated in second operation}}
    acc.atomic.read %p = %q : !llvm.ptr, !llvm.ptr, i16
    acc.atomic.write %p = %k : !llvm.ptr, i16
  }
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with attach operation must match its intent}}
  %0 = acc.attach varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with cache operation must match its intent}}
  %0 = acc.cache varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with copyin operation must match its intent}}
  %0 = acc.copyin varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with create operation must match its intent}}
  %0 = acc.create varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with device_resident operation must match its intent}}
  %0 = acc.declare_device_resident varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with link operation must match its intent}}
  %0 = acc.declare_link varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with deviceptr operation must match its intent}}
  %0 = acc.deviceptr varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with firstprivate operation must match its intent}}
  %0 = acc.firstprivate varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with firstprivate operation must match its intent}}
  %0 = acc.firstprivate_map varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with no_create operation must match its intent}}
  %0 = acc.nocreate varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with present operation must match its intent}}
  %0 = acc.present varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with private operation must match its intent}}
  %0 = acc.private varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with reduction operation must match its intent}}
  %0 = acc.reduction varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with device operation must match its intent}}
  %0 = acc.update_device varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{associated with use_device operation must match its intent}}
  %0 = acc.use_device varPtr(%m : memref<i16>) -> memref<i16> {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{decomposed from}}
  acc.delete accPtr(%m : memref<i16>) {dataClause = #acc<data_clause acc_getdeviceptr>}
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{no data clause modifiers are allowed}}
  acc.detach accPtr(%m : memref<i16>) {modifiers = #acc<data_clause_modifier zero>}
  return
}

// -----

func.func @f(%m: memref<i16>, %w: memref<i16>) {
  // expected-error @below {{invalid data clause modifiers: readonly}}
  acc.copyout accPtr(%m : memref<i16>) to varPtr(%w : memref<i16>) {modifiers = #acc<data_clause_modifier zero,readonly>}
  return
}

// -----

func.func @f(%p: !llvm.ptr, %m: memref<i16>) {
  // expected-error @below {{input and output types must match}}
  acc.update_host accPtr(%p : !llvm.ptr) to varPtr(%m : memref<i16>)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{varType must capture the element type}}
  %0 = acc.copyin varPtr(%p : !llvm.ptr) varType(!llvm.ptr) -> !llvm.ptr
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{must be any pointer or mappable}}
  %0 = acc.copyin var(%n : i32) -> i32
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{recipe expected for private}}
  %0 = acc.private varPtr(%m : memref<i16>) -> memref<i16>
  return
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{@f to point to a reduction declaration}}
  %0 = acc.reduction varPtr(%m : memref<i16>) recipe(@f) -> memref<i16>
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{expected extent or upperbound}}
  %0 = acc.bounds stride(%n : i32)
  return
}

// -----

// expected-error @below {{expects non-empty init region}}
acc.private.recipe @own : i8 init {
}

// -----

// expected-error @below {{destroy region first argument of the privatization type}}
acc.private.recipe @own : i8 init {
^bb0(%a: i8):
  acc.yield
} destroy {
  acc.terminator
}

// -----

// expected-error @below {{copy region with two arguments}}
acc.firstprivate.recipe @own : i8 init {
^bb0(%a: i8):
  acc.yield
} copy {
  acc.terminator
}

// -----

// expected-error @below {{combiner region to yield a value}}
acc.reduction.recipe @sum : i8 reduction_operator <add> init {
^bb0(%a: i8):
  acc.yield
} combiner {
^bb0(%a: i8, %b: i8):
  acc.yield
}

// -----

func.func @f(%m: memref<i16>) {
  %0 = acc.copyin varPtr(%m : memref<i16>) -> memref<i16>
  // expected-error @below {{expected private as defining op}}
  acc.serial private(%0 : memref<i16>) {
    acc.yield
  }
  return
}

// -----

acc.private.recipe @own : i8 init {
^bb0(%a: i8):
  acc.yield
}
func.func @f(%m: memref<i16>) {
  %0 = acc.private varPtr(%m : memref<i16>) recipe(@own) -> memref<i16>
  // expected-error @below {{private operand appears more than once}}
  acc.parallel private(%0, %0 : memref<i16>, memref<i16>) {
    acc.yield
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{maximum of 3 values per segment}}
  acc.kernels num_gangs({%n : i32, %n : i32, %n : i32, %n : i32}) {
    acc.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{asyncOnly attribute cannot appear with asyncOperand}}
  acc.parallel async(%n : i32) {
    acc.yield
  } attributes {asyncOnly = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{wait attribute cannot appear with waitOperands}}
  acc.data wait([#acc.device_type<none>], {%n : i32}) {
    acc.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{region branch point has 1 operands}}
  acc.serial {
    // expected-note @below {{region branch point}}
    acc.yield %n : i32
  }
  return
}

// -----

// expected-error @below {{or the default attribute}}
acc.data {
  acc.terminator
}

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{expect data entry/exit operation}}
  acc.data dataOperands(%m : memref<i16>) {
    acc.terminator
  }
  return
}

// -----

func.func @f(%m: memref<i16>) {
  %0 = acc.present varPtr(%m : memref<i16>) -> memref<i16>
  // expected-error @below {{expect data entry operation}}
  acc.enter_data dataOperands(%0 : memref<i16>)
  return
}

// -----

// expected-error @below {{on the exit data operation}}
acc.exit_data async

// -----

// expected-error @below {{on the host_data operation}}
acc.host_data {
  acc.terminator
}

// -----

// expected-error @below {{at least one value must be present}}
acc.update async

// -----

func.func @f(%m: memref<i16>) {
  // expected-error @below {{valid declare data entry operation}}
  acc.declare dataOperands(%m : memref<i16>) {
    acc.terminator
  }
  return
}

// -----

// expected-error @below {{on the declare operation}}
%0 = acc.declare_enter

// -----

// expected-error @below {{on the declare operation}}
acc.declare_exit

// -----

func.func @f(%n: i32) {
  // expected-error @below {{wait_devnum cannot appear without}}
  acc.wait wait_devnum(%n : i32)
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{async attribute cannot appear with}}
  acc.wait async(%n : i32) attributes {async}
  return
}

// -----

acc.serial {
  // expected-error @below {{nested in a compute operation}}
  acc.init
  acc.yield
}

// -----

acc.kernels {
  // expected-error @below {{nested in a compute operation}}
  acc.shutdown
  acc.terminator
}

// -----

// expected-error @below {{at least one default_async}}
acc.set

// -----

// expected-error @below {{can be present at the same time}}
acc.routine @a func(@g) gang(dim: 1) seq

// -----

// expected-error @below {{for device_type `host`}}
acc.routine @a func(@g) worker seq([#acc.device_type<host>])

// -----

// expected-error @below {{expected compute construct name}}
acc.loop combined(data) {
  acc.yield
} attributes {seq = [#acc.device_type<none>]}

// -----

// expected-error @below {{expect at least one of num, dim or static}}
acc.loop gang({}) {
  acc.yield
} attributes {seq = [#acc.device_type<none>]}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{new value expected after comma}}
  acc.loop gang({num=%n : i32, }) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

// expected-error @below {{must be define when collapse attr}}
acc.loop {
  acc.yield
} attributes {seq = [#acc.device_type<none>], collapse = [1]}

// -----

// expected-error @below {{duplicate device_type `host` found in gang attribute}}
acc.loop gang([#acc.device_type<host>, #acc.device_type<host>]) {
  acc.yield
} attributes {seq = [#acc.device_type<none>]}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{duplicate device_type `none` found in vectorOperandsDeviceType}}
  acc.loop vector(%n : i32, %n : i32) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

// expected-error @below {{only one of auto, independent, seq}}
acc.loop {
  acc.yield
} attributes {seq = [#acc.device_type<none>], auto_ = [#acc.device_type<none>]}

// -----

// expected-error @below {{at least one of auto, independent, seq}}
acc.loop {
  acc.yield
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{cannot appear with seq}}
  acc.loop gang({dim=%n : i32}) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{must not have induction variables}}
  acc.loop control(%a : i32) = (%n : i32) to (%n : i32) step (%n : i32) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>], unstructured}
  return
}

// -----

// expected-error @below {{failed to find enough loop-like}}
acc.loop {
  acc.yield
} attributes {seq = [#acc.device_type<none>]}

// -----

func.func @f(%i: index) {
  // expected-error @below {{found sibling loops}}
  acc.loop {
    scf.for %a = %i to %i step %i {
    }
    scf.for %a = %i to %i step %i {
    }
    acc.yield
  } attributes {seq = [#acc.device_type<none>], collapse = [2], collapseDeviceType = [#acc.device_type<host>]}
  return
}

// -----

func.func @f(%p: !llvm.ptr, %k: i16) {
  // expected-error @below {{invalid kind of type specified}}
  acc.atomic.write %p = %k : i16, i16
  return
}
