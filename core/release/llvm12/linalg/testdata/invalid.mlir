// flags: --llvm=12

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>, %a2: memref<f32>) {
  // expected-error @+1 {{expected 2 inputs and 1 output, but found 1 and 2}}
  "linalg.dot"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[1, 2]> : vector<2xi32>} : (memref<4xf32>, memref<4xf32>, memref<f32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<3xf32>, %a1: memref<4xf32>, %a2: memref<f32>) {
  // expected-error @+1 {{expected dimension #0 of operand #1 to be 3, but found 4}}
  "linalg.dot"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<3xf32>, memref<4xf32>, memref<f32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x3xf32>, %a1: memref<3xf32>, %a2: memref<9xf32>) {
  // expected-error @+1 {{expected dimension #0 of operand #2 to be 2, but found 9}}
  "linalg.matvec"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x3xf32>, memref<3xf32>, memref<9xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<3xf32>, %a1: memref<3x4xf32>, %a2: memref<9xf32>) {
  // expected-error @+1 {{expected dimension #0 of operand #2 to be 4, but found 9}}
  "linalg.vecmat"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<3xf32>, memref<3x4xf32>, memref<9xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x3xf32>, %a1: memref<3x4xf32>, %a2: memref<2x9xf32>) {
  // expected-error @+1 {{expected dimension #1 of operand #2 to be 4, but found 9}}
  "linalg.matmul"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x3xf32>, memref<3x4xf32>, memref<2x9xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<5x2x3xf32>, %a1: memref<5x3x4xf32>, %a2: memref<5x2x9xf32>) {
  // expected-error @+1 {{expected dimension #2 of operand #2 to be 4, but found 9}}
  "linalg.batch_matmul"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<5x2x3xf32>, memref<5x3x4xf32>, memref<5x2x9xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<6xf32>, %a1: memref<3xf32>, %a2: memref<5xf32>) {
  // expected-error @+1 {{expected dimension #0 of operand #0 to be at least 7, but found 6}}
  "linalg.conv_1d"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<6xf32>, memref<3xf32>, memref<5xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<6x9xf32>, %a1: memref<3x2xf32>, %a2: memref<5x8xf32>) {
  // expected-error @+1 {{expected dimension #0 of operand #0 to be at least 7, but found 6}}
  "linalg.conv_2d"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<6x9xf32>, memref<3x2xf32>, memref<5x8xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<6x9x13xf32>, %a1: memref<3x2x4xf32>, %a2: memref<5x8x10xf32>) {
  // expected-error @+1 {{expected dimension #0 of operand #0 to be at least 7, but found 6}}
  "linalg.conv_3d"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<6x9x13xf32>, memref<3x2x4xf32>, memref<5x8x10xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x8x3xf32>, %a1: memref<5x4x3xf32>, %a2: memref<2x6x5xf32>) {
  // expected-error @+1 {{expected dimension #1 of operand #0 to be at least 9, but found 8}}
  "linalg.conv_1d_nwc"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x8x3xf32>, memref<5x4x3xf32>, memref<2x6x5xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x3x8xf32>, %a1: memref<5x3x4xf32>, %a2: memref<2x5x6xf32>) {
  // expected-error @+1 {{expected dimension #2 of operand #0 to be at least 9, but found 8}}
  "linalg.conv_1d_ncw"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x3x8xf32>, memref<5x3x4xf32>, memref<2x5x6xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x9x13x3xf32>, %a1: memref<5x4x6x3xf32>, %a2: memref<2x7x8x5xf32>) {
  // expected-error @+1 {{expected dimension #1 of operand #0 to be at least 10, but found 9}}
  "linalg.conv_2d_nhwc"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x9x13x3xf32>, memref<5x4x6x3xf32>, memref<2x7x8x5xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x3x9x13xf32>, %a1: memref<5x3x4x6xf32>, %a2: memref<2x5x7x8xf32>) {
  // expected-error @+1 {{expected dimension #2 of operand #0 to be at least 10, but found 9}}
  "linalg.conv_2d_nchw"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x3x9x13xf32>, memref<5x3x4x6xf32>, memref<2x5x7x8xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x10x14x16x3xf32>, %a1: memref<5x4x6x7x3xf32>, %a2: memref<2x8x9x10x5xf32>) {
  // expected-error @+1 {{expected dimension #1 of operand #0 to be at least 11, but found 10}}
  "linalg.conv_3d_ndhwc"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x10x14x16x3xf32>, memref<5x4x6x7x3xf32>, memref<2x8x9x10x5xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x3x10x14x16xf32>, %a1: memref<5x3x4x6x7xf32>, %a2: memref<2x5x8x9x10xf32>) {
  // expected-error @+1 {{expected dimension #2 of operand #0 to be at least 11, but found 10}}
  "linalg.conv_3d_ncdhw"(%a0, %a1, %a2) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x3x10x14x16xf32>, memref<5x3x4x6x7xf32>, memref<2x5x8x9x10xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  // expected-error @+1 {{expected iterator types}}
  "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["serial"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>} : (memref<4xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  // expected-error @+1 {{expected at least one output operand}}
  "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[2, 0]> : vector<2xi32>} : (memref<4xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  // expected-error @+1 {{expected the number of indexing_map (1)}}
  "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>} : (memref<4xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  // expected-error @+1 {{unexpected symbols in indexing_map #1}}
  "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i)[s] -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>} : (memref<4xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  // expected-error @+1 {{expected indexing_map #1 to have 1 dim(s)}}
  "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>} : (memref<4xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  // expected-error @+1 {{expected shaped value rank (1) to match the result rank of indexing_map #0 (0)}}
  "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>} : (memref<4xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: tensor<4xf32>) {
  // expected-error @+1 {{all have tensor type or all have buffer type}}
  %0 = "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[0, 2]> : vector<2xi32>} : (memref<4xf32>, tensor<4xf32>) -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>, %a1: tensor<4xf32>) {
  // expected-error @+1 {{expected a result for each output tensor}}
  "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>} : (tensor<4xf32>, tensor<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  // expected-error @+1 {{expected the shape-to-loops map to be non-null}}
  "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (0)>, affine_map<(i) -> (0)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>} : (memref<4xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  // expected-error @+1 {{expected as many non-induction variable region arguments}}
  "linalg.generic"(%a0, %a1) ({
  ^bb0(%z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>} : (memref<4xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf64>, %a1: memref<4xf32>) {
  // expected-error @+1 {{expected type of bb argument #0 ('f32')}}
  "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>} : (memref<4xf64>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  // expected-error @+1 {{expected the first 1 block arguments to be indices}}
  "linalg.indexed_generic"(%a0, %a1) ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>} : (memref<4xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  // expected-error @+1 {{expected sparse annotations on tensors only}}
  "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>, sparse = []} : (memref<4xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>, %a1: tensor<4xf32>) {
  // expected-error @+1 {{expected single output tensor}}
  %0:2 = "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[0, 2]> : vector<2xi32>, sparse = []} : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>, %a1: tensor<4xf32>) {
  // expected-error @+1 {{expected one sparse annotation for each tensor}}
  %0 = "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>, sparse = []} : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>, %a1: tensor<4xf32>) {
  // expected-error @+1 {{expected sparse annotation with rank 1 for tensor 1}}
  %0 = "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>, sparse = [["S"], []]} : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>, %a1: tensor<4xf32>) {
  // expected-error @+1 {{expected sparse annotation at position 0 for tensor 0}}
  %0 = "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>, sparse = [["X"], ["D"]]} : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>, %a1: tensor<4xf32>) {
  // expected-error @+1 {{sparse output tensors not supported}}
  %0 = "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    "linalg.yield"(%z) : (f32) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>, sparse = [["S"], ["S"]]} : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{expected parent op with LinalgOp interface}}
  "linalg.yield"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f32, %z: f32):
    // expected-error @+1 {{expected number of yield values (0)}}
    "linalg.yield"() : () -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>} : (memref<4xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf64>, %a1: memref<4xf32>) {
  "linalg.generic"(%a0, %a1) ({
  ^bb0(%x: f64, %z: f32):
    // expected-error @+1 {{type of yield operand 1 ('f64')}}
    "linalg.yield"(%x) : (f64) -> ()
  }) {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"], operand_segment_sizes = dense<[1, 1]> : vector<2xi32>} : (memref<4xf64>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf64>) {
  // expected-error @+1 {{expects views of the same type}}
  "linalg.copy"(%a0, %a1) : (memref<4xf32>, memref<4xf64>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<f32>) {
  // expected-error @+1 {{expects views of the same rank}}
  "linalg.copy"(%a0, %a1) : (memref<4xf32>, memref<f32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  // expected-error @+1 {{input_permutation map of rank 1}}
  "linalg.copy"(%a0, %a1) {inputPermutation = affine_map<(i, j) -> (i, j)>} : (memref<4xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<4xf32>) {
  // expected-error @+1 {{output_permutation map to be a permutation}}
  "linalg.copy"(%a0, %a1) {outputPermutation = affine_map<(i) -> (0)>} : (memref<4xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<5xf32>) {
  // expected-error @+1 {{expected dimension #0 of operand #1 to be 4, but found 5}}
  "linalg.copy"(%a0, %a1) : (memref<4xf32>, memref<5xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: f64) {
  // expected-error @+1 {{expects fill type to match view elemental type}}
  "linalg.fill"(%a0, %a1) : (memref<4xf32>, f64) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: f32, %a1: memref<4xf32>) {
  // expected-error @+1 {{must be strided memref}}
  "linalg.fill"(%a0, %a1) : (f32, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<3x2x4xf64>, %a1: memref<1x8x2xf32>, %a2: memref<1x6x4xf32>) {
  // expected-error @+1 {{expects memref elemental types to match}}
  "linalg.conv"(%a0, %a1, %a2) : (memref<3x2x4xf64>, memref<1x8x2xf32>, memref<1x6x4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<1x1xf32>, %a1: memref<1x1xf32>, %a2: memref<1x1xf32>) {
  // expected-error @+1 {{expects memref ranks to be greater than 2}}
  "linalg.conv"(%a0, %a1, %a2) : (memref<1x1xf32>, memref<1x1xf32>, memref<1x1xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<3x2x4xf32>, %a1: memref<1x8x2xf32>, %a2: memref<1x6x4xf32>) {
  // expected-error @+1 {{expects num strides equal to number of window dimensions: 2 vs 1}}
  "linalg.conv"(%a0, %a1, %a2) {strides = [1, 1]} : (memref<3x2x4xf32>, memref<1x8x2xf32>, memref<1x6x4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<3x2x4xf32>, %a1: memref<1x8x3xf32>, %a2: memref<1x6x4xf32>) {
  // expected-error @+1 {{expected dimension #2 of operand #1 to be 2, but found 3}}
  "linalg.conv"(%a0, %a1, %a2) {padding = dense<1> : tensor<1x2xi64>} : (memref<3x2x4xf32>, memref<1x8x3xf32>, memref<1x6x4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<3x2x4xf32>, %a1: memref<1x8x2xf32>, %a2: memref<1x6x4xf32>) {
  // expected-error @+1 {{expected dimension #1 of operand #1 to be at least 13, but found 8}}
  "linalg.conv"(%a0, %a1, %a2) {strides = [2]} : (memref<3x2x4xf32>, memref<1x8x2xf32>, memref<1x6x4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<1x1xf32>, %a2: memref<4xf32>) {
  // expected-error @+1 {{expects memref ranks to match}}
  "linalg.pooling_max"(%a0, %a1, %a2) : (memref<4xf32>, memref<1x1xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<1xf32>, %a2: memref<4xf32>) {
  // expected-error @+1 {{expects a low and a high padding for each of 1}}
  "linalg.pooling_min"(%a0, %a1, %a2) {padding = dense<1> : tensor<2xi64>} : (memref<4xf32>, memref<1xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<1xf32>, %a2: memref<4xf32>) {
  // expected-error @+1 {{expects strides and dilations to be positive}}
  "linalg.pooling_sum"(%a0, %a1, %a2) {dilations = [0]} : (memref<4xf32>, memref<1xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<1xf32>, %a2: memref<4xf32>) {
  // expected-error @+1 {{to fit in 32 bits}}
  "linalg.pooling_sum"(%a0, %a1, %a2) {padding = dense<1099511627776> : tensor<1x2xi64>} : (memref<4xf32>, memref<1xf32>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{expected 1 dynamic sizes values}}
  %0 = "linalg.init_tensor"() {static_sizes = [-1]} : () -> (tensor<?xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{does not match the static sizes [5]}}
  %0 = "linalg.init_tensor"() {static_sizes = [5]} : () -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{expected 1 indexings, got 0}}
  %0 = "linalg.slice"(%a0) : (memref<4xf32>) -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: index) {
  // expected-error @+1 {{expected rank of the view(1) to be the number of ranges(0)}}
  %0 = "linalg.slice"(%a0, %a1) : (memref<4xf32>, index) -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: !linalg.range) {
  // expected-error @+1 {{the element type and the memory space}}
  %0 = "linalg.slice"(%a0, %a1) : (memref<4xf32>, !linalg.range) -> (memref<?xf64>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>) {
  // expected-error @+1 {{expected to collapse or expand dims}}
  %0 = "linalg.tensor_reshape"(%a0) {reassociation = [affine_map<(i) -> (i)>]} : (tensor<4xf32>) -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x2xf64>) {
  // expected-error @+1 {{to have one element type and memory space}}
  %0 = "linalg.reshape"(%a0) {reassociation = [affine_map<(i, j) -> (i, j)>]} : (memref<2x2xf64>) -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x2xf32>) {
  // expected-error @+1 {{to be the number of reassociation maps(0)}}
  %0 = "linalg.reshape"(%a0) {reassociation = []} : (memref<2x2xf32>) -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{non-unit extent dimensions}}
  %0 = "linalg.reshape"(%a0) {reassociation = []} : (memref<4xf32>) -> (memref<f32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x2xf32>) {
  // expected-error @+1 {{of same rank as expanded memref(2), but got 1}}
  %0 = "linalg.reshape"(%a0) {reassociation = [affine_map<(i) -> (i)>]} : (memref<2x2xf32>) -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x2xf32>) {
  // expected-error @+1 {{to be valid and contiguous}}
  %0 = "linalg.reshape"(%a0) {reassociation = [affine_map<(i, j) -> (j, i)>]} : (memref<2x2xf32>) -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4x2xf32>) {
  // expected-error @+1 {{to be valid and contiguous}}
  %0 = "linalg.reshape"(%a0) {reassociation = [affine_map<(i, j) -> (i)>]} : (memref<4x2xf32>) -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<?xf32>) {
  // expected-error @+1 {{expanded into multiple dynamic dims}}
  %0 = "linalg.tensor_reshape"(%a0) {reassociation = [affine_map<(i, j) -> (i, j)>]} : (tensor<?xf32>) -> (tensor<?x?xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<2x3xf32>) {
  // expected-error @+1 {{to be the product of dimensions 0 to 1}}
  %0 = "linalg.tensor_reshape"(%a0) {reassociation = [affine_map<(i, j) -> (i, j)>]} : (tensor<2x3xf32>) -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x2xf32, affine_map<(i, j) -> (i * 4 + j * 2)>>) {
  // expected-error @+1 {{expected the layout of}}
  %0 = "linalg.reshape"(%a0) {reassociation = [affine_map<(i, j) -> (i, j)>]} : (memref<2x2xf32, affine_map<(i, j) -> (i * 4 + j * 2)>>) -> (memref<4xf32>)
  "std.return"() : () -> ()
}
