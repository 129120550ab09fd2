// flags: --cse
func.func @f(%p: !ptr.ptr<#ptr.generic_space>, %l: !ptr.ptr<#llvm.address_space<1>>, %m: memref<?xf32, #ptr.generic_space>, %i: index, %x: i32, %ps: vector<4x!ptr.ptr<#ptr.generic_space>>, %is: vector<4xi64>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  %first = ptr.load %p : !ptr.ptr<#ptr.generic_space> -> i32
  %1 = ptr.load %p atomic unordered alignment = 4 : !ptr.ptr<#ptr.generic_space> -> i32
  %2 = ptr.gather %ps, %mask, %v : vector<4x!ptr.ptr<#ptr.generic_space>> -> vector<4xf32>
  %3 = ptr.masked_load %p, %mask, %v : !ptr.ptr<#ptr.generic_space> -> vector<4xf32>
  %same = ptr.load %p : !ptr.ptr<#ptr.generic_space> -> i32
  %5 = ptr.load volatile %p : !ptr.ptr<#ptr.generic_space> -> i32
  %later = ptr.load %p : !ptr.ptr<#ptr.generic_space> -> i32
  %7 = ptr.load %p atomic monotonic alignment = 4 : !ptr.ptr<#ptr.generic_space> -> i32
  ptr.scatter %v, %ps, %mask : vector<4xf32>, vector<4x!ptr.ptr<#ptr.generic_space>>
  ptr.masked_store %v, %p, %mask : vector<4xf32>, !ptr.ptr<#ptr.generic_space>
  ptr.store %first, %p : i32, !ptr.ptr<#ptr.generic_space>
  ptr.store %same, %p : i32, !ptr.ptr<#ptr.generic_space>
  ptr.store %later, %p : i32, !ptr.ptr<#ptr.generic_space>
  return
}
