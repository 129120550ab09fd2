#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @assemble(%p: tensor<2xindex>, %c: tensor<5x2xindex>, %v: tensor<5xf32>) {
  %0 = sparse_tensor.assemble (%p, %c), %v : (tensor<2xindex>, tensor<5x2xindex>), tensor<5xf32> to tensor<4x8xf32, #coo>
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @disassemble(%t: tensor<8xf32, #list>, %p: tensor<2xindex>, %c: tensor<5xindex>, %v: tensor<5xf32>) {
  %0:6 = sparse_tensor.disassemble %t : tensor<8xf32, #list> out_lvls(%p, %c : tensor<2xindex>, tensor<5xindex>) out_vals(%v : tensor<5xf32>) -> (tensor<2xindex>, tensor<5xindex>), tensor<5xf32>, (index, i32), tensor<i64>
  return
}
// -----
func.func @binary(%x: f32, %y: i32) {
  %0 = sparse_tensor.binary %x, %y : f32, i32 to f32
    overlap = {
    ^bb0(%a: f32, %b: i32):
      sparse_tensor.yield %a : f32
    }
    left = identity
    right = {}
  return
}
// -----
func.func @unary(%x: f32) {
  %one = arith.constant 1.0 : f32
  %0 = sparse_tensor.unary %x : f32 to f32
    present = {}
    absent = {
      sparse_tensor.yield %one : f32
    }
  return
}
// -----
func.func @reduce(%x: f32) {
  %0 = sparse_tensor.reduce %x, %x, %x : f32 {
  ^bb0(%a: f32, %b: f32):
    sparse_tensor.yield %a : f32
  }
  return
}
// -----
func.func @select(%x: f32, %keep: i1) {
  %0 = sparse_tensor.select %x : f32 {
  ^bb0(%a: f32):
    sparse_tensor.yield %keep : i1
  }
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @foreach(%t: tensor<4x8xf32, #csr>, %x: f32) {
  %0 = sparse_tensor.foreach in %t init(%x) {order = affine_map<(i, j) -> (j, i)>} : tensor<4x8xf32, #csr>, f32 -> f32 do {
  ^bb0(%i: index, %j: index, %v: f32, %sum: f32):
    sparse_tensor.yield %sum : f32
  }
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @expand(%t: tensor<4x8xf32, #csr>, %i: index) {
  %v, %f, %a, %n = sparse_tensor.expand %t : tensor<4x8xf32, #csr> to memref<?xf32>, memref<?xi1>, memref<?xindex>
  %0 = sparse_tensor.compress %v, %f, %a, %n into %t[%i] : memref<?xf32>, memref<?xi1>, memref<?xindex>, tensor<4x8xf32, #csr>
  %1 = sparse_tensor.load %0 hasInserts : tensor<4x8xf32, #csr>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @concatenate(%a: tensor<4x8xf32, #csr>, %b: tensor<2x8xf32>) {
  %0 = sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<4x8xf32, #csr>, tensor<2x8xf32> to tensor<6x?xf32>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @convert(%a: tensor<4x8xf32>) {
  %0 = sparse_tensor.convert %a : tensor<4x8xf32> to tensor<?x8xf64, #csr>
  return
}
// -----
#batched = #sparse_tensor.encoding<{ map = (b, i) -> (b : batch, i : loose_compressed), posWidth = 8 }>
func.func @positions(%t: tensor<3x8xf32, #batched>) {
  %0 = sparse_tensor.positions %t {level = 1 : index} : tensor<3x8xf32, #batched> to memref<3x?xi8>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @coordinates(%t: tensor<4x8xf32, #coo>) {
  %0 = sparse_tensor.coordinates %t {level = 1 : index} : tensor<4x8xf32, #coo> to memref<?xindex, strided<[?], offset: ?>>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @coordinates_buffer(%t: tensor<4x8xf32, #coo>) {
  %0 = sparse_tensor.coordinates_buffer %t : tensor<4x8xf32, #coo> to memref<?xindex>
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @values(%t: tensor<8xf32, #list>) {
  %0 = sparse_tensor.values %t : tensor<8xf32, #list> to memref<?xf32>
  return
}
// -----
#blocks = #sparse_tensor.encoding<{ map = (i) -> (i floordiv 2 : compressed, i mod 2 : dense) }>
func.func @crd_translate(%i: index) {
  %0:2 = sparse_tensor.crd_translate dim_to_lvl [%i] as #blocks : index, index
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @lvl(%t: tensor<4x8xf32, #csr>) {
  %one = arith.constant 1 : index
  %0 = sparse_tensor.lvl %t, %one : tensor<4x8xf32, #csr>
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @files(%name: !llvm.ptr) {
  %0 = sparse_tensor.new %name : !llvm.ptr to tensor<8xf32, #list>
  %1 = sparse_tensor.number_of_entries %0 : tensor<8xf32, #list>
  %2 = sparse_tensor.has_runtime_library
  sparse_tensor.out %0, %name : tensor<8xf32, #list>, !llvm.ptr
  sparse_tensor.print %0 : tensor<8xf32, #list>
  return
}
// -----
func.func @push_back(%size: index, %m: memref<?xf32>, %x: f32) {
  %n = arith.constant 2 : index
  %0:2 = sparse_tensor.push_back inbounds %size, %m, %x, %n : index, memref<?xf32>, f32, index
  %1:2 = sparse_tensor.push_back %size, %m, %x : index, memref<?xf32>, f32
  return
}
// -----
#blocks = #sparse_tensor.encoding<{ map = (i) -> (i floordiv 2 : compressed, i mod 2 : dense) }>
#rows = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j : dense) }>
func.func @reinterpret_map(%t: tensor<8xf32, #blocks>) {
  %0 = sparse_tensor.reinterpret_map %t : tensor<8xf32, #blocks> to tensor<4x2xf32, #rows>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
#jumble = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered)) }>
func.func @reorder_coo(%t: tensor<4x8xf32, #jumble>) {
  %0 = sparse_tensor.reorder_coo quick_sort %t : tensor<4x8xf32, #jumble> to tensor<4x8xf32, #coo>
  return
}
// -----
#part = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(1, 4, ?)>, j) -> (i : dense, j : compressed) }>
func.func @slice(%t: tensor<4x8xf32, #part>) {
  %0 = sparse_tensor.slice.offset %t at 0 : tensor<4x8xf32, #part>
  %1 = sparse_tensor.slice.stride %t at 1 : tensor<4x8xf32, #part>
  return
}
// -----
func.func @sort(%xy: memref<12xindex>, %y: memref<4xf32>) {
  %n = arith.constant 4 : index
  sparse_tensor.sort heap_sort %n, %xy jointly %y {ny = 1 : index, perm_map = affine_map<(i, j) -> (j, i)>} : memref<12xindex> jointly memref<4xf32>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
#jumble = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered)) }>
#rows = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j : dense) }>
#part = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(1, 4, ?)>, j) -> (i : dense, j : compressed) }>
func.func @specifier(%s: !sparse_tensor.storage_specifier<#coo>, %n: index) {
  %0 = sparse_tensor.storage_specifier.init : !sparse_tensor.storage_specifier<#rows>
  %1 = sparse_tensor.storage_specifier.init with %0 : from !sparse_tensor.storage_specifier<#rows> to !sparse_tensor.storage_specifier<#part>
  %2 = sparse_tensor.storage_specifier.get %s pos_mem_sz at 0 : !sparse_tensor.storage_specifier<#jumble>
  %3 = sparse_tensor.storage_specifier.set %s val_mem_sz with %n : !sparse_tensor.storage_specifier<#coo>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @spaces(%t: tensor<4x8xf32, #csr>, %row: !sparse_tensor.iterator<#csr, lvls = 0>) {
  %0 = sparse_tensor.extract_iteration_space %t at %row lvls = 1 : tensor<4x8xf32, #csr>, !sparse_tensor.iterator<#csr, lvls = 0> -> !sparse_tensor.iter_space<#csr, lvls = 1>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @extract_value(%t: tensor<4x8xf32, #csr>, %it: !sparse_tensor.iterator<#csr, lvls = 1>) {
  %0 = sparse_tensor.extract_value %t at %it : tensor<4x8xf32, #csr>, !sparse_tensor.iterator<#csr, lvls = 1>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @iterate(%s: !sparse_tensor.iter_space<#coo, lvls = 0 to 2>, %x: f32) {
  %0 = sparse_tensor.iterate %it in %s at(_, %j) iter_args(%sum = %x) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> -> f32 {
    sparse_tensor.yield %sum : f32
  }
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @plain_loops(%s: !sparse_tensor.iter_space<#list, lvls = 0>) {
  sparse_tensor.iterate %it in %s : !sparse_tensor.iter_space<#list, lvls = 0> {
  }
  sparse_tensor.coiterate (%s) : (!sparse_tensor.iter_space<#list, lvls = 0>)
  case %it {
  }
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @coiterate(%s: !sparse_tensor.iter_space<#list, lvls = 0>, %x: f32) {
  %0 = sparse_tensor.coiterate (%s, %s) at(%i) iter_args(%sum = %x) : (!sparse_tensor.iter_space<#list, lvls = 0>, !sparse_tensor.iter_space<#list, lvls = 0>) -> f32
  case %a, %b {
    sparse_tensor.yield %sum : f32
  }
  case _, %b {
    sparse_tensor.yield %x : f32
  }
  return
}
// -----
func.func private @encodings(
  tensor<2x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (j : compressed(nonunique), i : singleton(soa)), posWidth = 64, explicitVal = 1.0 : f32, implicitVal = -0.0 : f32, }>>,
  tensor<2x8xi8, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4]) }>>,
  tensor<4x6xcomplex<f32>, #sparse_tensor.encoding<{ map = {a, b, c, d}(i = a * 2 + c, j = b * 3 + d) -> (a = i floordiv 2 : dense, b = j floordiv 3 : compressed, c = i mod 2 : dense, d = j mod 3 : dense), implicitVal = #complex.number<:f32 0.0, 0.0> }>>,
  tensor<?x?xf64, #sparse_tensor.encoding<{ map = [c](i, j) -> (c * 3 * i : dense, i : dense, j : compressed) }>>)
