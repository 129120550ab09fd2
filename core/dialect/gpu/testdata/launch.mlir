func.func @launches(%n: index, %m: index, %bytes: i32, %go: i1) {
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %m, %f = %n) threads(%g, %h, %i) in (%j = %m, %k = %n, %l = %m) {
    gpu.printf "%d %d", %a, %l : index, index
    cf.cond_br %go, ^wait, ^done
  ^wait:
    gpu.barrier
    gpu.terminator
  ^done:
    gpu.terminator {last}
  }
  %first = gpu.launch async [] blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n)
      threads(%g, %h, %i) in (%j = %m, %k = %m, %l = %m) function(@"two words") workgroup() private() {
    gpu.terminator
  }
  %second = gpu.launch async [%first, %first] clusters(%x, %y, %z) in (%u = %m, %v = %n, %w = %m)
      blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %m, %k = %m, %l = %m)
      dynamic_shared_memory_size %bytes module(@device) function(@entry)
      workgroup(%tile: memref<8x8xf16, #gpu.address_space<workgroup>>, %flags: memref<2xi1, 3>)
      private(%sum: memref<f32, #gpu.address_space<private>> loc("sum")) {
    gpu.printf "%d %d %d", %x, %w, %g : index, index, index
    %pool = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    gpu.terminator
  } {priority = 2 : i8}
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @idle() kernel {
      gpu.return
    }
    gpu.func @scale(%data: memref<?xf32> {gpu.hint}, %by: f32)
        workgroup(%a: memref<4xf32, #gpu.address_space<workgroup>>, %b: memref<4xi8, 3> {align = 16})
        private(%c: memref<1xf32> {spill}) kernel
        attributes {known_block_size = array<i32: 64, 2, 1>, known_cluster_size = array<i32: 2, 1, 1>,
                    known_grid_size = array<i32: 8, 8, 1>} {
      gpu.return
    }
    gpu.func @swap(%a: i8, %b: f64) -> (f64 {gpu.hint}, i8) private(%c: memref<1xf32> {}) attributes {sym_visibility = "private"} {
      gpu.return %b, %a : f64, i8
    }
    func.func @lowered(%p: i64) attributes {gpu.kernel, gpu.known_block_size = array<i32: 1, 2, 3>,
        gpu.known_cluster_size = array<i32: 1, 1, 1>, gpu.known_grid_size = array<i32: 4, 5, 6>} {
      return
    }
  }
  gpu.binary @compiled [#gpu.object<#nvvm.target, "\7FELF">]

  func.func @host(%n: index, %w: i64, %s: i32, %data: memref<?xf32>, %by: f32, %go: i1) {
    gpu.launch_func @device::@idle blocks in (%n, %n, %n) threads in (%n, %n, %n) args()
    %t = gpu.launch_func async @device::@scale clusters in (%n, %n, %n) blocks in (%n, %n, %n) threads in (%n, %n, %n)
        dynamic_shared_memory_size %s args(%data : memref<?xf32>, %by : f32) {tag}
    %u = gpu.launch_func async [%t] @device::@lowered blocks in (%s, %s, %s) threads in (%s, %s, %s) : i32 args(%by : f32)
    gpu.launch_func [%t, %u] <%w : i64> @compiled::@any clusters in (%w, %w, %w) blocks in (%w, %w, %w) threads in (%w, %w, %w) : i64
    // Only launches directly in a function are held against their kernels.
    scf.if %go {
      gpu.launch_func @nowhere::@nothing blocks in (%n, %n, %n) threads in (%n, %n, %n)
    }
    return
  }
}

// -----

// The mark of a container counts only if it is a unit attribute.
func.func private @unmarked() attributes {gpu.container_module = 1}

// -----

gpu.module @one [#rocdl.target] {
}
gpu.module @two <#gpu.select_object<1>> [#nvvm.target, #rocdl.target] attributes {vendor = "any"} {
}
gpu.binary @plain <#gpu.select_object> [#gpu.object<#rocdl.target, fatbin = "f">]
gpu.binary @chosen <#gpu.select_object<#rocdl.target>> {note} [
  #gpu.object<#nvvm.target, offload = "o">,
  #gpu.object<#nvvm.target, properties = {O = 3}, assembly = "a">,
  #gpu.object<#rocdl.target, kernels = <>, bin = "b">,
  #gpu.object<#rocdl.target, properties = {}, kernels = #gpu.kernel_table<[
    #gpu.kernel_metadata<"zip", (i8) -> (), metadata = {regs = 12}, arg_attrs = [{a.b}]>,
    #gpu.kernel_metadata<"map", () -> ()>,
    #gpu.kernel_metadata<"fold", () -> (), metadata = {}>]>, "">
]
