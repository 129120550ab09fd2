func.func @groups(%i: i32, %f: f32, %b: i1, %id: vector<3xi32>, %bits: vector<4xi32>) {
  %size = spirv.Constant 8 : i32
  %0 = spirv.GroupFAdd <Workgroup> <Reduce> %f : f32
  %1 = spirv.GroupFMax <Subgroup> <InclusiveScan> %f : f32
  %2 = spirv.GroupFMin <Workgroup> <Reduce> %f : f32
  %3 = spirv.KHR.GroupFMul <Subgroup> <InclusiveScan> %f : f32
  %4 = spirv.GroupIAdd <Subgroup> <ExclusiveScan> %i : i32
  %5 = spirv.GroupSMax <Subgroup> <ExclusiveScan> %i : i32
  %6 = spirv.GroupSMin <Subgroup> <ExclusiveScan> %i : i32
  %7 = spirv.GroupUMax <Subgroup> <ExclusiveScan> %i : i32
  %8 = spirv.GroupUMin <Subgroup> <ExclusiveScan> %i : i32
  %9 = spirv.KHR.GroupIMul <Subgroup> <ExclusiveScan> %i : i32
  %10 = spirv.GroupBroadcast <Workgroup> %f, %id : f32, vector<3xi32>
  %11 = spirv.GroupBroadcast <Subgroup> %f, %i : f32, i32
  %12 = spirv.KHR.SubgroupBallot %b : vector<4xi32>
  %13 = spirv.GroupNonUniformFAdd <Subgroup> <Reduce> %f : f32 -> f32
  %14 = spirv.GroupNonUniformFMax <Workgroup> <ClusteredReduce> %f cluster_size(%size) : f32, i32 -> f32
  %15 = spirv.GroupNonUniformFMin <Subgroup> <Reduce> %f : f32 -> f32
  %16 = spirv.GroupNonUniformFMul <Workgroup> <ClusteredReduce> %f cluster_size(%size) : f32, i32 -> f32
  %17 = spirv.GroupNonUniformIAdd <Subgroup> <Reduce> %i : i32 -> i32
  %18 = spirv.GroupNonUniformIMul <Workgroup> <ClusteredReduce> %i cluster_size(%size) : i32, i32 -> i32
  %19 = spirv.GroupNonUniformSMax <Subgroup> <Reduce> %i : i32 -> i32
  %20 = spirv.GroupNonUniformSMin <Workgroup> <ClusteredReduce> %i cluster_size(%size) : i32, i32 -> i32
  %21 = spirv.GroupNonUniformUMax <Subgroup> <Reduce> %i : i32 -> i32
  %22 = spirv.GroupNonUniformUMin <Workgroup> <ClusteredReduce> %i cluster_size(%size) : i32, i32 -> i32
  %23 = spirv.GroupNonUniformBitwiseAnd <Subgroup> <Reduce> %i : i32 -> i32
  %24 = spirv.GroupNonUniformBitwiseOr <Workgroup> <ClusteredReduce> %i cluster_size(%size) : i32, i32 -> i32
  %25 = spirv.GroupNonUniformBitwiseXor <Subgroup> <Reduce> %i : i32 -> i32
  %26 = spirv.GroupNonUniformLogicalAnd <Subgroup> <Reduce> %b : i1 -> i1
  %27 = spirv.GroupNonUniformLogicalOr <Workgroup> <ClusteredReduce> %b cluster_size(%size) : i1, i32 -> i1
  %28 = spirv.GroupNonUniformLogicalXor <Subgroup> <Reduce> %b : i1 -> i1
  %29 = spirv.GroupNonUniformAll <Subgroup> %b : i1
  %30 = spirv.GroupNonUniformAny <Subgroup> %b : i1
  %31 = spirv.GroupNonUniformAllEqual <Subgroup> %f : f32, i1
  %32 = spirv.GroupNonUniformBallot <Subgroup> %b : vector<4xi32>
  %33 = spirv.GroupNonUniformBallotBitCount <Subgroup> <Reduce> %bits : vector<4xi32> -> i32
  %34 = spirv.GroupNonUniformBallotFindLSB <Subgroup> %bits : vector<4xi32>, i32
  %35 = spirv.GroupNonUniformBallotFindMSB <Subgroup> %bits : vector<4xi32>, i32
  %36 = spirv.GroupNonUniformBroadcast <Subgroup> %f, %size : f32, i32
  %37 = spirv.GroupNonUniformElect <Subgroup> : i1
  %38 = spirv.GroupNonUniformQuadSwap <Subgroup> %f %i : f32, i32
  %39 = spirv.GroupNonUniformShuffle <Subgroup> %f, %i : f32, i32
  %40 = spirv.GroupNonUniformShuffleDown <Subgroup> %f, %i : f32, i32
  %41 = spirv.GroupNonUniformShuffleUp <Subgroup> %f, %i : f32, i32
  %42 = spirv.GroupNonUniformShuffleXor <Subgroup> %f, %i : f32, i32
  %43 = spirv.GroupNonUniformRotateKHR <Subgroup> %f, %i : f32, i32 -> f32
  %44 = spirv.GroupNonUniformRotateKHR <Subgroup> %f, %i, cluster_size(%size) : f32, i32, i32 -> f32
  spirv.ControlBarrier <Workgroup>, <Device>, <Acquire|UniformMemory>
  spirv.MemoryBarrier <Device>, <None>
  spirv.INTEL.ControlBarrierArrive <Workgroup> <Device> <Release>
  spirv.INTEL.ControlBarrierWait <Workgroup> <Device> <Release>
  return
}

// -----

// From version 1.5 on, any invocation may be named.
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [], []>, #spirv.resource_limits<>>} {
  spirv.module Logical GLSL450 {
    spirv.func @broadcast(%f: f32, %id: i32) "None" {
      %0 = spirv.GroupNonUniformBroadcast <Subgroup> %f, %id : f32, i32
      spirv.Return
    }
  }
}
