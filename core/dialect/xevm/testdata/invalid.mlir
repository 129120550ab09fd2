func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{result size of 24 bits does not match the expected size of 32 bits}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 4 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<3xi8>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{transpose and pack_register are mutually exclusive}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 32 : i32, tile_width = 8 : i32, tile_height = 8 : i32, v_blocks = 1 : i32, transpose = true, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_height to be between 1 and 32}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 64 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<64xi8>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_width to be between 4 and 64}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 2 : i32, tile_height = 8 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<1xi8>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_width to be between 2 and 32}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 16 : i32, tile_width = 64 : i32, tile_height = 1 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi8>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_width to be between 1 and 16}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 32 : i32, tile_width = 32 : i32, tile_height = 1 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<2xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_width to be between 1 and 8}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 64 : i32, tile_width = 16 : i32, tile_height = 1 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<2xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting elem_size_in_bits to be 8, 16, 32, or 64}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 24 : i32, tile_width = 16 : i32, tile_height = 1 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<3xi8>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting v_blocks to be 1, 2, or 4}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 1 : i32, v_blocks = 8 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi8>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting v_blocks to be 1 or 2}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 32 : i32, tile_width = 4 : i32, tile_height = 4 : i32, v_blocks = 4 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting v_blocks to be 1}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 64 : i32, tile_width = 4 : i32, tile_height = 2 : i32, v_blocks = 2 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<2xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{tile_width * v_blocks should be less than or equal to 64 for 8 bit elements}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 32 : i32, tile_height = 1 : i32, v_blocks = 4 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi8>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{tile_width * v_blocks should be less than or equal to 32 for 16 bit elements}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 16 : i32, tile_width = 32 : i32, tile_height = 1 : i32, v_blocks = 2 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi8>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{tile_width * v_blocks should be less than or equal to 16 for 32 bit elements}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 32 : i32, tile_width = 16 : i32, tile_height = 1 : i32, v_blocks = 2 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<2xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting 'elem_size_in_bits' to be 8, 16, or 32}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 64 : i32, tile_width = 8 : i32, tile_height = 1 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<1xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting v_blocks to be 1}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 32 : i32, tile_width = 8 : i32, tile_height = 2 : i32, v_blocks = 2 : i32, transpose = true, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<2xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_height to be between 1 and 32}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 32 : i32, tile_width = 8 : i32, tile_height = 64 : i32, v_blocks = 1 : i32, transpose = true, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<32xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_width to be between 1 and 8}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 32 : i32, tile_width = 16 : i32, tile_height = 2 : i32, v_blocks = 1 : i32, transpose = true, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<2xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_height to be 8 for 64 bit elements}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 64 : i32, tile_width = 4 : i32, tile_height = 4 : i32, v_blocks = 1 : i32, transpose = true, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<2xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_width to be 1, 2, or 4}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 64 : i32, tile_width = 3 : i32, tile_height = 8 : i32, v_blocks = 1 : i32, transpose = true, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<3xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{transpose is only supported for 32 and 64 bit elements}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 2 : i32, v_blocks = 1 : i32, transpose = true, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<4xi8>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting v_blocks to be 1, 2, or 4}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 4 : i32, v_blocks = 8 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_height to be between 4 and 32}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 2 : i32, v_blocks = 2 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<1xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_width to be between 4 and 16}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 32 : i32, tile_height = 4 : i32, v_blocks = 1 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<2xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_height to be between 2 and 32}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 1 : i32, v_blocks = 2 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<1xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_width to be between 2 and 16}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 16 : i32, tile_width = 32 : i32, tile_height = 2 : i32, v_blocks = 1 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<2xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{tile_width * v_blocks should be less than or equal to 32 for 16 bit elements}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 2 : i32, v_blocks = 4 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{pack_register is only supported for 8 and 16 bit elements}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 32 : i32, tile_width = 16 : i32, tile_height = 2 : i32, v_blocks = 1 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<2xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{tile_width when pack_register is true should be equal to subgroup size (16 elements)}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 16 : i32, tile_width = 8 : i32, tile_height = 4 : i32, v_blocks = 1 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<1xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting result element type to be 32 bits}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 32 : i32, tile_width = 16 : i32, tile_height = 2 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<4xi16>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting result element type to be 32 bits}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 2 : i32, v_blocks = 1 : i32, transpose = false, pack_register = true}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<2xi16>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_height to be 1, 2, 4, 8, 16, or 32}}
  %r = xevm.blockload2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 3 : i32, v_blocks = 1 : i32, transpose = false, pack_register = false}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<6xi8>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %v: vector<4xi16>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_height to be between 1 and 8}}
  xevm.blockstore2d %p, %nw, %nh, %np, %nx, %ny, %v <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 9 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<4xi16>)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %v: vector<4xi16>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_width to be between 4 and 64}}
  xevm.blockstore2d %p, %nw, %nh, %np, %nx, %ny, %v <{elem_size_in_bits = 8 : i32, tile_width = 3 : i32, tile_height = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<4xi16>)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %v: vector<4xi16>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_width to be between 2 and 32}}
  xevm.blockstore2d %p, %nw, %nh, %np, %nx, %ny, %v <{elem_size_in_bits = 16 : i32, tile_width = 33 : i32, tile_height = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<4xi16>)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %v: vector<4xi16>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting elem_size_in_bits to be 8, 16, 32, or 64}}
  xevm.blockstore2d %p, %nw, %nh, %np, %nx, %ny, %v <{elem_size_in_bits = 0 : i32, tile_width = 16 : i32, tile_height = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<4xi16>)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %v: vector<4xi16>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting 'elem_size_in_bits' to be 8, 16, or 32}}
  xevm.blockstore2d %p, %nw, %nh, %np, %nx, %ny, %v <{elem_size_in_bits = 64 : i32, tile_width = 8 : i32, tile_height = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<4xi16>)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %v: vector<4xi16>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_height to be 1, 2, 4, 8, 16, or 32}}
  xevm.blockstore2d %p, %nw, %nh, %np, %nx, %ny, %v <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 6 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<4xi16>)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %v: vector<4xi16>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{tile_width for 8 bit elements should be equal to 16 or 32}}
  xevm.blockstore2d %p, %nw, %nh, %np, %nx, %ny, %v <{elem_size_in_bits = 8 : i32, tile_width = 64 : i32, tile_height = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<4xi16>)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %v: vector<4xi16>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{tile_width for 16 bit elements should be equal to 16}}
  xevm.blockstore2d %p, %nw, %nh, %np, %nx, %ny, %v <{elem_size_in_bits = 16 : i32, tile_width = 32 : i32, tile_height = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<4xi16>)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %v: vector<4xi16>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{tile_width for 32 bit elements should be equal to 16}}
  xevm.blockstore2d %p, %nw, %nh, %np, %nx, %ny, %v <{elem_size_in_bits = 32 : i32, tile_width = 8 : i32, tile_height = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<4xi16>)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nh: i32, %nx: i32, %ny: i32) {
  %nw = arith.constant 65 : i32
  %np = llvm.mlir.constant(64 : i32) : i32
  // expected-error @below {{4th operand (base pitch) should be >= 2nd operand (base width)}}
  xevm.blockprefetch2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 1 : i32, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting 'elem_size_in_bits' to be 8, 16, or 32}}
  xevm.blockprefetch2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 0 : i32, tile_width = 16 : i32, tile_height = 1 : i32, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting tile_height to be 1, 2, 4, 8, 16, or 32}}
  xevm.blockprefetch2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 0 : i32, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{expecting v_blocks to be 1, 2, 4, or 8}}
  xevm.blockprefetch2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 16 : i32, tile_height = 1 : i32, v_blocks = 3 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{tile_width for 8 bit elements should be equal to 16 or 32}}
  xevm.blockprefetch2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 8 : i32, tile_width = 8 : i32, tile_height = 1 : i32, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{tile_width for 16 bit elements should be equal to 16}}
  xevm.blockprefetch2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 16 : i32, tile_width = 8 : i32, tile_height = 1 : i32, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %nw: i32, %nh: i32, %np: i32, %nx: i32, %ny: i32) {
  // expected-error @below {{tile_width for 32 bit elements should be equal to 8 or 16}}
  xevm.blockprefetch2d %p, %nw, %nh, %np, %nx, %ny <{elem_size_in_bits = 32 : i32, tile_width = 4 : i32, tile_height = 1 : i32, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>) {
  // expected-error @below {{vector size must be 2, 4, 8 or 16 for 8-bit element type}}
  %r = xevm.blockload %p : (!llvm.ptr<1>) -> vector<1xi8>
  return
}

// -----

func.func @f(%p: !llvm.ptr<1>, %v: vector<16xi16>) {
  // expected-error @below {{vector size must be 2, 4 or 8 for element type > 8 bits}}
  xevm.blockstore %p, %v : (!llvm.ptr<1>, vector<16xi16>)
  return
}

// -----

func.func @f(%x: vector<2xi16>) {
  // expected-error @below {{type of C operand must match result type}}
  %r = xevm.mma %x, %x, %x {shape = <m = 2, n = 16, k = 32>, types = <d = s32, a = u8, b = s8>} : (vector<2xi16>, vector<2xi16>, vector<2xi16>) -> vector<2xi32>
  return
}
