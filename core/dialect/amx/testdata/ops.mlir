func.func @tiles(%m: memref<?x?xbf16>, %flat: memref<?xi8>, %i: index) {
  %0 = amx.tile_zero : !amx.tile<16x8xf32>
  %1 = amx.tile_load %m[%i, %i] : memref<?x?xbf16> into !amx.tile<16x32xbf16>
  %2 = amx.tile_load %m[%i, %i] : memref<?x?xbf16> into !amx.tile<16x16xbf16>
  %3 = amx.tile_mulf %1, %2, %0 : !amx.tile<16x32xbf16>, !amx.tile<16x16xbf16>, !amx.tile<16x8xf32>
  %4 = amx.tile_load %flat[%i], %i : memref<?xi8> into !amx.tile<4x16xi8>
  %5 = amx.tile_zero : !amx.tile<4x4xi32>
  %6 = amx.tile_muli %4, %4, %5 : !amx.tile<4x16xi8>, !amx.tile<4x16xi8>, !amx.tile<4x4xi32>
  %7 = amx.tile_muli %4 zext, %4, %5 : !amx.tile<4x16xi8>, !amx.tile<4x16xi8>, !amx.tile<4x4xi32>
  %8 = amx.tile_muli %4 zext, %4 zext, %5 : !amx.tile<4x16xi8>, !amx.tile<4x16xi8>, !amx.tile<4x4xi32>
  amx.tile_store %m[%i, %i], %1 : memref<?x?xbf16>, !amx.tile<16x32xbf16>
  amx.tile_store %flat[%i], %4, %i : memref<?xi8>, !amx.tile<4x16xi8>
  return
}

// -----

func.func private @ranks(!amx.tile<4xf16>, !amx.tile<2x3x4xi8>)
