func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  %0 = ptr.constant #ptr.null : !ptr.ptr<#ptr.generic_space>
  %1 = ptr.constant {x.a} #ptr.address<0x1000> : !ptr.ptr<#llvm.address_space<1>>
  %2 = ptr.constant #ptr.address<-1> : !ptr.ptr<#ptr.generic_space>
  %3 = ptr.type_offset f32 : index
  %meta = ptr.get_metadata %m : memref<?xf32, #ptr.generic_space>
  %5 = ptr.to_ptr %m : memref<?xf32, #ptr.generic_space> -> !ptr.ptr<#ptr.generic_space>
  %6 = ptr.from_ptr %p : !ptr.ptr<#ptr.generic_space> -> memref<?xf32, #ptr.generic_space>
  %7 = ptr.from_ptr %p metadata %meta : !ptr.ptr<#ptr.generic_space> -> memref<?xf32, #ptr.generic_space>
  %8 = ptr.ptr_add %p, %i : !ptr.ptr<#ptr.generic_space>, index
  %9 = ptr.ptr_add inbounds %p, %is : !ptr.ptr<#ptr.generic_space>, vector<4xi64>
  %10 = ptr.ptr_add nusw %ps, %is : vector<4x!ptr.ptr<#ptr.generic_space>>, vector<4xi64>
  %11 = ptr.ptr_add none %ps, %x : vector<4x!ptr.ptr<#ptr.generic_space>>, i32
  %12 = ptr.ptr_diff %p, %p : !ptr.ptr<#ptr.generic_space> -> i64
  %13 = ptr.ptr_diff nuw %p, %p : !ptr.ptr<#ptr.generic_space> -> index
  %14 = ptr.ptr_diff nuw|nsw %ps, %ps : vector<4x!ptr.ptr<#ptr.generic_space>> -> vector<4xi32>
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  %0 = ptr.load %p : !ptr.ptr<#ptr.generic_space> -> tensor<2xf32>
  %1 = ptr.load volatile %p invariant_group nontemporal invariant : !ptr.ptr<#ptr.generic_space> -> f32
  %2 = ptr.load %l atomic syncscope("agent") acquire alignment = 8 : !ptr.ptr<#llvm.address_space<1>> -> i64
  ptr.store %x, %p : i32, !ptr.ptr<#ptr.generic_space>
  ptr.store volatile %x, %l atomic seq_cst alignment = 4 invariant_group nontemporal : i32, !ptr.ptr<#llvm.address_space<1>>
  %5 = ptr.gather %ps, %mask, %v : vector<4x!ptr.ptr<#ptr.generic_space>> -> vector<4xf32>
  %6 = ptr.gather %ps, %mask, %v alignment = 16 : vector<4x!ptr.ptr<#ptr.generic_space>> -> vector<4xf32>
  ptr.scatter %v, %ps, %mask alignment = 4 : vector<4xf32>, vector<4x!ptr.ptr<#ptr.generic_space>>
  %8 = ptr.masked_load %l, %mask, %v alignment = 4 : !ptr.ptr<#llvm.address_space<1>> -> vector<4xf32>
  ptr.masked_store %v, %p, %mask : vector<4xf32>, !ptr.ptr<#ptr.generic_space>
  return
}

// -----

llvm.func @f(!ptr.ptr<#llvm.address_space<1>>, vector<2x!ptr.ptr<#llvm.address_space<1>>>, !llvm.struct<(!ptr.ptr<#llvm.address_space<1>>)>)

// -----

func.func private @f(memref<2x!ptr.ptr<#ptr.generic_space>>, !ptr.ptr<#nvvm.memory_space<shared>>, !ptr.ptr_metadata<memref<*xf32>>)

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!ptr.ptr<#ptr.generic_space> = #ptr.spec<size = 32, abi = 32, preferred = 64, index = 16>>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!ptr.ptr<#ptr.generic_space> = #ptr.spec<size = 64, abi = 8, preferred = 8>>} {}
