// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.cluster.ctaid.x range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.cluster.ctaid.y range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.cluster.ctaid.z range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.cluster.ctarank range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.cluster.nctaid.x range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.cluster.nctaid.y range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.cluster.nctaid.z range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.cluster.nctarank range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.clusterid.x range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.clusterid.y range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.clusterid.z range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.ctaid.x range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.ctaid.y range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.ctaid.z range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.gridid range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.laneid range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.nclusterid.x range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.nclusterid.y range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.nclusterid.z range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.nctaid.x range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.nctaid.y range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.nctaid.z range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.nsmid range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.ntid.x range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.ntid.y range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.ntid.z range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.nwarpid range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.smid range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.tid.x range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.tid.y range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.tid.z range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.warpid range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{aren't min (0) or max (4294967295)}}
%0 = nvvm.read.ptx.sreg.warpsize range <i32, 7, 7> : i32

// -----

// expected-error @+1 {{or max (1208925819614629174706175)}}
%0 = nvvm.read.ptx.sreg.gridid range <i80, -2, -2> : i80
