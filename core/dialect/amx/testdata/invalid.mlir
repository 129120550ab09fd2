// expected-error @+1 {{failed to verify 'elementType'}}
func.func private @f(!amx.tile<2x2xf64>)

// -----

func.func @f() {
  // expected-error @+1 {{bad row height: 17}}
  %r = amx.tile_zero : !amx.tile<17x4xi8>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{bad column width: 68}}
  %r = amx.tile_zero : !amx.tile<1x17xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{bad column width: 6}}
  %r = amx.tile_zero : !amx.tile<1x3xf16>
  return
}

// -----

func.func @f(%a: memref<4x4xi8>, %b: index) {
  // expected-error @+1 {{requires 2 indices}}
  %r = amx.tile_load %a[%b] : memref<4x4xi8> into !amx.tile<4x4xi8>
  return
}

// -----

func.func @f(%a: memref<16xi8>, %b: index) {
  // expected-error @+1 {{at least 2D memref}}
  %r = amx.tile_load %a[%b] : memref<16xi8> into !amx.tile<4x4xi8>
  return
}

// -----

func.func @f(%a: memref<4x4xi8, strided<[8, 2]>>, %b: index) {
  // expected-error @+1 {{unit innermost stride}}
  %r = amx.tile_load %a[%b, %b] : memref<4x4xi8, strided<[8, 2]>> into !amx.tile<4x4xi8>
  return
}

// -----

func.func @f(%a: memref<?xi8>, %b: index, %c: !amx.tile<32x4xi8>) {
  // expected-error @+1 {{bad row height: 32}}
  amx.tile_store %a[%b], %c, %b : memref<?xi8>, !amx.tile<32x4xi8>
  return
}

// -----

func.func @f(%a: !amx.tile<4x4xi8>, %b: !amx.tile<4x4xi32>) {
  // expected-error @+1 {{bad mult shape: 4 x 4 x 1}}
  %r = amx.tile_muli %a, %a, %b : !amx.tile<4x4xi8>, !amx.tile<4x4xi8>, !amx.tile<4x4xi32>
  return
}

// -----

func.func @f(%a: !amx.tile<2x4xf16>, %b: !amx.tile<2x4xbf16>, %c: !amx.tile<2x2xf32>) {
  // expected-error @+1 {{unsupported type combination}}
  %r = amx.tile_mulf %a, %b, %c : !amx.tile<2x4xf16>, !amx.tile<2x4xbf16>, !amx.tile<2x2xf32>
  return
}
