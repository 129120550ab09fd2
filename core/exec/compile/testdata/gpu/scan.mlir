// Each block of 32 threads gives the running sums of its part. It loops with branches, and waits in a function.
!shared = memref<32xi32, #gpu.address_space<workgroup>>
gpu.module @kernels {
  func.func @step(%s: !shared, %distance: index) {
    %zero = arith.constant 0 : i32
    %t = gpu.thread_id x
    %reaches = arith.cmpi uge, %t, %distance : index
    %term = scf.if %reaches -> i32 {
      %earlier = arith.subi %t, %distance : index
      %found = memref.load %s[%earlier] : !shared
      scf.yield %found : i32
    } else {
      scf.yield %zero : i32
    }
    %own = memref.load %s[%t] : !shared
    %sum = arith.addi %own, %term : i32
    gpu.barrier
    memref.store %sum, %s[%t] : !shared
    return
  }
  gpu.func @scan(%in: memref<96xi32>, %out: memref<96xi32>) workgroup(%s: !shared) kernel {
    %c1 = arith.constant 1 : index
    %c32 = arith.constant 32 : index
    %t = gpu.thread_id x
    %g = gpu.global_id x
    %x = memref.load %in[%g] : memref<96xi32>
    memref.store %x, %s[%t] : !shared
    cf.br ^loop(%c1 : index)
  ^loop(%distance: index):
    gpu.barrier
    func.call @step(%s, %distance) : (!shared, index) -> ()
    %twice = arith.addi %distance, %distance : index
    %more = arith.cmpi ult, %twice, %c32 : index
    cf.cond_br %more, ^loop(%twice : index), ^done
  ^done:
    %y = memref.load %s[%t] : !shared
    memref.store %y, %out[%g] : memref<96xi32>
    gpu.return
  }
}
