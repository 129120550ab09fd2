// expected-error @below {{'shard.grid' op rank of grid is expected to be a positive integer}}
shard.grid @g(shape = [])

// -----

// expected-error @below {{custom op 'shard.grid' Failed parsing dimension list. Did you mean an empty list? It must be denoted by "[]".}}
shard.grid @g(shape = )

// -----

// expected-error @below {{expected ']'}}
// expected-error @below {{custom op 'shard.grid' Failed parsing dimension list.}}
shard.grid @g(shape = [2])

// -----

// expected-error @below {{'shard.grid' op dimension size of a grid is expected to be non-negative or dynamic}}
"shard.grid"() <{sym_name = "g", shape = array<i64: -2>}> : () -> ()

// -----

shard.grid @g(shape = ?)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{sharded dims offsets are not allowed for device grids with dynamic shape.}}
  %0 = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 1, 2] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = ?)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Dimension size mismatch for result axis 0. Expected dynamic, but got 4.}}
  %0 = shard.all_gather %t on @g grid_axes = [0] gather_axis = 0 : tensor<4x6xf32> -> tensor<4x6xf32>
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{grid axis is expected to be non-negative}}
  %0 = shard.sharding @g split_axes = [[-1]] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{grid axis duplicated}}
  %0 = shard.sharding @g split_axes = [[0], [0]] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{halo sizes must be specified for all split axes.}}
  %0 = shard.sharding @g split_axes = [[0]] halo_sizes = [1] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{'shard.sharding' op halo sizes and shard offsets are mutually exclusive}}
  %0 = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 1] sharded_dims_offsets = [0, 1, 2] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{sharded dims offsets has wrong size.}}
  %0 = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 1] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{sharded dims offsets must be non-decreasing.}}
  %0 = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [2, %n, 1] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Undefined required grid symbol "f".}}
  %0 = shard.process_linear_index on @f : index
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Unexpected number of results 1. Expected 2.}}
  %0 = shard.grid_shape @g : index
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Grid axes contains duplicate elements.}}
  %0:2 = shard.process_multi_index on @g axes = [1, 1] : index, index
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{0-based grid axis index 2 is out of bounds. The referenced grid "g" is of rank 2.}}
  %0 = shard.all_reduce %t on @g grid_axes = [2] : tensor<4x6xf32> -> tensor<4x6xf32>
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Gather axis 2 is out of bounds [0, 2).}}
  %0 = shard.all_gather %t on @g gather_axis = 2 : tensor<4x6xf32> -> tensor<4x6xf32>
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Operand dimension size 4 is not divisible by collective device group size 3 for tensor axis 0.}}
  %0 = shard.all_slice %t on @g grid_axes = [1] slice_axis = 0 : tensor<4x6xf32> -> tensor<4x6xf32>
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Dimension size mismatch for result axis 0. Expected 2, but got 4.}}
  %0 = shard.all_slice %t on @g grid_axes = [0] slice_axis = 0 : tensor<4x6xf32> -> tensor<4x6xf32>
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Dimension size mismatch for result axis 1. Expected 6, but got 5.}}
  %0 = shard.reduce_scatter %t on @g scatter_axis = 0 : tensor<4x6xf32> -> tensor<4x5xf32>
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Dimension size mismatch for result axis 1. Expected 12, but got 6.}}
  %0 = shard.all_to_all %t on @g grid_axes = [0] split_axis = 0 concat_axis = 1 : tensor<4x6xf32> -> tensor<4x6xf32>
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Dimension size mismatch for result axis 0. Expected dynamic, but got 1.}}
  %0 = shard.all_to_all %t on @g grid_axes = [1] split_axis = 0 concat_axis = 1 : tensor<4x6xf32> -> tensor<1x18xf32>
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{In-group device "root" has unexpected multi-index size 1. Expected 0.}}
  %0 = shard.broadcast %t on @g root = [0] : (tensor<4x6xf32>) -> tensor<4x6xf32>
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Out of bounds coordinate 0 for in-group device "destination". Got 3, but expected value in the range [0, 2].}}
  %0 = shard.send %t on @g grid_axes = [1] destination = [3] : (tensor<4x6xf32>) -> tensor<4x6xf32>
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Invalid shift axis 0. It must be one of the grouping grid axes.}}
  %0 = shard.shift %t on @g grid_axes = [1] shift_axis = 0 offset = 1 : tensor<4x6xf32> -> tensor<4x6xf32>
  return
}
