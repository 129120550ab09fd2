// expected-error @below {{custom op 'llvm.func' failed to construct function type: expected LLVM type for function arguments}}
llvm.func @f(!ptr.ptr<#ptr.generic_space>)

// -----

// expected-error @below {{the ptr-like type has no metadata}}
func.func private @f(!ptr.ptr_metadata<!ptr.ptr<#ptr.generic_space>>)

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse Ptr_PtrType parameter 'memorySpace' which is to be a `MemorySpaceAttrInterface`}}
func.func private @f(!ptr.ptr<1>)

// -----

// expected-error @below {{size entry must be divisible by 8}}
module attributes {x.a = #ptr.spec<size = 7, abi = 8, preferred = 8>} {}

// -----

// expected-error @below {{abi entry must be divisible by 8}}
module attributes {x.a = #ptr.spec<size = 8, abi = 7, preferred = 8>} {}

// -----

// expected-error @below {{preferred entry must be divisible by 8}}
module attributes {x.a = #ptr.spec<size = 8, abi = 8, preferred = 9>} {}

// -----

// expected-error @below {{index entry must be divisible by 8}}
module attributes {x.a = #ptr.spec<size = 8, abi = 8, preferred = 8, index = 3>} {}

// -----

// expected-error @below {{preferred alignment is expected to be at least as large as ABI alignment}}
module attributes {x.a = #ptr.spec<size = 8, abi = 16, preferred = 8>} {}

// -----

// expected-error @below {{expected a trailing type}}
module attributes {x.a = #ptr.null} {}

// -----

// expected-error @below {{invalid kind of type specified}}
module attributes {x.a = #ptr.address<1> : i32} {}

// -----

// expected-error @below {{expected layout attribute for '!ptr.ptr<#ptr.generic_space>' to be a #ptr.spec attribute}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!ptr.ptr<#ptr.generic_space> = 32 : i64>} {}

// -----

// expected-note @below {{enclosing op with data layout}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!ptr.ptr<#ptr.generic_space> = #ptr.spec<size = 32, abi = 8, preferred = 8>>} {
  // expected-error @below {{data layout does not combine with layouts of enclosing ops}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<!ptr.ptr<#ptr.generic_space> = #ptr.spec<size = 16, abi = 8, preferred = 8>>} {}
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{the input value cannot be of type `!ptr.ptr`}}
  %0 = ptr.to_ptr %p : !ptr.ptr<#ptr.generic_space> -> !ptr.ptr<#ptr.generic_space>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{the result type cannot be `!ptr.ptr`}}
  %0 = ptr.from_ptr %p : !ptr.ptr<#ptr.generic_space> -> !ptr.ptr<#ptr.generic_space>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{expected the input and output to have the same memory space}}
  %0 = ptr.to_ptr %m : memref<?xf32, #ptr.generic_space> -> !ptr.ptr<#llvm.address_space<1>>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{expected the input and output to have the same memory space}}
  %0 = ptr.from_ptr %p : !ptr.ptr<#ptr.generic_space> -> memref<f32>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{alignment must be positive}}
  %0 = ptr.load %p alignment = 0 : !ptr.ptr<#ptr.generic_space> -> i32
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{'ptr.load' op unsupported ordering 'release'}}
  %0 = ptr.load %p atomic release alignment = 4 : !ptr.ptr<#ptr.generic_space> -> i32
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{'ptr.load' op expected alignment for atomic access}}
  %0 = ptr.load %p atomic monotonic : !ptr.ptr<#ptr.generic_space> -> i32
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{'ptr.load' op expected syncscope to be null for non-atomic access}}
  %0 = ptr.load %p {syncscope = "a"} : !ptr.ptr<#ptr.generic_space> -> i32
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{type must be LLVM type with size, but got 'index'}}
  %0 = ptr.load %l : !ptr.ptr<#llvm.address_space<1>> -> index
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{unsupported type 'i24' for atomic access}}
  %0 = ptr.load %l atomic monotonic alignment = 4 : !ptr.ptr<#llvm.address_space<1>> -> i24
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{'ptr.store' op unsupported ordering 'acq_rel'}}
  ptr.store %x, %p atomic acq_rel alignment = 4 : i32, !ptr.ptr<#ptr.generic_space>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{'ptr.store' op unsupported ordering 'acquire'}}
  ptr.store %x, %p atomic acquire alignment = 4 : i32, !ptr.ptr<#ptr.generic_space>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{alignment must be a power of 2}}
  %0 = ptr.gather %ps, %mask, %v alignment = 3 : vector<4x!ptr.ptr<#ptr.generic_space>> -> vector<4xf32>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{alignment must be positive}}
  ptr.scatter %v, %ps, %mask alignment = -4 : vector<4xf32>, vector<4x!ptr.ptr<#ptr.generic_space>>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{alignment must be a power of 2}}
  %0 = ptr.masked_load %p, %mask, %v alignment = 6 : !ptr.ptr<#ptr.generic_space> -> vector<4xf32>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{alignment must be a power of 2}}
  ptr.masked_store %v, %p, %mask alignment = 6 : vector<4xf32>, !ptr.ptr<#ptr.generic_space>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{expected the result to have the same container type as the operands when operands are shaped}}
  %0 = ptr.ptr_diff %ps, %ps : vector<4x!ptr.ptr<#ptr.generic_space>> -> tensor<4xi32>
  return
}

// -----

func.func @f(%ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %o: vector<2xi32>) {
  // expected-error @below {{shapes of base and offset must match}}
  %0 = ptr.ptr_add %ps, %o : vector<4x!ptr.ptr<#ptr.generic_space>>, vector<2xi32>
  return
}

// -----

func.func @f(%ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %o: tensor<4xi32>) {
  // expected-error @below {{the shaped containers type must match}}
  %0 = ptr.ptr_add %ps, %o : vector<4x!ptr.ptr<#ptr.generic_space>>, tensor<4xi32>
  return
}
