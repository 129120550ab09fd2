!int = !spirv.ptr<i32, StorageBuffer>
func.func @atomics(%p: !int, %q: !spirv.ptr<f32, Workgroup>, %i: i32, %f: f32) {
  %0 = spirv.AtomicAnd <Device> <None> %p, %i : !int
  %1 = spirv.AtomicOr <Workgroup> <AcquireRelease|WorkgroupMemory> %p, %i : !int
  %2 = spirv.AtomicXor <Device> <None> %p, %i : !int
  %3 = spirv.AtomicIAdd <Workgroup> <AcquireRelease|WorkgroupMemory> %p, %i : !int
  %4 = spirv.AtomicISub <Device> <None> %p, %i : !int
  %5 = spirv.AtomicSMax <Workgroup> <AcquireRelease|WorkgroupMemory> %p, %i : !int
  %6 = spirv.AtomicSMin <Device> <None> %p, %i : !int
  %7 = spirv.AtomicUMax <Workgroup> <AcquireRelease|WorkgroupMemory> %p, %i : !int
  %8 = spirv.AtomicUMin <Device> <None> %p, %i : !int
  %9 = spirv.AtomicExchange <Workgroup> <AcquireRelease|WorkgroupMemory> %p, %i : !int
  %10 = spirv.AtomicIIncrement <Device> <Release> %p : !int
  %11 = spirv.AtomicIDecrement <Device> <Release> %p : !int
  %12 = spirv.AtomicCompareExchange <Device> <Release> <Acquire> %p, %i, %i : !int
  %13 = spirv.AtomicCompareExchangeWeak <Device> <Release> <Acquire> %p, %i, %i : !int
  %14 = spirv.EXT.AtomicFAdd <Workgroup> <None> %q, %f : !spirv.ptr<f32, Workgroup>
  return
}

// -----

!int = !spirv.ptr<i32, StorageBuffer>
!local = !spirv.ptr<i32, Function>
!buffer = !spirv.ptr<!spirv.struct<(f32 [0], !spirv.rtarray<i32, stride=4> [4])>, StorageBuffer>
!matrix = !spirv.coopmatrix<8x8xi32, Subgroup, MatrixAcc>
func.func @accesses(%buffer: !buffer, %i: i32, %text: !spirv.ptr<i8, UniformConstant>) {
  %one = spirv.Constant 1 : i32
  %v = spirv.Variable init(%one) : !local
  %w = spirv.Variable {aliased_pointer} : !spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Function>
  %p = spirv.AccessChain %buffer[%one, %i] : !buffer, i32, i32 -> !int
  %q = spirv.PtrAccessChain %p[%i] : !int, i32 -> !int
  %r = spirv.InBoundsPtrAccessChain %buffer[%i %one, %i] : !buffer, i32, i32, i32 -> !int
  %0 = spirv.Load "StorageBuffer" %p : i32
  %1 = spirv.Load "Function" %v ["Volatile|Aligned", 4] {note} : i32
  spirv.Store "StorageBuffer" %q, %0 : i32
  spirv.Store "StorageBuffer" %q, %1 ["Aligned", 16] : i32
  spirv.Store "Function" %v, %1 ["None"] : i32
  spirv.CopyMemory "Function" %v, "StorageBuffer" %p : i32
  spirv.CopyMemory "Function" %v, "StorageBuffer" %p ["Volatile"] : i32
  spirv.CopyMemory "Function" %v, "StorageBuffer" %p, ["Aligned", 8] : i32
  spirv.CopyMemory "Function" %v, "StorageBuffer" %p ["Aligned", 4], ["Nontemporal"] : i32
  %2 = spirv.INTEL.SubgroupBlockRead %p : !int -> vector<2xi32>
  %3 = spirv.KHR.CooperativeMatrixLoad %p, %i, <RowMajor> : !int, i32 -> !matrix
  %4 = spirv.KHR.CooperativeMatrixLoad %p, %i, <ColumnMajor>, <Aligned>, 16 : !int, i32 -> !matrix
  spirv.KHR.CooperativeMatrixStore %p, %3, %i, <RowMajor>, <Volatile> : !int, !matrix, i32
  %5 = spirv.CL.printf %text %i, %0 : !spirv.ptr<i8, UniformConstant>, i32, i32 -> i32
  return
}
