shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  %0:2 = shard.grid_shape @g : index, index
  %1 = shard.grid_shape @g axes = [1] : index
  %2:2 = shard.process_multi_index on @g axes = [1, 0] : index, index
  %3 = shard.process_linear_index on @g : index
  %4:2 = shard.neighbors_linear_indices on @g[%i, %i] split_axes = [1] : index, index
  %5 = shard.sharding @g split_axes = [[]] : !shard.sharding
  %6 = shard.sharding @g split_axes = [[], [0, 1]] halo_sizes = [1, %n] : !shard.sharding
  %7 = shard.sharding @g split_axes = [[0], [1]] sharded_dims_offsets = [0, %n, 4, 0, 1, 1, 6] : !shard.sharding
  %8 = shard.shard %t to %s annotate_for_users : tensor<4x6xf32>
  %9 = shard.get_sharding %t : tensor<4x6xf32> -> !shard.sharding
  %10:2 = shard.shard_shape dims = [4, %i] sharding = %s device = [%i, 0] : index, index
  %11 = shard.update_halo %t on @g split_axes = [[0]] halo_sizes = [%n, 2] : tensor<4x6xf32>
  return
}

// -----

shard.grid @g(shape = 2x3)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  %0 = shard.all_gather %t on @g grid_axes = [1, 0] gather_axis = 0 : tensor<4x6xf32> -> tensor<24x6xf32>
  %1 = shard.all_reduce %t on @g reduction = max : tensor<4x6xf32> -> tensor<4x6xf64>
  %2 = shard.all_slice %t on @g grid_axes = [1] slice_axis = 1 : tensor<4x6xf32> -> tensor<4x2xf32>
  %3 = shard.all_to_all %t on @g grid_axes = [0] split_axis = 0 concat_axis = 1 : tensor<4x6xf32> -> tensor<2x12xf32>
  %4 = shard.all_to_all %t on @g grid_axes = [1] split_axis = 0 concat_axis = 1 : tensor<4x6xf32> -> tensor<?x18xf32>
  %5 = shard.all_to_all %t on @g grid_axes = [1] split_axis = 1 concat_axis = 1 : tensor<4x6xf32> -> tensor<4x6xf32>
  %6 = shard.broadcast %t on @g grid_axes = [0, 1] root = [%i, 2] : (tensor<4x6xf32>, index) -> tensor<4x6xf32>
  %7 = shard.gather %t on @g grid_axes = [0] gather_axis = 1 root = [1] : (tensor<4x6xf32>) -> tensor<?x12xf32>
  %8 = shard.recv %t on @g : (tensor<4x6xf32>) -> tensor<4x6xf32>
  %9 = shard.recv %t on @g grid_axes = [1] source = [%i] : (tensor<4x6xf32>, index) -> tensor<4x6xf32>
  %10 = shard.reduce %t on @g grid_axes = [1] reduction = bitwise_xor root = [0] : (tensor<4x6xf32>) -> tensor<4x6xf32>
  %11 = shard.reduce_scatter %t on @g grid_axes = [0] scatter_axis = 0 : tensor<4x6xf32> -> tensor<2x6xf16>
  %12 = shard.scatter %t on @g grid_axes = [1] scatter_axis = 1 root = [2] : (tensor<4x6xf32>) -> tensor<4x2xf32>
  %13 = shard.send %t on @g grid_axes = [0] destination = [1] : (tensor<4x6xf32>) -> tensor<4x6xf32>
  %14 = shard.shift %t on @g grid_axes = [1] shift_axis = 1 offset = -2 rotate : tensor<4x6xf32> -> tensor<4x6xf32>
  return
}

// -----

shard.grid @g(shape = ?x0x4)
func.func @f(%t: tensor<4x6xf32>, %i: index, %n: i64, %s: !shard.sharding) {
  %0 = shard.gather %t on @g grid_axes = [0] gather_axis = 0 root = [9] : (tensor<4x6xf32>) -> tensor<?x6xf32>
  return
}
