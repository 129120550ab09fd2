#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @f(%p: tensor<2xindex>, %c: tensor<5x2xindex>, %v: tensor<5xf32>) {
  // expected-error @+1 {{the sparse-tensor must have static shape}}
  %0 = sparse_tensor.assemble (%p, %c), %v : (tensor<2xindex>, tensor<5x2xindex>), tensor<5xf32> to tensor<?x8xf32, #coo>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @f(%p: tensor<2xindex>, %c: tensor<5x3xindex>, %v: tensor<5xf32>) {
  // expected-error @+1 {{input/output trailing COO level-ranks don't match}}
  %0 = sparse_tensor.assemble (%p, %c), %v : (tensor<2xindex>, tensor<5x3xindex>), tensor<5xf32> to tensor<4x8xf32, #coo>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @f(%p: tensor<2xindex>, %c: tensor<5x2xindex>, %v: tensor<5xf16>) {
  // expected-error @+1 {{input/output element-types don't match}}
  %0 = sparse_tensor.assemble (%p, %c), %v : (tensor<2xindex>, tensor<5x2xindex>), tensor<5xf16> to tensor<4x8xf32, #coo>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%p: tensor<2xindex>, %c: tensor<5x2xindex>, %v: tensor<5xf32>) {
  // expected-error @+1 {{input/output element-types don't match}}
  %0 = sparse_tensor.assemble (%p, %c), %v : (tensor<2xindex>, tensor<5x2xindex>), tensor<5xf32> to tensor<4x8xf32, #csr>
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @f(%t: tensor<8xf32, #list>, %p: tensor<2xindex>, %c: tensor<5xindex>, %v: tensor<5xf32>) {
  // expected-error @+1 {{output values and return value type mismatch}}
  %0:6 = sparse_tensor.disassemble %t : tensor<8xf32, #list> out_lvls(%p, %c : tensor<2xindex>, tensor<5xindex>) out_vals(%v : tensor<5xf32>) -> (tensor<2xindex>, tensor<5xindex>), tensor<6xf32>, (index, i32), tensor<i64>
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @f(%t: tensor<8xf32, #list>, %p: tensor<2xindex>, %c: tensor<5xindex>, %v: tensor<5xf32>) {
  // expected-error @+1 {{output levels and return levels type mismatch}}
  %0:6 = sparse_tensor.disassemble %t : tensor<8xf32, #list> out_lvls(%p, %c : tensor<2xindex>, tensor<5xindex>) out_vals(%v : tensor<5xf32>) -> (tensor<3xindex>, tensor<5xindex>), tensor<5xf32>, (index, i32), tensor<i64>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @f(%t: tensor<8x8xf32, #coo>, %p: tensor<2xindex>, %c: tensor<5xindex>, %v: tensor<5xf32>) {
  // expected-error @+1 {{input/output trailing COO level-ranks don't match}}
  %0:6 = sparse_tensor.disassemble %t : tensor<8x8xf32, #coo> out_lvls(%p, %c : tensor<2xindex>, tensor<5xindex>) out_vals(%v : tensor<5xf32>) -> (tensor<2xindex>, tensor<5xindex>), tensor<5xf32>, (index, i32), tensor<i64>
  return
}
// -----
#jumble = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered)) }>
func.func @f(%t: tensor<8x8xf32, #jumble>, %p: tensor<2xindex>, %c: tensor<5xindex>, %v: tensor<5xf32>) {
  // expected-error @+1 {{input/output trailing COO level-ranks don't match}}
  %0:6 = sparse_tensor.disassemble %t : tensor<8x8xf32, #jumble> out_lvls(%p, %c : tensor<2xindex>, tensor<5xindex>) out_vals(%v : tensor<5xf32>) -> (tensor<2xindex>, tensor<5xindex>), tensor<5xf32>, (index, i32), tensor<i64>
  return
}
// -----
func.func @f(%x: f32, %y: i32) {
  // expected-error @+1 {{overlap region must have exactly 2 arguments}}
  %0 = sparse_tensor.binary %x, %y : f32, i32 to f32
    overlap = {
    ^bb0(%a: f32):
      sparse_tensor.yield %a : f32
    }
    left = identity
    right = {}
  return
}
// -----
func.func @f(%x: f32, %y: i32) {
  // expected-error @+1 {{overlap region argument 2 type mismatch}}
  %0 = sparse_tensor.binary %x, %y : f32, i32 to f32
    overlap = {
    ^bb0(%a: f32, %b: i8):
      sparse_tensor.yield %a : f32
    }
    left = identity
    right = {}
  return
}
// -----
func.func @f(%x: f32, %y: i32) {
  // expected-error @+1 {{overlap region yield type mismatch}}
  %0 = sparse_tensor.binary %x, %y : f32, i32 to f32
    overlap = {
    ^bb0(%a: f32, %b: i32):
      sparse_tensor.yield %b : i32
    }
    left = identity
    right = {}
  return
}
// -----
func.func @f(%x: f32, %y: i32) {
  // expected-error @+1 {{overlap region must end with sparse_tensor.yield}}
  %0 = sparse_tensor.binary %x, %y : f32, i32 to f32
    overlap = {
    ^bb0(%a: f32, %b: i32):
      func.return
    }
    left = identity
    right = {}
  return
}
// -----
func.func @f(%x: f32, %y: i32) {
  // expected-error @+1 {{right=identity requires second argument to have the same type as the output}}
  %0 = sparse_tensor.binary %x, %y : f32, i32 to f32
    overlap = {
    ^bb0(%a: f32, %b: i32):
      sparse_tensor.yield %a : f32
    }
    left = identity
    right = identity
  return
}
// -----
func.func @f(%x: f32) {
  %one = arith.constant 1.0 : f32
  // expected-error @+1 {{absent region cannot yield linalg argument}}
  %0 = sparse_tensor.unary %x : f32 to f32
    present = {}
    absent = {
      sparse_tensor.yield %x : f32
    }
  return
}
// -----
func.func @f(%x: f32) {
  %one = arith.negf %x : f32
  // expected-error @+1 {{absent region cannot yield locally computed value}}
  %0 = sparse_tensor.unary %x : f32 to f32
    present = {}
    absent = {
      sparse_tensor.yield %one : f32
    }
  return
}
// -----
func.func @f(%x: f32) {
  // expected-error @+1 {{reduce region must have exactly 2 arguments}}
  %0 = sparse_tensor.reduce %x, %x, %x : f32 {
  ^bb0(%a: f32):
    sparse_tensor.yield %a : f32
  }
  return
}
// -----
func.func @f(%x: f32, %keep: i1) {
  // expected-error @+1 {{select region yield type mismatch}}
  %0 = sparse_tensor.select %x : f32 {
  ^bb0(%a: f32):
    sparse_tensor.yield %a : f32
  }
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%t: tensor<4x8xf32, #csr>, %x: f32) {
  // expected-error @+1 {{Level traverse order does not match tensor's level rank}}
  %0 = sparse_tensor.foreach in %t init(%x) {order = affine_map<(i) -> (i)>} : tensor<4x8xf32, #csr>, f32 -> f32 do {
  ^bb0(%i: index, %j: index, %v: f32, %sum: f32):
    sparse_tensor.yield %sum : f32
  }
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%t: tensor<4x8xf32, #csr>, %x: f32) {
  // expected-error @+1 {{Unmatched number of arguments in the block}}
  %0 = sparse_tensor.foreach in %t init(%x) {order = affine_map<(i, j) -> (j, i)>} : tensor<4x8xf32, #csr>, f32 -> f32 do {
  ^bb0(%i: index, %v: f32, %sum: f32):
    sparse_tensor.yield %sum : f32
  }
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%t: tensor<4x8xf32, #csr>, %x: f32) {
  // expected-error @+1 {{Mismatch in types of init arguments and results}}
  %0 = sparse_tensor.foreach in %t init(%x) {order = affine_map<(i, j) -> (j, i)>} : tensor<4x8xf32, #csr>, f32 -> f16 do {
  ^bb0(%i: index, %j: index, %v: f32, %sum: f32):
    sparse_tensor.yield %sum : f32
  }
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%t: tensor<4x8xf32, #csr>, %x: f32) {
  // expected-error @+1 {{Mismatch in types of yield values and results}}
  %0 = sparse_tensor.foreach in %t init(%x) {order = affine_map<(i, j) -> (j, i)>} : tensor<4x8xf32, #csr>, f32 -> f32 do {
  ^bb0(%i: index, %j: index, %v: f32, %sum: f32):
    sparse_tensor.yield %i : index
  }
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%t: tensor<4x8xf32, #csr>, %x: f32) {
  // expected-error @+1 {{Expecting Index type for argument at index 1}}
  %0 = sparse_tensor.foreach in %t init(%x) {order = affine_map<(i, j) -> (j, i)>} : tensor<4x8xf32, #csr>, f32 -> f32 do {
  ^bb0(%i: index, %j: i32, %v: f32, %sum: f32):
    sparse_tensor.yield %sum : f32
  }
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%t: tensor<4x8xf32, #csr>, %x: f32) {
  // expected-error @+1 {{Unmatched element type between input tensor and block argument, expected:f32, got: f16}}
  %0 = sparse_tensor.foreach in %t init(%x) {order = affine_map<(i, j) -> (j, i)>} : tensor<4x8xf32, #csr>, f32 -> f32 do {
  ^bb0(%i: index, %j: index, %v: f16, %sum: f32):
    sparse_tensor.yield %sum : f32
  }
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%t: tensor<4x8xf32, #csr>, %i: index) {
  %v, %f, %a, %n = sparse_tensor.expand %t : tensor<4x8xf32, #csr> to memref<?xf32>, memref<?xi1>, memref<?xindex>
  // expected-error @+1 {{incorrect number of coordinates}}
  %0 = sparse_tensor.compress %v, %f, %a, %n into %t[] : memref<?xf32>, memref<?xi1>, memref<?xindex>, tensor<4x8xf32, #csr>
  %1 = sparse_tensor.load %0 hasInserts : tensor<4x8xf32, #csr>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%a: tensor<4x8xf32, #csr>, %b: tensor<2x8xf32>) {
  // expected-error @+1 {{Concat-dimension is out of bounds for dimension-rank (2 >= 2)}}
  %0 = sparse_tensor.concatenate %a, %b {dimension = 2 : index} : tensor<4x8xf32, #csr>, tensor<2x8xf32> to tensor<6x?xf32>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%a: tensor<4x8xf32, #csr>, %b: tensor<?x8xf32>) {
  // expected-error @+1 {{Input tensor $1 has dynamic shape}}
  %0 = sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<4x8xf32, #csr>, tensor<?x8xf32> to tensor<6x?xf32>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%a: tensor<4x8xf32, #csr>, %b: tensor<2xf32>) {
  // expected-error @+1 {{Input tensor $1 has a different rank (rank=1) from the output tensor (rank=2).}}
  %0 = sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<4x8xf32, #csr>, tensor<2xf32> to tensor<6x?xf32>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%a: tensor<4x8xf32, #csr>, %b: tensor<2x8xf32>) {
  // expected-error @+1 {{The concatenation dimension of the output tensor should be the sum of all the concatenation dimensions of the input tensors.}}
  %0 = sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<4x8xf32, #csr>, tensor<2x8xf32> to tensor<7x?xf32>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%a: tensor<4x8xf32, #csr>, %b: tensor<2x9xf32>) {
  // expected-error @+1 {{All dimensions (expect for the concatenating one) should be equal.}}
  %0 = sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<4x8xf32, #csr>, tensor<2x9xf32> to tensor<6x?xf32>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%a: tensor<4xf32>) {
  // expected-error @+1 {{unexpected conversion mismatch in rank}}
  %0 = sparse_tensor.convert %a : tensor<4xf32> to tensor<?x8xf64, #csr>
  return
}
// -----
#part = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(1, 4, ?)>, j) -> (i : dense, j : compressed) }>
func.func @f(%a: tensor<4x8xf32>) {
  // expected-error @+1 {{cannot convert to a sparse tensor slice}}
  %0 = sparse_tensor.convert %a : tensor<4x8xf32> to tensor<?x8xf64, #part>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%a: tensor<4x8xf32>) {
  // expected-error @+1 {{unexpected conversion mismatch in dimension 1}}
  %0 = sparse_tensor.convert %a : tensor<4x8xf32> to tensor<?x9xf64, #csr>
  return
}
// -----
#batched = #sparse_tensor.encoding<{ map = (b, i) -> (b : batch, i : loose_compressed), posWidth = 8 }>
func.func @f(%t: tensor<3x8xf32, #batched>) {
  // expected-error @+1 {{requested level is out of bounds}}
  %0 = sparse_tensor.positions %t {level = 2 : index} : tensor<3x8xf32, #batched> to memref<3x?xi8>
  return
}
// -----
#batched = #sparse_tensor.encoding<{ map = (b, i) -> (b : batch, i : loose_compressed), posWidth = 8 }>
func.func @f(%t: tensor<3x8xf32, #batched>) {
  // expected-error @+1 {{unexpected type for positions}}
  %0 = sparse_tensor.positions %t {level = 1 : index} : tensor<3x8xf32, #batched> to memref<3x?xindex>
  return
}
// -----
#batched = #sparse_tensor.encoding<{ map = (b, i) -> (b : batch, i : loose_compressed), posWidth = 8 }>
func.func @f(%t: tensor<3x8xf32, #batched>) {
  // expected-error @+2 {{inferred type(s) 'memref<3x?xi8>' are incompatible with return type(s) of operation 'memref<?x?xi8>'}}
  // expected-error @+1 {{failed to infer returned types}}
  %0 = sparse_tensor.positions %t {level = 1 : index} : tensor<3x8xf32, #batched> to memref<?x?xi8>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @f(%t: tensor<4x8xf32, #coo>) {
  // expected-error @+1 {{unexpected type for coordinates}}
  %0 = sparse_tensor.coordinates %t {level = 1 : index} : tensor<4x8xf32, #coo> to memref<?xi32, strided<[?], offset: ?>>
  return
}
// -----
#rows = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j : dense) }>
func.func @f(%t: tensor<4x8xf32, #rows>) {
  // expected-error @+1 {{expected sparse tensor with a COO region}}
  %0 = sparse_tensor.coordinates_buffer %t : tensor<4x8xf32, #rows> to memref<?xindex>
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @f(%t: tensor<8xf32, #list>) {
  // expected-error @+1 {{unexpected mismatch in element types}}
  %0 = sparse_tensor.values %t : tensor<8xf32, #list> to memref<?xf16>
  return
}
// -----
#blocks = #sparse_tensor.encoding<{ map = (i) -> (i floordiv 2 : compressed, i mod 2 : dense) }>
func.func @f(%i: index) {
  // expected-error @+1 {{Coordinate rank mismatch with encoding}}
  %0:2 = sparse_tensor.crd_translate lvl_to_dim [%i] as #blocks : index, index
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%t: tensor<4x8xf32, #csr>) {
  %one = arith.constant 2 : index
  // expected-error @+1 {{Level index exceeds the rank of the input sparse tensor}}
  %0 = sparse_tensor.lvl %t, %one : tensor<4x8xf32, #csr>
  return
}
// -----
func.func @f(%size: index, %m: memref<?xf32>, %x: f32) {
  %n = arith.constant 0 : index
  // expected-error @+1 {{n must be not less than 1}}
  %0:2 = sparse_tensor.push_back inbounds %size, %m, %x, %n : index, memref<?xf32>, f32, index
  %1:2 = sparse_tensor.push_back %size, %m, %x : index, memref<?xf32>, f32
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
#blocks = #sparse_tensor.encoding<{ map = (i) -> (i floordiv 2 : compressed, i mod 2 : dense) }>
func.func @f(%t: tensor<8xf32, #blocks>) {
  // expected-error @+1 {{Level rank mismatch between source/dest tensors}}
  %0 = sparse_tensor.reinterpret_map %t : tensor<8xf32, #blocks> to tensor<8xf32, #list>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
#blocks = #sparse_tensor.encoding<{ map = (i) -> (i floordiv 2 : compressed, i mod 2 : dense) }>
func.func @f(%t: tensor<8xf32, #blocks>) {
  // expected-error @+1 {{Level type mismatch between source/dest tensors}}
  %0 = sparse_tensor.reinterpret_map %t : tensor<8xf32, #blocks> to tensor<4x2xf32, #coo>
  return
}
// -----
#blocks = #sparse_tensor.encoding<{ map = (i) -> (i floordiv 2 : compressed, i mod 2 : dense) }>
#rows = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j : dense) }>
func.func @f(%t: tensor<8xf32, #blocks>) {
  // expected-error @+1 {{Element type mismatch between source/dest tensors}}
  %0 = sparse_tensor.reinterpret_map %t : tensor<8xf32, #blocks> to tensor<4x2xf16, #rows>
  return
}
// -----
#blocks = #sparse_tensor.encoding<{ map = (i) -> (i floordiv 2 : compressed, i mod 2 : dense) }>
#rows = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j : dense) }>
func.func @f(%t: tensor<8xf32, #blocks>) {
  // expected-error @+1 {{Level size mismatch between source/dest tensors}}
  %0 = sparse_tensor.reinterpret_map %t : tensor<8xf32, #blocks> to tensor<4x3xf32, #rows>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
#jumble = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered)) }>
func.func @f(%t: tensor<4x8xf32, #jumble>) {
  // expected-error @+1 {{Expected COO sparse tensors only}}
  %0 = sparse_tensor.reorder_coo quick_sort %t : tensor<4x8xf32, #jumble> to tensor<4x8xf32, #csr>
  return
}
// -----
#jumble = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered)) }>
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @f(%t: tensor<4x8xf32, #jumble>) {
  // expected-error @+1 {{Unmatched dim2lvl map between input and result COO}}
  %0 = sparse_tensor.reorder_coo quick_sort %t : tensor<4x8xf32, #jumble> to tensor<8xf32, #list>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
#jumble = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered)) }>
func.func @f(%t: tensor<4x8xf32, #jumble>) {
  // expected-error @+1 {{Unmatched storage format between input and result COO}}
  %0 = sparse_tensor.reorder_coo quick_sort %t : tensor<4x8xf32, #jumble> to tensor<4x8xf16, #coo>
  return
}
// -----
#part = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(1, 4, ?)>, j) -> (i : dense, j : compressed) }>
func.func @f(%t: tensor<4x8xf32, #part>) {
  // expected-error @+1 {{requested dimension out of bound}}
  %0 = sparse_tensor.slice.offset %t at -1 : tensor<4x8xf32, #part>
  %1 = sparse_tensor.slice.stride %t at 1 : tensor<4x8xf32, #part>
  return
}
// -----
#part = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(1, 4, ?)>, j) -> (i : dense, j : compressed) }>
func.func @f(%t: tensor<4x8xf32, #part>) {
  %0 = sparse_tensor.slice.offset %t at 0 : tensor<4x8xf32, #part>
  // expected-error @+1 {{requested dimension out of bound}}
  %1 = sparse_tensor.slice.stride %t at 2 : tensor<4x8xf32, #part>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%t: tensor<4x8xf32, #csr>) {
  // expected-error @+1 {{operand #0 must be sparse tensor slice of any type values, but got 'tensor<4x8xf32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed), crdWidth = 32 }>>'}}
  %0 = sparse_tensor.slice.offset %t at 0 : tensor<4x8xf32, #csr>
  %1 = sparse_tensor.slice.stride %t at 1 : tensor<4x8xf32, #csr>
  return
}
// -----
func.func @f(%xy: memref<12xindex>, %y: memref<4xf32>) {
  %n = arith.constant 4 : index
  // expected-error @+1 {{Expected rank(perm_map) > 1, got 0}}
  sparse_tensor.sort heap_sort %n, %xy jointly %y {ny = 1 : index, perm_map = affine_map<() -> ()>} : memref<12xindex> jointly memref<4xf32>
  return
}
// -----
func.func @f(%xy: memref<12xindex>, %y: memref<4xf32>) {
  %n = arith.constant 4 : index
  // expected-error @+1 {{Expected a permutation map, got (d0, d1) -> (d1, d1)}}
  sparse_tensor.sort heap_sort %n, %xy jointly %y {ny = 1 : index, perm_map = affine_map<(i, j) -> (j, j)>} : memref<12xindex> jointly memref<4xf32>
  return
}
// -----
func.func @f(%xy: memref<11xindex>, %y: memref<4xf32>) {
  %n = arith.constant 4 : index
  // expected-error @+1 {{Expected dimension(xy) >= n * (rank(perm_map) + ny) got 11 < 12}}
  sparse_tensor.sort heap_sort %n, %xy jointly %y {ny = 1 : index, perm_map = affine_map<(i, j) -> (j, i)>} : memref<11xindex> jointly memref<4xf32>
  return
}
// -----
func.func @f(%xy: memref<12xindex>, %y: memref<3xf32>) {
  %n = arith.constant 4 : index
  // expected-error @+1 {{Expected dimension(y) >= n got 3 < 4}}
  sparse_tensor.sort heap_sort %n, %xy jointly %y {ny = 1 : index, perm_map = affine_map<(i, j) -> (j, i)>} : memref<12xindex> jointly memref<3xf32>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
#jumble = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered)) }>
#rows = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j : dense) }>
#part = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(1, 4, ?)>, j) -> (i : dense, j : compressed) }>
func.func @f(%s: !sparse_tensor.storage_specifier<#coo>, %n: index) {
  %0 = sparse_tensor.storage_specifier.init : !sparse_tensor.storage_specifier<#rows>
  %1 = sparse_tensor.storage_specifier.init with %0 : from !sparse_tensor.storage_specifier<#rows> to !sparse_tensor.storage_specifier<#part>
  %2 = sparse_tensor.storage_specifier.get %s pos_mem_sz at 0 : !sparse_tensor.storage_specifier<#jumble>
  // expected-error @+1 {{redundant level argument for querying value memory size}}
  %3 = sparse_tensor.storage_specifier.set %s val_mem_sz at 0 with %n : !sparse_tensor.storage_specifier<#coo>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
#jumble = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered)) }>
#rows = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j : dense) }>
#part = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(1, 4, ?)>, j) -> (i : dense, j : compressed) }>
func.func @f(%s: !sparse_tensor.storage_specifier<#coo>, %n: index) {
  %0 = sparse_tensor.storage_specifier.init : !sparse_tensor.storage_specifier<#rows>
  %1 = sparse_tensor.storage_specifier.init with %0 : from !sparse_tensor.storage_specifier<#rows> to !sparse_tensor.storage_specifier<#part>
  // expected-error @+1 {{requested slice data on non-slice tensor}}
  %2 = sparse_tensor.storage_specifier.get %s dim_offset at 0 : !sparse_tensor.storage_specifier<#jumble>
  %3 = sparse_tensor.storage_specifier.set %s val_mem_sz with %n : !sparse_tensor.storage_specifier<#coo>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
#jumble = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered)) }>
#rows = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j : dense) }>
#part = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(1, 4, ?)>, j) -> (i : dense, j : compressed) }>
func.func @f(%s: !sparse_tensor.storage_specifier<#coo>, %n: index) {
  %0 = sparse_tensor.storage_specifier.init : !sparse_tensor.storage_specifier<#rows>
  %1 = sparse_tensor.storage_specifier.init with %0 : from !sparse_tensor.storage_specifier<#rows> to !sparse_tensor.storage_specifier<#part>
  // expected-error @+1 {{missing level argument}}
  %2 = sparse_tensor.storage_specifier.get %s pos_mem_sz : !sparse_tensor.storage_specifier<#jumble>
  %3 = sparse_tensor.storage_specifier.set %s val_mem_sz with %n : !sparse_tensor.storage_specifier<#coo>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
#jumble = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered)) }>
#rows = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j : dense) }>
#part = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(1, 4, ?)>, j) -> (i : dense, j : compressed) }>
func.func @f(%s: !sparse_tensor.storage_specifier<#coo>, %n: index) {
  %0 = sparse_tensor.storage_specifier.init : !sparse_tensor.storage_specifier<#rows>
  %1 = sparse_tensor.storage_specifier.init with %0 : from !sparse_tensor.storage_specifier<#rows> to !sparse_tensor.storage_specifier<#part>
  // expected-error @+1 {{requested level is out of bounds}}
  %2 = sparse_tensor.storage_specifier.get %s pos_mem_sz at 2 : !sparse_tensor.storage_specifier<#jumble>
  %3 = sparse_tensor.storage_specifier.set %s val_mem_sz with %n : !sparse_tensor.storage_specifier<#coo>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
#jumble = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered)) }>
#rows = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j : dense) }>
#part = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(1, 4, ?)>, j) -> (i : dense, j : compressed) }>
func.func @f(%s: !sparse_tensor.storage_specifier<#coo>, %n: index) {
  %0 = sparse_tensor.storage_specifier.init : !sparse_tensor.storage_specifier<#rows>
  %1 = sparse_tensor.storage_specifier.init with %0 : from !sparse_tensor.storage_specifier<#rows> to !sparse_tensor.storage_specifier<#part>
  // expected-error @+1 {{requested position memory size on a singleton level}}
  %2 = sparse_tensor.storage_specifier.get %s pos_mem_sz at 1 : !sparse_tensor.storage_specifier<#jumble>
  %3 = sparse_tensor.storage_specifier.set %s val_mem_sz with %n : !sparse_tensor.storage_specifier<#coo>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%t: tensor<4x8xf32, #csr>, %row: !sparse_tensor.iterator<#csr, lvls = 0>) {
  // expected-error @+1 {{parent iterator should be specified iff level lower bound equals 0}}
  %0 = sparse_tensor.extract_iteration_space %t at %row lvls = 0 : tensor<4x8xf32, #csr>, !sparse_tensor.iterator<#csr, lvls = 0> -> !sparse_tensor.iter_space<#csr, lvls = 1>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @f(%t: tensor<4x8xf32, #csr>, %row: !sparse_tensor.iterator<#coo, lvls = 0>) {
  // expected-error @+1 {{mismatch in parent iterator encoding and iteration space encoding.}}
  %0 = sparse_tensor.extract_iteration_space %t at %row lvls = 1 : tensor<4x8xf32, #csr>, !sparse_tensor.iterator<#coo, lvls = 0> -> !sparse_tensor.iter_space<#csr, lvls = 1>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%t: tensor<4x8xf32, #csr>, %row: !sparse_tensor.iterator<#csr, lvls = 1>) {
  // expected-error @+1 {{parent iterator should be used to extract an iteration space from a consecutive level.}}
  %0 = sparse_tensor.extract_iteration_space %t at %row lvls = 1 : tensor<4x8xf32, #csr>, !sparse_tensor.iterator<#csr, lvls = 1> -> !sparse_tensor.iter_space<#csr, lvls = 1>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%t: tensor<4x8xf32, #csr>, %row: !sparse_tensor.iterator<#csr, lvls = 0>) {
  // expected-error @+1 {{expect larger level upper bound than lower bound}}
  %0 = sparse_tensor.extract_iteration_space %t at %row lvls = 1 to 1 : tensor<4x8xf32, #csr>, !sparse_tensor.iterator<#csr, lvls = 0> -> !sparse_tensor.iter_space<#csr, lvls = 1>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @f(%t: tensor<4x8xf32, #csr>, %it: !sparse_tensor.iterator<#coo, lvls = 1>) {
  // expected-error @+1 {{mismatch in tensor encoding and iterator encoding.}}
  %0 = sparse_tensor.extract_value %t at %it : tensor<4x8xf32, #csr>, !sparse_tensor.iterator<#coo, lvls = 1>
  return
}
// -----
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), crdWidth = 32 }>
func.func @f(%t: tensor<4x8xf32, #csr>, %it: !sparse_tensor.iterator<#csr, lvls = 0>) {
  // expected-error @+1 {{must use last-level iterator to extract values.}}
  %0 = sparse_tensor.extract_value %t at %it : tensor<4x8xf32, #csr>, !sparse_tensor.iterator<#csr, lvls = 0>
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @f(%s: !sparse_tensor.iter_space<#coo, lvls = 0 to 2>, %x: f32) {
  // expected-error @+1 {{required out-of-bound coordinates}}
  %0 = sparse_tensor.iterate %it in %s at(_, _, %j) iter_args(%sum = %x) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> -> f32 {
    sparse_tensor.yield %sum : f32
  }
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @f(%s: !sparse_tensor.iter_space<#coo, lvls = 0 to 2>, %x: f32) {
  // expected-error @+1 {{0-th region iter_arg and 0-th yielded value have different type: 'f32' != 'index'}}
  %0 = sparse_tensor.iterate %it in %s at(_, %j) iter_args(%sum = %x) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> -> f32 {
    sparse_tensor.yield %j : index
  }
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @f(%s: !sparse_tensor.iter_space<#coo, lvls = 0 to 2>, %x: f32) {
  // expected-error @+1 {{number mismatch between iter args and results.}}
  %0 = sparse_tensor.iterate %it in %s at(_, %j) iter_args(%sum = %x) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> -> f32 {
    
  }
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @f(%s: !sparse_tensor.iter_space<#coo, lvls = 0 to 2>, %x: f32) {
  // expected-error @+1 {{mismatch in number of sparse iterators and sparse spaces}}
  %0 = sparse_tensor.iterate %it, %other in %s at(_, %j) iter_args(%sum = %x) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> -> f32 {
    sparse_tensor.yield %sum : f32
  }
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @f(%s: !sparse_tensor.iter_space<#coo, lvls = 0 to 2>, %x: f32) {
  // expected-error @+1 {{mismatch in number of iteration arguments and return values}}
  %0 = sparse_tensor.iterate %it in %s at(_, %j) iter_args(%sum = %x) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> -> (f32, f32) {
    sparse_tensor.yield %sum : f32
  }
  return
}
// -----
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>
func.func @f(%s: !sparse_tensor.iter_space<#coo, lvls = 0 to 2>, %x: f32) {
  // expected-error @+2 {{expected SSA operand}}
  // expected-error @+1 {{expecting SSA value or "_" for level coordinates}}
  %0 = sparse_tensor.iterate %it in %s at(_, 1) iter_args(%sum = %x) : !sparse_tensor.iter_space<#coo, lvls = 0 to 2> -> f32 {
    sparse_tensor.yield %sum : f32
  }
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @f(%s: !sparse_tensor.iter_space<#list, lvls = 0>, %x: f32) {
  // expected-error @+1 {{required out-of-bound coordinates}}
  %0 = sparse_tensor.coiterate (%s, %s) at(_, %i) iter_args(%sum = %x) : (!sparse_tensor.iter_space<#list, lvls = 0>, !sparse_tensor.iter_space<#list, lvls = 0>) -> f32
  case %a, %b {
    sparse_tensor.yield %sum : f32
  }
  case _, %b {
    sparse_tensor.yield %x : f32
  }
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @f(%s: !sparse_tensor.iter_space<#list, lvls = 0>, %x: f32) {
  // expected-error @+1 {{contains duplicated cases.}}
  %0 = sparse_tensor.coiterate (%s, %s) at(%i) iter_args(%sum = %x) : (!sparse_tensor.iter_space<#list, lvls = 0>, !sparse_tensor.iter_space<#list, lvls = 0>) -> f32
  case %a, %b {
    sparse_tensor.yield %sum : f32
  }
  case %a, %b {
    sparse_tensor.yield %x : f32
  }
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @f(%s: !sparse_tensor.iter_space<#list, lvls = 0>, %x: f32) {
  // expected-error @+1 {{types mismatch between 0th yield value and defined value on 1th region}}
  %0 = sparse_tensor.coiterate (%s, %s) at(%i) iter_args(%sum = %x) : (!sparse_tensor.iter_space<#list, lvls = 0>, !sparse_tensor.iter_space<#list, lvls = 0>) -> f32
  case %a, %b {
    sparse_tensor.yield %sum : f32
  }
  case _, %b {
    sparse_tensor.yield %i : index
  }
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @f(%s: !sparse_tensor.iter_space<#list, lvls = 0>, %x: f32) {
  // expected-error @+1 {{number mismatch between iter args and results on 1th region}}
  %0 = sparse_tensor.coiterate (%s, %s) at(%i) iter_args(%sum = %x) : (!sparse_tensor.iter_space<#list, lvls = 0>, !sparse_tensor.iter_space<#list, lvls = 0>) -> f32
  case %a, %b {
    sparse_tensor.yield %sum : f32
  }
  case _, %b {
    
  }
  return
}
// -----
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
func.func @f(%s: !sparse_tensor.iter_space<#list, lvls = 0>, %x: f32) {
  // expected-error @+1 {{parsed more value than expected.}}
  %0 = sparse_tensor.coiterate (%s, %s) at(%i) iter_args(%sum = %x) : (!sparse_tensor.iter_space<#list, lvls = 0>, !sparse_tensor.iter_space<#list, lvls = 0>) -> f32
  case %a, %b {
    sparse_tensor.yield %sum : f32
  }
  case _, _, %b {
    sparse_tensor.yield %x : f32
  }
  return
}
// -----
// expected-error @+1 {{expected a non-empty array for lvlTypes}}
#a = #sparse_tensor.encoding<{  }>
// -----
// expected-error @+1 {{unexpected key: size}}
#a = #sparse_tensor.encoding<{ size = 1 }>
// -----
// expected-error @+1 {{expected an integral position bitwidth}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : compressed), posWidth = "a" }>
// -----
// expected-error @+1 {{expected an integral index bitwidth}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : compressed), crdWidth = 1.0 }>
// -----
// expected-error @+1 {{unexpected position bitwidth: 7}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : compressed), posWidth = 7 }>
// -----
// expected-error @+1 {{unexpected coordinate bitwidth: 128}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : compressed), crdWidth = 128 }>
// -----
// expected-error @+1 {{expected a numeric value for explicitVal}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : compressed), explicitVal = "a" }>
// -----
// expected-error @+1 {{redefinition of identifier 'i'}}
#a = #sparse_tensor.encoding<{ map = (i, i) -> (i : dense) }>
// -----
// expected-error @+1 {{expected bare identifier}}
#a = #sparse_tensor.encoding<{ map = (1) -> (i : dense) }>
// -----
// expected-error @+1 {{use of undeclared identifier}}
#a = #sparse_tensor.encoding<{ map = (i) -> (k : dense) }>
// -----
// expected-error @+1 {{expected valid level format (e.g. dense, compressed or singleton)}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : 1) }>
// -----
// expected-error @+1 {{unknown level format: hashed}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : hashed) }>
// -----
// expected-error @+1 {{invalid level type: level format doesn't support the properties}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : dense(soa)) }>
// -----
// expected-error @+1 {{unknown level property: odd}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : compressed(odd)) }>
// -----
// expected-error @+1 {{expected valid level property (e.g. nonordered, nonunique or high)}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : compressed(1)) }>
// -----
// expected-error @+1 {{SoA is only applicable to singleton lvlTypes.}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : compressed(soa)) }>
// -----
// expected-error @+1 {{expected compressed or loose_compressed level before singleton level}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : singleton) }>
// -----
// expected-error @+1 {{expected all singleton lvlTypes stored in the same memory layout (SoA vs AoS).}}
#a = #sparse_tensor.encoding<{ map = (i, j, k) -> (i : compressed, j : singleton(soa), k : singleton) }>
// -----
// expected-error @+1 {{Batch lvlType can only be leading levels.}}
#a = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : batch) }>
// -----
// expected-error @+1 {{expected exactly 2 structured sizes}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : structured) }>
// -----
// expected-error @+1 {{expected n <= m in n_out_of_m}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : structured[4, 2]) }>
// -----
// expected-error @+1 {{expected structured size to be >= 0}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : structured[-1, 2]) }>
// -----
// expected-error @+1 {{expected valid integer for structured size}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : structured[n]) }>
// -----
// expected-error @+1 {{expected n_out_of_m to be the last level type}}
#a = #sparse_tensor.encoding<{ map = (i, j) -> (i : structured[2, 4], j : dense) }>
// -----
// expected-error @+1 {{expected all dense lvlTypes before a n_out_of_m level}}
#a = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j : structured[2, 4]) }>
// -----
// expected-error @+1 {{expected 1xm block structure for n_out_of_m level}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i : dense, i : structured[2, 4]) }>
// -----
// expected-error @+1 {{expected coeffiencts of Affine expressions to be equal to m of n_out_of_m level}}
#a = #sparse_tensor.encoding<{ map = (i) -> (i floordiv 2 : dense, i mod 2 : structured[2, 4]) }>
// -----
// expected-error @+1 {{expected only one blocked level with the same coefficients}}
#a = #sparse_tensor.encoding<{ map = (i, j) -> (i floordiv 2 : dense, j floordiv 4 : dense, i mod 2 : dense, j mod 4 : structured[2, 4]) }>
// -----
// expected-error @+1 {{failed to infer lvlToDim from dimToLvl}}
#a = #sparse_tensor.encoding<{ map = (i, j) -> (i + j : dense, j : dense) }>
// -----
// expected-error @+1 {{expected lvlToDim to be an inverse of dimToLvl}}
#a = #sparse_tensor.encoding<{ map = {a, b}(i = b, j = a) -> (a = i : dense, b = j : dense) }>
// -----
// expected-error @+1 {{Level-variable ordering mismatch. The variable 'b' was forward-declared as the 1st level; but is bound by the 0th specification.}}
#a = #sparse_tensor.encoding<{ map = {a, b}(i, j) -> (b = i : dense, a = j : dense) }>
// -----
// expected-error @+1 {{Level-rank mismatch between forward-declarations and specifiers. Declared 2 level-variables; but got 1 level-specifiers.}}
#a = #sparse_tensor.encoding<{ map = {a, b}(i) -> (a = i : dense) }>
// -----
// expected-error @+1 {{use of undeclared identifier 'i'}}
#a = #sparse_tensor.encoding<{ map = {a}(i) -> (i = i : dense) }>
// -----
// expected-error @+1 {{unexpected dimToLvl mapping from 2 to 1}}
#a = #sparse_tensor.encoding<{ map = [s](i, j) -> (i : dense) }>
// -----
// expected-error @+1 {{expected SparseTensorDimSliceAttr}}
#a = #sparse_tensor.encoding<{ map = (i : 1) -> (i : dense) }>
// -----
// expected-error @+1 {{expect positive value or ? for slice offset/size/stride}}
#a = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(-1, 1, 1)>) -> (i : dense) }>
// -----
// expected-error @+1 {{expect positive value or ? for slice size}}
#a = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(0, 0, 1)>) -> (i : dense) }>
// -----
// expected-error @+1 {{dimSlices expected dimension-rank to match level-rank: 1 != 2}}
#a = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(0, 2, 1)>) -> (i floordiv 2 : dense, i mod 2 : dense) }>
// -----
// expected-error @+1 {{expected non-scalar sparse tensor}}
func.func private @f(tensor<f32, #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>>)
// -----
// expected-error @+1 {{dimension-rank mismatch between encoding and tensor shape: 1 != 2}}
func.func private @f(tensor<2x2xf32, #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>>)
// -----
// expected-error @+1 {{explicit value type mismatch between encoding and tensor element type: 'i32' != 'f32'}}
func.func private @f(tensor<2xf32, #sparse_tensor.encoding<{ map = (i) -> (i : compressed), explicitVal = 1 : i32 }>>)
// -----
// expected-error @+1 {{implicit value must be zero}}
func.func private @f(tensor<2xi32, #sparse_tensor.encoding<{ map = (i) -> (i : compressed), implicitVal = 1 : i32 }>>)
