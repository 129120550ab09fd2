func.func @f(%a: !spirv.ptr<i32, Function>, %b: i32) {
  // expected-error @+1 {{at most one of these four memory constraints}}
  %r = spirv.AtomicAnd <Device> <Acquire|Release> %a, %b : !spirv.ptr<i32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<i32, Function>, %b: i32) {
  // expected-error @+1 {{at most one of these four memory constraints}}
  %r = spirv.AtomicOr <Device> <Acquire|Release> %a, %b : !spirv.ptr<i32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<i32, Function>, %b: i32) {
  // expected-error @+1 {{at most one of these four memory constraints}}
  %r = spirv.AtomicXor <Device> <Acquire|Release> %a, %b : !spirv.ptr<i32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<i32, Function>, %b: i32) {
  // expected-error @+1 {{at most one of these four memory constraints}}
  %r = spirv.AtomicIAdd <Device> <Acquire|Release> %a, %b : !spirv.ptr<i32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<i32, Function>, %b: i32) {
  // expected-error @+1 {{at most one of these four memory constraints}}
  %r = spirv.AtomicISub <Device> <Acquire|Release> %a, %b : !spirv.ptr<i32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<i32, Function>, %b: i32) {
  // expected-error @+1 {{at most one of these four memory constraints}}
  %r = spirv.AtomicSMax <Device> <Acquire|Release> %a, %b : !spirv.ptr<i32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<i32, Function>, %b: i32) {
  // expected-error @+1 {{at most one of these four memory constraints}}
  %r = spirv.AtomicSMin <Device> <Acquire|Release> %a, %b : !spirv.ptr<i32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<i32, Function>, %b: i32) {
  // expected-error @+1 {{at most one of these four memory constraints}}
  %r = spirv.AtomicUMax <Device> <Acquire|Release> %a, %b : !spirv.ptr<i32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<i32, Function>, %b: i32) {
  // expected-error @+1 {{at most one of these four memory constraints}}
  %r = spirv.AtomicUMin <Device> <Acquire|Release> %a, %b : !spirv.ptr<i32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<i32, Function>) {
  // expected-error @+1 {{at most one of these four memory constraints}}
  %r = spirv.AtomicIIncrement <Device> <Acquire|Release> %a : !spirv.ptr<i32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<i32, Function>) {
  // expected-error @+1 {{at most one of these four memory constraints}}
  %r = spirv.AtomicIDecrement <Device> <Acquire|Release> %a : !spirv.ptr<i32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>, %b: f32) {
  // expected-error @+1 {{at most one of these four memory constraints}}
  %r = spirv.EXT.AtomicFAdd <Device> <Release|AcquireRelease> %a, %b : !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{at most one of these four memory constraints}}
  spirv.ControlBarrier <Device>, <Device>, <Acquire|SequentiallyConsistent>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{at most one of these four memory constraints}}
  spirv.MemoryBarrier <Device>, <Acquire|Release>
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{invalid storage_class attribute specification: "Heap"}}
  %r = spirv.Load "Heap" %a : f32
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{expected memory_access attribute specified as string}}
  %r = spirv.Load "Function" %a [unit] : f32
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{mismatch in result type and pointer type}}
  %r = "spirv.Load"(%a) : (!spirv.ptr<f32, Function>) -> i8
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{without aligned memory access}}
  %r = spirv.Load "Function" %a {alignment = 4 : i32} : f32
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{with non-aligned memory access}}
  %r = spirv.Load "Function" %a ["Volatile"] {alignment = 4 : i32} : f32
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>, %b: f32) {
  // expected-error @+1 {{missing alignment value}}
  "spirv.Store"(%a, %b) <{memory_access = #spirv.memory_access<Aligned>}> : (!spirv.ptr<f32, Function>, f32) -> ()
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>, %b: !spirv.ptr<i8, Function>) {
  // expected-error @+1 {{pointers to the same type}}
  "spirv.CopyMemory"(%a, %b) : (!spirv.ptr<f32, Function>, !spirv.ptr<i8, Function>) -> ()
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{without aligned memory access}}
  spirv.CopyMemory "Function" %a, "Function" %a : f32 {source_alignment = 4 : i32}
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{mismatch in result type and pointer type}}
  %r = spirv.INTEL.SubgroupBlockRead %a : !spirv.ptr<f32, Function> -> i8
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>, %b: vector<4xi16>) {
  // expected-error @+1 {{mismatch in result type and pointer type}}
  "spirv.INTEL.SubgroupBlockWrite"(%a, %b) : (!spirv.ptr<f32, Function>, vector<4xi16>) -> ()
  return
}

