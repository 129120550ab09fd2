// expected-error @+1 {{between 0 and 3}}
module attributes {test.target = #nvvm.target<O = 4>} {}

// -----

// expected-error @+1 {{between 0 and 3}}
module attributes {test.target = #nvvm.target<O = -1>} {}

// -----

// expected-error @+1 {{triple cannot be empty}}
module attributes {test.target = #nvvm.target<triple = "">} {}

// -----

// expected-error @+1 {{chip cannot be empty}}
module attributes {test.target = #nvvm.target<chip = "">} {}

// -----

// expected-error @+1 {{must be strings}}
module attributes {test.target = #nvvm.target<link = ["a.bc", 1]>} {}

// -----

// expected-error @+1 {{attached to unexpected op}}
func.func private @k() attributes {nvvm.kernel}

// -----

// expected-error @+1 {{integer array with maximum 3 index}}
llvm.func @k() attributes {nvvm.maxntid = array<i32: 1, 2, 3, 4>}

// -----

// expected-error @+1 {{integer array with maximum 3 index}}
llvm.func @k() attributes {nvvm.reqntid = array<i32>}

// -----

// expected-error @+1 {{integer array with maximum 3 index}}
llvm.func @k() attributes {nvvm.cluster_dim = array<i64: 2>}

// -----

// expected-error @+1 {{integer array with maximum 3 index}}
llvm.func @k() attributes {nvvm.maxntid = [1]}

// -----

// expected-error @+1 {{must be integer constant}}
llvm.func @k() attributes {nvvm.minctasm = "2"}

// -----

// expected-error @+1 {{must be integer constant}}
llvm.func @k() attributes {nvvm.maxnreg = "2"}

// -----

// expected-error @+1 {{must be integer constant}}
llvm.func @k() attributes {nvvm.cluster_max_blocks = "2"}

// -----

// expected-error @+1 {{must be used along with}}
llvm.func @k() attributes {nvvm.blocksareclusters, nvvm.reqntid = array<i32: 2>}

// -----

// expected-error @+1 {{must be used along with}}
llvm.func @k() attributes {nvvm.blocksareclusters, nvvm.cluster_dim = array<i32: 2>}

// -----

// expected-error @+1 {{only on kernel arguments}}
llvm.func @k(!llvm.ptr {llvm.byval = i64, nvvm.grid_constant})

// -----

// expected-error @+1 {{must be a unit attribute}}
llvm.func @k(!llvm.ptr {llvm.byval = i64, nvvm.grid_constant = 1}) attributes {nvvm.kernel}

// -----

// expected-error @+1 {{also have attribute 'llvm.byval'}}
llvm.func @k(!llvm.ptr {llvm.byval = i64}, !llvm.ptr {nvvm.grid_constant}) attributes {nvvm.kernel}

// -----

// expected-error @+1 {{Minimum NVVM target SM version is sm_20}}
gpu.module @m [#nvvm.target<chip = "sm_13">] {}

// -----

gpu.module @on_sm_89 [#nvvm.target<chip = "sm_89">] {
  llvm.func @k() {
    // expected-error @+1 {{is not supported on sm_89}}
    nvvm.cluster.wait
    llvm.return
  }
}

// -----

gpu.module @on_sm_90 [#nvvm.target<chip = "sm_90">] {
  llvm.func @k() {
    // expected-error @+1 {{is not supported on sm_90}}
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

// -----

gpu.module @on_sm_100a [#nvvm.target<chip = "sm_100a">] {
  llvm.func @k() {
    // expected-error @+1 {{is not supported on sm_100a}}
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

// -----

gpu.module @on_sm_100f [#nvvm.target<chip = "sm_100f">] {
  llvm.func @k() {
    // expected-error @+1 {{is not supported on sm_100f}}
    nvvm.tcgen05.wait <load>
    llvm.return
  }
}
