// A round trip through a narrow integer loses bits.
func.func @narrow_index(%x: index) -> (index, index) {
  %0 = arith.index_cast %x : index to i16
  %1 = arith.index_cast %0 : i16 to index
  %2 = arith.index_castui %x : index to i16
  %3 = arith.index_castui %2 : i16 to index
  return %1, %3 : index, index
}
func.func @narrow_index.want(%x: index) -> (index, index) {
  %0 = arith.index_cast %x : index to i16
  %1 = arith.index_cast %0 : i16 to index
  %2 = arith.index_castui %x : index to i16
  %3 = arith.index_castui %2 : i16 to index
  return %1, %3 : index, index
}

// So does one of a wide integer through an index.
func.func @wide_integer(%x: i128) -> i128 {
  %0 = arith.index_cast %x : i128 to index
  %1 = arith.index_cast %0 : index to i128
  return %1 : i128
}
func.func @wide_integer.want(%x: i128) -> i128 {
  %0 = arith.index_cast %x : i128 to index
  %1 = arith.index_cast %0 : index to i128
  return %1 : i128
}

// -100 + 100 + 100 does not wrap, but -100 + -56 does.
func.func @signed_sum(%x: i8) -> i8 {
  %k0 = arith.constant 100 : i8
  %0 = arith.addi %x, %k0 overflow<nsw, nuw> : i8
  %1 = arith.addi %0, %k0 overflow<nsw, nuw> : i8
  return %1 : i8
}
func.func @signed_sum.want(%x: i8) -> i8 {
  %k0 = arith.constant -56 : i8
  %0 = arith.addi %x, %k0 overflow<nuw> : i8
  return %0 : i8
}

// 9 - 5 + 2 does not wrap, but 9 + 253 does.
func.func @unsigned_difference(%x: i8) -> i8 {
  %k0 = arith.constant 5 : i8
  %0 = arith.subi %x, %k0 overflow<nsw, nuw> : i8
  %k1 = arith.constant 2 : i8
  %1 = arith.addi %0, %k1 overflow<nsw, nuw> : i8
  return %1 : i8
}
func.func @unsigned_difference.want(%x: i8) -> i8 {
  %k0 = arith.constant -3 : i8
  %0 = arith.addi %x, %k0 overflow<nsw> : i8
  return %0 : i8
}

// -1 * 64 * 2 does not wrap, but -1 * -128 does.
func.func @signed_product(%x: i8) -> i8 {
  %k0 = arith.constant 64 : i8
  %0 = arith.muli %x, %k0 overflow<nsw> : i8
  %k1 = arith.constant 2 : i8
  %1 = arith.muli %0, %k1 overflow<nsw> : i8
  return %1 : i8
}
func.func @signed_product.want(%x: i8) -> i8 {
  %k0 = arith.constant -128 : i8
  %0 = arith.muli %x, %k0 : i8
  return %0 : i8
}

// The outer flag says nothing of the bits that the inner truncation drops.
func.func @truncate_twice(%x: i64) -> i8 {
  %0 = arith.trunci %x : i64 to i32
  %1 = arith.trunci %0 overflow<nuw> : i32 to i8
  return %1 : i8
}
func.func @truncate_twice.want(%x: i64) -> i8 {
  %0 = arith.trunci %x : i64 to i8
  return %0 : i8
}

// The high half of a negative number fits as signed only with its sign extended.
func.func @high_half(%x: i16) -> i8 {
  %k0 = arith.constant 8 : i16
  %0 = arith.shrsi %x, %k0 : i16
  %1 = arith.trunci %0 overflow<nsw> : i16 to i8
  return %1 : i8
}
func.func @high_half.want(%x: i16) -> i8 {
  %k0 = arith.constant 8 : i16
  %0 = arith.shrui %x, %k0 : i16
  %1 = arith.trunci %0 : i16 to i8
  return %1 : i8
}

// 2^60 + 2^36 + 1 rounds down by way of f64, and up at once.
func.func @round_twice(%x: i64) -> f32 {
  %0 = arith.sitofp %x : i64 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
}
func.func @round_twice.want(%x: i64) -> f32 {
  %0 = arith.sitofp %x : i64 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
}

// The type between has no -0.
func.func @lost_sign(%x: f4E2M1FN) -> f4E2M1FN {
  %0 = arith.extf %x : f4E2M1FN to f8E4M3FNUZ
  %1 = arith.truncf %0 : f8E4M3FNUZ to f4E2M1FN
  return %1 : f4E2M1FN
}
func.func @lost_sign.want(%x: f4E2M1FN) -> f4E2M1FN {
  %0 = arith.extf %x : f4E2M1FN to f8E4M3FNUZ
  %1 = arith.truncf %0 : f8E4M3FNUZ to f4E2M1FN
  return %1 : f4E2M1FN
}

// A large integer becomes NaN in this format.
func.func @conversion_to_nan(%x: i32) -> i1 {
  %k0 = arith.constant 1.0 : f8E4M3FN
  %0 = arith.sitofp %x : i32 to f8E4M3FN
  %1 = arith.cmpf ogt, %0, %k0 : f8E4M3FN
  return %1 : i1
}
func.func @conversion_to_nan.want(%x: i32) -> i1 {
  %k0 = arith.constant 1.0 : f8E4M3FN
  %0 = arith.sitofp %x : i32 to f8E4M3FN
  %1 = arith.cmpf ogt, %0, %k0 : f8E4M3FN
  return %1 : i1
}

// mlir-opt crashes.
func.func @always(%x: i8) -> i1 {
  %0 = arith.sitofp %x : i8 to f32
  %k0 = arith.constant 1.0 : f32
  %1 = arith.cmpf true, %0, %k0 : f32
  return %1 : i1
}
func.func @always.want(%x: i8) -> i1 {
  %k0 = arith.constant true
  return %k0 : i1
}

// mlir-opt crashes.
func.func @poison_with_carry(%x: i8) -> (i8, i1) {
  %k0 = ub.poison : i8
  %0:2 = arith.addui_extended %x, %k0 : i8, i1
  return %0#0, %0#1 : i8, i1
}
func.func @poison_with_carry.want(%x: i8) -> (i8, i1) {
  %k0 = ub.poison : i8
  %k1 = ub.poison : i1
  return %k0, %k1 : i8, i1
}

// mlir-opt makes an arith.extsi to index.
func.func @index_in_full(%x: index) -> (index, index) {
  %k0 = arith.constant 1 : index
  %0:2 = arith.mulsi_extended %x, %k0 : index
  return %0#0, %0#1 : index, index
}
func.func @index_in_full.want(%x: index) -> (index, index) {
  %k0 = arith.constant 1 : index
  %0:2 = arith.mulsi_extended %x, %k0 : index
  return %0#0, %0#1 : index, index
}