// -----

func.func @f(%a: !spirv.ptr<!spirv.struct<(f32)>, Function>, %b: i32) {
  // expected-error @+1 {{must point to a scalar or vector type}}
  %r = spirv.KHR.CooperativeMatrixLoad %a, %b, <RowMajor> : !spirv.ptr<!spirv.struct<(f32)>, Function>, i32 -> !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>, %b: i32) {
  // expected-error @+1 {{memory operand 'MakePointerAvailable'}}
  %r = spirv.KHR.CooperativeMatrixLoad %a, %b, <RowMajor>, <MakePointerAvailable> : !spirv.ptr<f32, Function>, i32 -> !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>, %b: i32) {
  // expected-error @+1 {{missing value for the 'Aligned'}}
  %r = spirv.KHR.CooperativeMatrixLoad %a, %b, <RowMajor>, <Aligned> : !spirv.ptr<f32, Function>, i32 -> !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>, %b: i32) {
  // expected-error @+1 {{found alignment attribute for non-'Aligned'}}
  %r = spirv.KHR.CooperativeMatrixLoad %a, %b, <RowMajor>, <Volatile>, 4 : !spirv.ptr<f32, Function>, i32 -> !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>, %b: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>, %c: i32) {
  // expected-error @+1 {{memory operand 'MakePointerVisible'}}
  spirv.KHR.CooperativeMatrixStore %a, %b, %c, <RowMajor>, <MakePointerVisible> : !spirv.ptr<f32, Function>, !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>, i32
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>, %b: i32) {
  // expected-error @+1 {{non-composite type 'f32' with index 0}}
  %r = spirv.PtrAccessChain %a[%b %b] : !spirv.ptr<f32, Function>, i32, i32 -> !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>, %b: i32) {
  // expected-error @+1 {{invalid result type: expected}}
  %r = spirv.InBoundsPtrAccessChain %a[%b] : !spirv.ptr<f32, Function>, i32 -> !spirv.ptr<f32, Input>
  return
}

// -----

func.func @f(%a: !spirv.ptr<!spirv.struct<(f32)>, Function>, %b: i32) {
  // expected-error @+1 {{op index must be an integer spirv.Constant}}
  %r = spirv.AccessChain %a[%b] : !spirv.ptr<!spirv.struct<(f32)>, Function>, i32 -> !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<!spirv.struct<(f32)>, Function>) {
  %0 = spirv.Undef : i32
  // expected-error @+1 {{but provided spirv.Undef}}
  %r = spirv.AccessChain %a[%0] : !spirv.ptr<!spirv.struct<(f32)>, Function>, i32 -> !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<!spirv.struct<(f32)>, Function>) {
  %0 = spirv.Constant 1 : i32
  // expected-error @+1 {{index 1 out of bounds}}
  %r = spirv.AccessChain %a[%0] : !spirv.ptr<!spirv.struct<(f32)>, Function>, i32 -> !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected spirv.ptr type}}
  %r = spirv.Variable : f32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{function-level variables}}
  %r = spirv.Variable : !spirv.ptr<f32, Private>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must match result pointer's storage class}}
  %r = "spirv.Variable"() <{storage_class = #spirv.storage_class<Function>}> : () -> !spirv.ptr<f32, Private>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{initializer must be the result of a constant}}
  %r = spirv.Variable init(%a) : !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{cannot have 'descriptor_set'}}
  %r = spirv.Variable bind(0, 1) : !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{cannot have 'built_in'}}
  %r = spirv.Variable built_in("Position") : !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{either 'AliasedPointer' or 'RestrictPointer'}}
  %r = spirv.Variable : !spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Function>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{exactly one aliasing decoration}}
  %r = spirv.Variable {aliased_pointer, restrict_pointer} : !spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Function>
  return
}

// -----

func.func @f(%a: i32, %b: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{storage class of TaskPayloadWorkgroupEXT}}
  spirv.EXT.EmitMeshTasks %a, %a, %a, %b : i32, i32, i32, !spirv.ptr<f32, Function>
}
