func.func @unknown_attribute(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{attribute '"linalg.fast"' not supported by the linalg dialect}}
  linalg.exp {linalg.fast} ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @yield_in_function() {
  // expected-error @+1 {{expected parent op with LinalgOp interface}}
  linalg.yield
^bb1:
  return
}

// -----

func.func @yield_in_one_of_two_regions(%a: i1) {
  "scf.if"(%a) ({
    // expected-error @+1 {{expected single non-empty parent region}}
    linalg.yield
  }, {}) : (i1) -> ()
  return
}

// -----

func.func @yield_count(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    // expected-error @+1 {{expected number of yield values (2) to match the number of inits / outs operands of the enclosing LinalgOp (1)}}
    linalg.yield %x, %x : f32, f32
  }
  return
}

// -----

func.func @yield_type(%a: memref<4xf16>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf16>) {
  ^bb0(%x: f32):
    // expected-error @+1 {{type of yield operand 1 ('f32') doesn't match the element type of the enclosing linalg.generic op ('f16')}}
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @index_in_function() {
  // expected-error @+1 {{expected parent op with LinalgOp interface}}
  linalg.index 0 : index
  return
}

// -----

func.func @index_past_loops(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    // expected-error @+1 {{expected dim (1) to be lower than the number of loops (1) of the enclosing LinalgOp}}
    %j = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @tensor_and_buffer(%a: tensor<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expected to have pure tensor or buffer semantics}}
  linalg.exp ins(%a : tensor<4xf32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @only_scalars(%a: f32) {
  // expected-error @+1 {{expected to have pure tensor or buffer semantics}}
  linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} ins(%a : f32) {
  ^bb0(%x: f32):
    linalg.yield
  }
  return
}

// -----

func.func @map_count(%a: memref<4xf32>) {
  // expected-error @+1 {{expected the number of indexing_map (0) to be equal to the number of input/output operands (1)}}
  linalg.generic {indexing_maps = [], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @map_with_symbol(%a: memref<4xf32>) {
  // expected-error @+1 {{unexpected symbols in indexing_map #0}}
  linalg.generic {indexing_maps = [affine_map<(i)[n] -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @map_rank(%a: memref<4xf32>) {
  // expected-error @+1 {{expected operand #0 rank (1) to match the result rank of indexing_map (2)}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @loop_without_size(%a: memref<4xf32>) {
  // expected-error @+1 {{invalid indexing maps are non-invertible: ((d0) -> (d0 * 2))}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (2 * i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @negative_index(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{unexpected result less than 0 at expression #0 in (d0) -> (-d0 + 2)}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (2 - i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @sizes_differ(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{inferred input/output operand #1 has shape's dimension #0 to be 4, but found 5}}
  linalg.exp ins(%a : memref<4xf32>) outs(%b : memref<5xf32>)
  return
}

// -----

func.func @window_too_large(%a: memref<5xf32>, %b: memref<3xf32>, %c: memref<4xf32>) {
  // expected-error @+1 {{inferred input/output operand #0 has shape's dimension #0 to be greater than or equal to 6, but found 5}}
  linalg.conv_1d ins(%a, %b : memref<5xf32>, memref<3xf32>) outs(%c : memref<4xf32>)
  return
}

// -----

func.func @loop_count(%a: memref<4xf32>) {
  // expected-error @+1 {{expected indexing_map #0 to have 2 dim(s) to match the number of loops}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel", "parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @no_block(%a: memref<4xf32>) {
  // expected-error @+1 {{expects to have 1 region with 1 block}}
  "linalg.exp"(%a, %a) <{operandSegmentSizes = array<i32: 1, 1>}> ({}) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @argument_count(%a: memref<4xf32>) {
  // expected-error @+1 {{expected as many non-induction variable region arguments as the number of input/output operands}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @argument_type(%a: vector<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expected type of bb argument #0 ('f32') to match element or self type of the corresponding operand ('vector<4xf32>')}}
  linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : vector<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @fill_operands(%a: memref<4xf32>) {
  // expected-error @+1 {{expected op with 1 input and 1 output}}
  "linalg.fill"(%a) <{operandSegmentSizes = array<i32: 0, 1>}> ({
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }) : (memref<4xf32>) -> ()
  return
}

// -----

func.func @fill_with_buffer(%a: memref<f32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expected op with scalar input}}
  linalg.fill ins(%a : memref<f32>) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @fill_type(%a: f16, %b: memref<4xf32>) {
  // expected-error @+1 {{expected fill value type ('f16') to match output element type ('f32')}}
  linalg.fill ins(%a : f16) outs(%b : memref<4xf32>)
  return
}

// -----

func.func @convolution_operands(%a: memref<4xf32>) {
  // expected-error @+1 {{expected op with 2 inputs and 1 output}}
  "linalg.conv_1d"(%a, %a) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @image_index(%a: memref<?xf32>, %b: memref<?xf32>, %c: memref<?xf32>) {
  // expected-error @+1 {{unexpected input index map for convolutions}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(w, k) -> (w * 2)>, affine_map<(w, k) -> (k)>, affine_map<(w, k) -> (w)>]} ins(%a, %b : memref<?xf32>, memref<?xf32>) outs(%c : memref<?xf32>)
  return
}

// -----

func.func @image_repeats_loop(%a: memref<?x?xf32>, %b: memref<?xf32>, %c: memref<?xf32>) {
  // expected-error @+1 {{unexpected input index map for convolutions}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(w, k) -> (w + k, k)>, affine_map<(w, k) -> (k)>, affine_map<(w, k) -> (w)>]} ins(%a, %b : memref<?x?xf32>, memref<?xf32>) outs(%c : memref<?xf32>)
  return
}

// -----

func.func @filter_index(%a: memref<?xf32>, %b: memref<?xf32>, %c: memref<?xf32>) {
  // expected-error @+1 {{expected output/filter indexing maps to be projected permutations}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(w, k) -> (w + k)>, affine_map<(w, k) -> (k + 1)>, affine_map<(w, k) -> (w)>]} ins(%a, %b : memref<?xf32>, memref<?xf32>) outs(%c : memref<?xf32>)
  return
}

// -----

func.func @pixel_in_filter(%a: memref<?xf32>, %b: memref<?x?xf32>, %c: memref<?xf32>) {
  // expected-error @+1 {{unexpected loop dimension for convolution op}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(w, k) -> (w + k)>, affine_map<(w, k) -> (w, k)>, affine_map<(w, k) -> (w)>]} ins(%a, %b : memref<?xf32>, memref<?x?xf32>) outs(%c : memref<?xf32>)
  return
}

// -----

func.func @filter_loop_unused(%a: memref<?xf32>, %b: memref<?xf32>, %c: memref<?xf32>) {
  // expected-error @+1 {{unexpected loop dimension for convolution op}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(w, k) -> (w)>, affine_map<(w, k) -> (k)>, affine_map<(w, k) -> (w)>]} ins(%a, %b : memref<?xf32>, memref<?xf32>) outs(%c : memref<?xf32>)
  return
}

// -----

func.func @loop_unused(%a: memref<?xf32>, %b: memref<f32>, %c: memref<?xf32>) {
  // expected-error @+1 {{unexpected loop dimension for convolution op}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(w, k) -> (w)>, affine_map<(w, k) -> ()>, affine_map<(w, k) -> (w)>]} ins(%a, %b : memref<?xf32>, memref<f32>) outs(%c : memref<?xf32>)
  return
}

// -----

func.func @zero_stride(%a: memref<?x?x?xf32>, %b: memref<?xf32>, %c: memref<?x?x?xf32>) {
  // expected-error @+1 {{unexpected loop dimension for convolution op}}
  linalg.pooling_nwc_sum {strides = dense<0> : tensor<1xi64>} ins(%a, %b : memref<?x?x?xf32>, memref<?xf32>) outs(%c : memref<?x?x?xf32>)
  return
}

// -----

func.func @output_reduced(%a: memref<?xf32>, %b: memref<?xf32>, %c: memref<?xf32>) {
  // expected-error @+1 {{expected all iterators used to access outputs to be parallel}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(w, k) -> (w + k)>, affine_map<(w, k) -> (w)>, affine_map<(w, k) -> (k)>]} ins(%a, %b : memref<?xf32>, memref<?xf32>) outs(%c : memref<?xf32>)
  return
}

// -----

func.func @filter_parallel(%a: memref<?xf32>, %b: memref<?xf32>, %c: memref<f32>) {
  // expected-error @+1 {{expected all iterators not used to access outputs to be reduction}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(w, k) -> (w + k)>, affine_map<(w, k) -> (w)>, affine_map<(w, k) -> ()>]} ins(%a, %b : memref<?xf32>, memref<?xf32>) outs(%c : memref<f32>)
  return
}

// -----

func.func @no_window(%a: memref<?x?xf32>, %b: memref<?xf32>, %c: memref<?xf32>) {
  // expected-error @+1 {{expected convolved dim to be non-empty}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(w, k) -> (w, k)>, affine_map<(w, k) -> (k)>, affine_map<(w, k) -> (w)>]} ins(%a, %b : memref<?x?xf32>, memref<?xf32>) outs(%c : memref<?xf32>)
  return
}
