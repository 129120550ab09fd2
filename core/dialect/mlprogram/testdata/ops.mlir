ml_program.global private mutable @counter(0 : i64) : i64
ml_program.global public @weights(dense<[1.0, 2.0]> : tensor<2xf32>) : tensor<?xf32> {model.layer = 3 : i32}
ml_program.global nested mutable @scratch : tensor<4xi8>
ml_program.global private @outside(#ml_program.extern : tensor<8xf16>) : tensor<8xf16>

ml_program.func private @declared(i64) -> i64

ml_program.func @step(%by: i64 {model.name = "by"}) -> (i64, tensor<?xf32>) attributes {model.entry} {
  %old = ml_program.global_load @counter : i64
  %new = arith.addi %old, %by : i64
  ml_program.global_store @counter = %new : i64
  %w = ml_program.global_load_const @weights : tensor<?xf32>
  ml_program.return %new, %w : i64, tensor<?xf32>
}

ml_program.func @nothing() {
  ml_program.return
}

ml_program.subgraph private @remote(i64)

ml_program.subgraph @graph(%x: i64) -> i64 {
  %stored = ml_program.global_store_graph @counter = %x ordering(%start, %loaded -> !ml_program.token) : i64
  %start = ml_program.token
  %value, %loaded = ml_program.global_load_graph @counter ordering(() -> !ml_program.token) : i64
  ml_program.output %value : i64
}

// -----

// A plain load or store sees the globals of outer modules.
ml_program.global private mutable @seed : i32
module @inner {
  module @tables {
    ml_program.global nested @size(4 : index) : index
  }
  func.func @reseed() -> index {
    %seed = ml_program.global_load @seed : i32
    ml_program.global_store @seed = %seed : i32
    %size = ml_program.global_load_const @tables::@size : index
    return %size : index
  }
}
