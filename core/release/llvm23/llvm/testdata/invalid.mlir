// flags: --llvm=23

// expected-error @below {{key 'amdgpu.tbuffer.oob.mode' to be unique for non-require flags}}
llvm.module_flags [#rocdl.tbuffer_oob_mode_flag<any>, #llvm.mlir.module_flag<max, "amdgpu.tbuffer.oob.mode", 1>]

// -----

// expected-error @below {{expected a module flag attribute}}
llvm.module_flags [#rocdl.buffer_oob_mode<any>]

// -----

// expected-error @below {{only integer, integer-like dialect attributes, string, and string-array values}}
llvm.module_flags [#llvm.mlir.module_flag<max, "k", []>]

// -----

// expected-error @below {{only integer, integer-like dialect attributes, string, and string-array values}}
llvm.module_flags [#llvm.mlir.module_flag<max, "k", ["a", 1]>]

// -----

// expected-error @below {{only integer, integer-like dialect attributes, string, and string-array values}}
llvm.module_flags [#llvm.mlir.module_flag<max, "k", #rocdl.target>]

// -----

// expected-error @below {{'CG Profile' key expects an array}}
llvm.module_flags [#llvm.mlir.module_flag<max, "CG Profile", 1>]
