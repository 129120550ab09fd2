func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.cluster.ctaid.y"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.cluster.ctarank"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.cluster.nctaid.x"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.cluster.nctaid.y"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.cluster.nctaid.z"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.clusterid.x"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.clusterid.y"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.clusterid.z"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.ctaid.x"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.ctaid.y"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.ctaid.z"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.gridid"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.laneid"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.nclusterid.x"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.nclusterid.y"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.nclusterid.z"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.nctaid.x"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.nctaid.y"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.nctaid.z"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.nsmid"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.ntid.x"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.ntid.z"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.nwarpid"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.smid"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.tid.x"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.tid.y"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.tid.z"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid range attribute: Lower == Upper, but they aren't min (0) or max (4294967295) value! This is an invalid constant range.}}
  %0 = "nvvm.read.ptx.sreg.warpsize"() <{range = #llvm.constant_range<i32, 7, 7>}> : () -> i32
  return
}
