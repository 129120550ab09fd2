func.func @blockload2d(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 4 : i32, v_blocks = 4 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<16xi8>
  return
}

func.func @blockload2d_2(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 16 : i32, tile_width = 8 : i32, tile_height = 2 : i32, v_blocks = 2 : i32, transpose = false, pack_register = false, cache_control = #xevm.load_cache_control<L1s_L2c_L3uc>}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<4xi8>
  return
}

func.func @blockload2d_3(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 32 : i32, tile_width = 8 : i32, tile_height = 4 : i32, v_blocks = 2 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<4xi32>
  return
}

func.func @blockload2d_4(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 32 : i32, tile_width = 4 : i32, tile_height = 16 : i32, v_blocks = 1 : i32, transpose = true, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<4xi32>
  return
}

func.func @blockload2d_5(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 4 : i32, v_blocks = 4 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<4xi32>
  return
}

func.func @blockload2d_6(%p: !llvm.ptr<1>, %nh: i32, %nx: i32, %ny: i32) {
  %nw = arith.constant 64 : i32
  %np = llvm.mlir.constant(64 : i32) : i32
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 2 : i32, v_blocks = 2 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<2xi32>
  return
}

func.func @blockstore2d(%p: !llvm.ptr<1>, %v: vector<4xi16>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  xevm.blockstore2d %p, %nw, %nh, %np, %nx, %ny, %v <{elem_size_in_bits = 8 : i32, tile_width = 32 : i32, tile_height = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<4xi16>)
  return
}

func.func @blockstore2d_2(%p: !llvm.ptr<1>, %v: vector<4xi16>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  xevm.blockstore2d %p, %nw, %nh, %np, %nx, %ny, %v <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 4 : i32, cache_control = #xevm.store_cache_control<L1wt_L2wb_L3uc>}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<4xi16>)
  return
}

func.func @blockstore2d_3(%p: !llvm.ptr<1>, %v: vector<4xi16>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  xevm.blockstore2d %p, %nw, %nh, %np, %nx, %ny, %v <{elem_size_in_bits = 32 : i32, tile_width = 16 : i32, tile_height = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<4xi16>)
  return
}

