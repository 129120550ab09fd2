// mlir-opt counts the bits of a row in 32 bits, and so accepts this.
func.func @f() {
  // expected-error @+1 {{bad column width: 536870912}}
  %r = amx.tile_zero : !amx.tile<1x536870912xi8>
  return
}

// -----

// mlir-opt prints <xf16>, and cannot read that.
module {
  func.func private @f(!amx.tile<f16>)
}
