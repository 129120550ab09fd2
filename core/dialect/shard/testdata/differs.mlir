shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Tensor axis 2 is out of bounds [0, 2).}}
  %0 = shard.all_slice %t on @g slice_axis = 2 : tensor<4x6xf32> -> tensor<4x6xf32>
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Concat axis -1 is out of bounds [0, 2).}}
  %0 = shard.all_to_all %t on @g split_axis = 0 concat_axis = -1 : tensor<4x6xf32> -> tensor<4x6xf32>
  return
}

// -----

shard.grid @g(shape = 0)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{Operand dimension size 4 is not divisible by collective device group size 0 for tensor axis 0.}}
  %0 = shard.all_slice %t on @g grid_axes = [0] slice_axis = 0 : tensor<4x6xf32> -> tensor<4x6xf32>
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  // expected-error @below {{0-based grid axis index 5 is out of bounds. The referenced grid "g" is of rank 2.}}
  %0 = shard.sharding @g split_axes = [[5]] sharded_dims_offsets = [0, 1] : !shard.sharding
  return
}

// -----

module {
  shard.grid @g(shape = 2x3)
  func.func @f(%arg0: tensor<4x6xf32>, %arg1: index, %arg2: i64, %arg3: !shard.sharding) {
    %broadcast = "shard.broadcast"(%arg0, %arg1) <{grid = @g, grid_axes = array<i16>, root = array<i64>}> : (tensor<4x6xf32>, index) -> tensor<4x6xf32>
    return
  }
}
