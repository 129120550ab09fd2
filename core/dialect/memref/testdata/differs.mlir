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

// -----

// mlir-opt takes the vector type for a tensor type, and may crash.
// expected-error @+1 {{initial value should be of a tensor type, but was of type 'vector<3xi8>'}}
"memref.global"() <{initial_value = dense<1> : vector<3xi8>, sym_name = "g", type = memref<3xi8>}> : () -> ()
