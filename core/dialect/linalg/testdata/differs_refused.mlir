func.func @iterator_no_string(%a: memref<4xf32>) {
  // expected-error @+1 {{unexpected iterator_type (1 : i64)}}
  linalg.generic {iterator_types = [1]} outs(%a : memref<4xf32>)
  return
}

// -----

func.func @elementwise_without_body(%a: memref<4xi32>, %b: memref<4xi32>) {
  // expected-error @+2 {{unsupported non numeric type}}
  // expected-error @+1 {{unable to parse elemwise op}}
  linalg.elementwise kind = #linalg.elementwise_kind<exp> ins(%a : memref<4xi32>) outs(%b : memref<4xi32>) loc(unknown)
  return
}

// -----

func.func @no_output(%a: memref<4xf32>) {
  // expected-error @+1 {{expected an output, whose rank gives the number of loops}}
  "linalg.exp"(%a) <{operandSegmentSizes = array<i32: 1, 0>}> ({
  ^bb0(%x: f32):
    linalg.yield
  }) : (memref<4xf32>) -> ()
  return
}

// -----

func.func @memoized_non_map(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<f32>) {
  // expected-error @+1 {{expected 'linalg.memoized_indexing_maps' to hold affine maps}}
  linalg.dot {linalg.memoized_indexing_maps = [1, 2, 3]} ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<f32>)
  return
}

// -----

func.func @memoized_too_few(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<1xf32>) {
  // expected-error @+1 {{expected the number of indexing_map (0) to be equal to the number of input/output operands (3)}}
  linalg.conv_1d {linalg.memoized_indexing_maps = []} ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<1xf32>)
  return
}

// -----

func.func @division_by_zero(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expression #0 in (d0) -> (d0 floordiv 0) overflows or divides by zero}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i floordiv 0)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @matmul_without_maps(%a: memref<4x4xf32>, %b: memref<4x4xf32>, %c: memref<4x4xf32>) {
  // expected-error @+1 {{expected the number of indexing_map (0) to be equal to the number of input/output operands (3)}}
  linalg.matmul indexing_maps = [] ins(%a, %b : memref<4x4xf32>, memref<4x4xf32>) outs(%c : memref<4x4xf32>)
  return
}

// -----

func.func @matmul_of_scalar(%a: memref<f32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  // expected-error @+1 {{Invalid broadcast requested, should be (d2).}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> ()>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : memref<f32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// -----

func.func @contract_without_maps(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<f32>) {
  // expected-error @+1 {{'indexing_maps' do not specify a contracting dimension}}
  linalg.contract indexing_maps = [] ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<f32>)
  return
}

// -----

func.func @conversion_cycle(%a: memref<4x4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expected add/mul op in the body}}
  "linalg.matvec"(%a, %b, %b) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    %p = arith.negf %q : f32
    %q = arith.negf %r : f32
    %r = arith.negf %q : f32
    linalg.yield %p : f32
  }) : (memref<4x4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @reduce_nothing() {
  // expected-error @+1 {{expected as many inputs as outputs, and at least one of each, but got 0 operands}}
  linalg.reduce dimensions = [] () {
    linalg.yield
  }
  return
}

// -----

func.func @reduce_odd_operands(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<4xf32>) {
  // expected-error @+1 {{expected as many inputs as outputs, and at least one of each, but got 3 operands}}
  linalg.reduce ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>) dimensions = [] (%x: f32, %y: f32, %z: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @map_of_scalar(%a: f32, %b: memref<4xf32>) {
  // expected-error @+1 {{operand #0 must be variadic of memref of any type values or ranked tensor of any type values, but got 'f32'}}
  linalg.map { arith.negf } ins(%a : f32) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @broadcast_repeats(%a: memref<f32>, %b: memref<2x2xf32>) {
  // expected-error @+1 {{dimensions should not contain duplicates}}
  linalg.broadcast ins(%a : memref<f32>) outs(%b : memref<2x2xf32>) dimensions = [0, 0]
  return
}

// -----

func.func @missing_tile_operand(%a: tensor<?xf32>, %b: tensor<?x?xf32>) {
  // expected-error @+1 {{expected 1 dynamic inner tile values}}
  "linalg.pack"(%a, %b) <{inner_dims_pos = array<i64: 0>, operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_inner_tiles = array<i64: -9223372036854775808>}> : (tensor<?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @no_tiles(%a: tensor<6x8xf32>, %b: index, %c: tensor<6x0x?xf32>) {
  // expected-error @+1 {{invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  linalg.pack %a inner_dims_pos = [1] inner_tiles = [%b] into %c : tensor<6x8xf32> -> tensor<6x0x?xf32>
  return
}
