// mlir-opt prints these attributes but cannot read them.
module {
  func.func @attributes(%arg0: memref<f32>, %arg1: index) {
    memref.prefetch %arg0[], read, locality<1>, data {note} : memref<f32>
    memref.dma_start %arg0[], %arg0[], %arg1, %arg0[] {note} : memref<f32>, memref<f32>, memref<f32>
    return
  }
}

// -----

// mlir-opt crashes.
func.func @empty_group(%a: memref<3x1xf32, strided<[2, 1]>>) {
  // expected-error @+1 {{invalid source layout map or collapsing non-contiguous dims}}
  %0 = memref.collapse_shape %a [[0, 1], []] : memref<3x1xf32, strided<[2, 1]>> into memref<3x1xf32, strided<[2, 1]>>
  return
}
