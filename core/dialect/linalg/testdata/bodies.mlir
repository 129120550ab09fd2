func.func @casts(%a: memref<4xi8>, %b: memref<4xi32>, %c: memref<4xi1>, %d: memref<4xindex>, %e: memref<4xf16>, %f: memref<4xf32>, %g: memref<4xf64>, %h: memref<4xbf16>, %i: memref<4xi16>, %j: memref<4xi64>, %k: memref<4xcomplex<f32>>, %l: memref<4xcomplex<f64>>, %m: memref<4xcomplex<f16>>, %n: memref<4xvector<2xf32>>, %o: memref<4xvector<2xf32>>) {
  linalg.copy ins(%a : memref<4xi8>) outs(%b : memref<4xi32>)
  linalg.copy ins(%b : memref<4xi32>) outs(%a : memref<4xi8>)
  linalg.copy ins(%c : memref<4xi1>) outs(%a : memref<4xi8>)
  linalg.copy ins(%d : memref<4xindex>) outs(%b : memref<4xi32>)
  linalg.copy ins(%e : memref<4xf16>) outs(%f : memref<4xf32>)
  linalg.copy ins(%g : memref<4xf64>) outs(%h : memref<4xbf16>)
  linalg.copy ins(%i : memref<4xi16>) outs(%f : memref<4xf32>)
  linalg.copy ins(%f : memref<4xf32>) outs(%j : memref<4xi64>)
  linalg.copy ins(%a : memref<4xi8>) outs(%k : memref<4xcomplex<f32>>)
  linalg.copy ins(%e : memref<4xf16>) outs(%k : memref<4xcomplex<f32>>)
  linalg.copy ins(%f : memref<4xf32>) outs(%k : memref<4xcomplex<f32>>)
  linalg.copy ins(%g : memref<4xf64>) outs(%k : memref<4xcomplex<f32>>)
  linalg.copy ins(%k : memref<4xcomplex<f32>>) outs(%l : memref<4xcomplex<f64>>)
  linalg.copy ins(%l : memref<4xcomplex<f64>>) outs(%m : memref<4xcomplex<f16>>)
  linalg.copy ins(%n : memref<4xvector<2xf32>>) outs(%o : memref<4xvector<2xf32>>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : memref<4xi8>) outs(%b : memref<4xi32>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%b : memref<4xi32>) outs(%a : memref<4xi8>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%d : memref<4xindex>) outs(%b : memref<4xi32>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%i : memref<4xi16>) outs(%f : memref<4xf32>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%f : memref<4xf32>) outs(%j : memref<4xi64>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : memref<4xi8>) outs(%k : memref<4xcomplex<f32>>)
  return
}

// -----

func.func @arithmetic(%a: memref<4xi16>, %b: memref<4xi16>, %c: memref<4xi16>, %d: memref<4xi1>, %e: memref<4xi1>, %f: memref<4xi1>, %g: memref<4xcomplex<f32>>, %h: memref<4xcomplex<f32>>, %i: memref<4xcomplex<f32>>) {
  linalg.add ins(%a, %b : memref<4xi16>, memref<4xi16>) outs(%c : memref<4xi16>)
  linalg.sub ins(%a, %b : memref<4xi16>, memref<4xi16>) outs(%c : memref<4xi16>)
  linalg.mul ins(%a, %b : memref<4xi16>, memref<4xi16>) outs(%c : memref<4xi16>)
  linalg.div ins(%a, %b : memref<4xi16>, memref<4xi16>) outs(%c : memref<4xi16>)
  linalg.max ins(%a, %b : memref<4xi16>, memref<4xi16>) outs(%c : memref<4xi16>)
  linalg.min ins(%a, %b : memref<4xi16>, memref<4xi16>) outs(%c : memref<4xi16>)
  linalg.add ins(%d, %e : memref<4xi1>, memref<4xi1>) outs(%f : memref<4xi1>)
  linalg.mul ins(%d, %e : memref<4xi1>, memref<4xi1>) outs(%f : memref<4xi1>)
  linalg.max ins(%d, %e : memref<4xi1>, memref<4xi1>) outs(%f : memref<4xi1>)
  linalg.min ins(%d, %e : memref<4xi1>, memref<4xi1>) outs(%f : memref<4xi1>)
  linalg.add ins(%g, %h : memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) outs(%i : memref<4xcomplex<f32>>)
  linalg.sub ins(%g, %h : memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) outs(%i : memref<4xcomplex<f32>>)
  linalg.mul ins(%g, %h : memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) outs(%i : memref<4xcomplex<f32>>)
  linalg.div ins(%g, %h : memref<4xcomplex<f32>>, memref<4xcomplex<f32>>) outs(%i : memref<4xcomplex<f32>>)
  return
}

// -----

func.func @kinds() {

  return
}