func.func @blockprefetch2d(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  xevm.blockprefetch2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 32 : i32, tile_height = 32 : i32, v_blocks = 8 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

func.func @blockprefetch2d_2(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  xevm.blockprefetch2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 1 : i32, v_blocks = 1 : i32, cache_control = #xevm.load_cache_control<L1s_L2c_L3uc>}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

func.func @blockprefetch2d_3(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  xevm.blockprefetch2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 32 : i32, tile_width = 8 : i32, tile_height = 2 : i32, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

func.func @blockload(%p: !llvm.ptr<1>) {
  %r = xevm.blockload %p : (!llvm.ptr<1>) -> i64
  return
}

func.func @blockload_2(%p: !llvm.ptr<1>) {
  %r = xevm.blockload %p <{cache_control = #xevm.load_cache_control<L1s_L2c_L3uc>}> : (!llvm.ptr<1>) -> vector<16xi8>
  return
}

func.func @blockstore(%p: !llvm.ptr<1>, %n: i32) {
  xevm.blockstore %p, %n : (!llvm.ptr<1>, i32)
  return
}

func.func @blockstore_2(%p: !llvm.ptr<1>, %v: vector<2xi64>) {
  xevm.blockstore %p, %v <{cache_control = #xevm.store_cache_control<L1wt_L2wb_L3uc>}> : (!llvm.ptr<1>, vector<2xi64>)
  return
}

func.func @prefetch(%p: !llvm.ptr<1>) {
  xevm.prefetch %p : (!llvm.ptr<1>)
  return
}

func.func @prefetch_2(%p: !llvm.ptr<4>) {
  xevm.prefetch %p <{cache_control = #xevm.load_cache_control<ir>}> : (!llvm.ptr<4>)
  return
}

func.func @memfence() {
  xevm.memfence <{scope = #xevm.mem_scope<lane>}>
  return
}

func.func @memfence_2() {
  xevm.memfence <{scope = #xevm.mem_scope<cluster>, addrspace = #xevm.addr_space<shared>}> {tag}
  return
}

func.func @mma(%x: vector<2xi16>, %y: vector<8xi32>) {
  %r = xevm.mma %x, %y {shape = <m = 2, n = 16, k = 32>, types = <d = s32, a = u8, b = s8>} : (vector<2xi16>, vector<8xi32>) -> vector<2xi32>
  return
}

func.func @mma_2(%x: vector<2xf32>, %y: vector<8xf32>, %z: vector<4xf32>) {
  %r = xevm.mma %x, %y, %z {shape = <k = 8, m = 4, n = 16>, types = <d = f32, a = tf32, b = tf32, c = f32>} {tag} : (vector<2xf32>, vector<8xf32>, vector<4xf32>) -> vector<4xf32>
  return
}

func.func @local_id_x() {
  %0 = xevm.local_id.x : i32
  %1 = xevm.local_id.x range <i64, 1, 33> : i64
  return
}

func.func @local_id_y() {
  %0 = xevm.local_id.y : i32
  %1 = xevm.local_id.y range <i64, 1, 33> : i64
  return
}

func.func @local_id_z() {
  %0 = xevm.local_id.z : i32
  %1 = xevm.local_id.z range <i64, 1, 33> : i64
  return
}

func.func @local_size_x() {
  %0 = xevm.local_size.x : i32
  %1 = xevm.local_size.x range <i64, 1, 33> : i64
  return
}

func.func @local_size_y() {
  %0 = xevm.local_size.y : i32
  %1 = xevm.local_size.y range <i64, 1, 33> : i64
  return
}

func.func @local_size_z() {
  %0 = xevm.local_size.z : i32
  %1 = xevm.local_size.z range <i64, 1, 33> : i64
  return
}

func.func @group_id_x() {
  %0 = xevm.group_id.x : i32
  %1 = xevm.group_id.x range <i64, 1, 33> : i64
  return
}

func.func @group_id_y() {
  %0 = xevm.group_id.y : i32
  %1 = xevm.group_id.y range <i64, 1, 33> : i64
  return
}

func.func @group_id_z() {
  %0 = xevm.group_id.z : i32
  %1 = xevm.group_id.z range <i64, 1, 33> : i64
  return
}

func.func @group_count_x() {
  %0 = xevm.group_count.x : i32
  %1 = xevm.group_count.x range <i64, 1, 33> : i64
  return
}

func.func @group_count_y() {
  %0 = xevm.group_count.y : i32
  %1 = xevm.group_count.y range <i64, 1, 33> : i64
  return
}

func.func @group_count_z() {
  %0 = xevm.group_count.z : i32
  %1 = xevm.group_count.z range <i64, 1, 33> : i64
  return
}

func.func @lane_id() {
  %0 = xevm.lane_id : i32
  %1 = xevm.lane_id range <i64, 1, 33> : i64
  return
}

func.func @subgroup_id() {
  %0 = xevm.subgroup_id : i32
  %1 = xevm.subgroup_id range <i64, 1, 33> : i64
  return
}

func.func @subgroup_size() {
  %0 = xevm.subgroup_size : i32
  %1 = xevm.subgroup_size range <i64, 1, 33> : i64
  return
}

func.func private @target() attributes {value = #xevm.target}

func.func private @target_2() attributes {value = #xevm.target<chip = "pvc", O = 3, flags = {fast}, triple = "spirv32", linkFiles = ["absent.bc"]>}

func.func private @target_3() attributes {value = #xevm.target<O = 9, chip = "">}

func.func private @mma_shape() attributes {value = #xevm.mma_shape<m = 1, n = 2, k = 3>}

func.func private @mma_types() attributes {value = #xevm.mma_types<d = f16, a = s4, b = u4, c = bf16>}

func.func private @addr_space() attributes {value = #xevm.addr_space<constant>}

func.func private @mem_scope() attributes {value = #xevm.mem_scope<system>}
