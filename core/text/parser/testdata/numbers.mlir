// flags: --allow-unregistered-dialect
"t.integers"() {
  plain = 7, hex = 0x1F : i8, wrapped = 255 : i8, lowest = -128 : si8, unsigned = 255 : ui8,
  empty = 0 : i0, bit = 1 : i1, index = -9223372036854775808 : index, all = 18446744073709551615,
  wide = 1208925819614629174706181 : i128, wide_negative = -1 : i65, zeros = 007 : i4
} : () -> ()

// -----
"t.floats"() {
  plain = 1.5, bare = 2. : f32, exponent = 1.e+3 : f16, zero = -0.0 : f32, overflow = 1.0e400,
  nan = 0x7FC00001 : f32, f4 = 1.5 : f4E2M1FN, f6 = 0.75 : f6E3M2FN, f8 = 448.0 : f8E4M3FN,
  bf16 = 3.14159 : bf16, tf32 = 0.1 : tf32, f80 = 0.100000000000000005551 : f80, f128 = 0x3FFF8000000000000000000000000000 : f128
} : () -> ()

// -----
"t.arrays"() {
  none = array<i64>, bits = array<i1: true, false>, bytes = array<ui8: 255, 1>, signed = array<si8: -128>,
  wide = array<i72: -5, 7>, halves = array<f16: -1.0, 0x7E01>, long = array<f80: 1.0>
} : () -> ()
