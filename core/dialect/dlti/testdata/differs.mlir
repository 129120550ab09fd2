// Nested layouts may both speak of a builtin type.
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 64 : i64>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  }
}
