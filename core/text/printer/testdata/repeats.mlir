// Past the first kilobyte, operations that differ only in their operands reuse
// each other's text. Those with an alias, other types or other attributes must not.
func.func @repeats(%a: f32, %b: f32, %d: f64, %i: index, %m: memref<4xf32, affine_map<(d0) -> (d0 + 1)>>) {
  %add0 = arith.addf %a, %b : f32
  %mul0 = arith.mulf %add0, %add0 : f32
  %fast0 = arith.mulf %b, %mul0 fastmath<fast> : f32
  %wide0 = arith.addf %d, %d : f64
  memref.store %fast0, %m[%i] : memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
  %add1 = arith.addf %a, %b : f32
  %mul1 = arith.mulf %add1, %add1 : f32
  %fast1 = arith.mulf %b, %mul1 fastmath<fast> : f32
  %wide1 = arith.addf %d, %d : f64
  memref.store %fast1, %m[%i] : memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
  %add2 = arith.addf %a, %b : f32
  %mul2 = arith.mulf %add2, %add2 : f32
  %fast2 = arith.mulf %b, %mul2 fastmath<fast> : f32
  %wide2 = arith.addf %d, %d : f64
  memref.store %fast2, %m[%i] : memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
  %add3 = arith.addf %a, %b : f32
  %mul3 = arith.mulf %add3, %add3 : f32
  %fast3 = arith.mulf %b, %mul3 fastmath<fast> : f32
  %wide3 = arith.addf %d, %d : f64
  memref.store %fast3, %m[%i] : memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
  %add4 = arith.addf %a, %b : f32
  %mul4 = arith.mulf %add4, %add4 : f32
  %fast4 = arith.mulf %b, %mul4 fastmath<fast> : f32
  %wide4 = arith.addf %d, %d : f64
  memref.store %fast4, %m[%i] : memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
  %add5 = arith.addf %a, %b : f32
  %mul5 = arith.mulf %add5, %add5 : f32
  %fast5 = arith.mulf %b, %mul5 fastmath<fast> : f32
  %wide5 = arith.addf %d, %d : f64
  memref.store %fast5, %m[%i] : memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
  %add6 = arith.addf %a, %b : f32
  %mul6 = arith.mulf %add6, %add6 : f32
  %fast6 = arith.mulf %b, %mul6 fastmath<fast> : f32
  %wide6 = arith.addf %d, %d : f64
  memref.store %fast6, %m[%i] : memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
  %add7 = arith.addf %a, %b : f32
  %mul7 = arith.mulf %add7, %add7 : f32
  %fast7 = arith.mulf %b, %mul7 fastmath<fast> : f32
  %wide7 = arith.addf %d, %d : f64
  memref.store %fast7, %m[%i] : memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
  %add8 = arith.addf %a, %b : f32
  %mul8 = arith.mulf %add8, %add8 : f32
  %fast8 = arith.mulf %b, %mul8 fastmath<fast> : f32
  %wide8 = arith.addf %d, %d : f64
  memref.store %fast8, %m[%i] : memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
  %add9 = arith.addf %a, %b : f32
  %mul9 = arith.mulf %add9, %add9 : f32
  %fast9 = arith.mulf %b, %mul9 fastmath<fast> : f32
  %wide9 = arith.addf %d, %d : f64
  memref.store %fast9, %m[%i] : memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
  %add10 = arith.addf %a, %b : f32
  %mul10 = arith.mulf %add10, %add10 : f32
  %fast10 = arith.mulf %b, %mul10 fastmath<fast> : f32
  %wide10 = arith.addf %d, %d : f64
  memref.store %fast10, %m[%i] : memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
  %add11 = arith.addf %a, %b : f32
  %mul11 = arith.mulf %add11, %add11 : f32
  %fast11 = arith.mulf %b, %mul11 fastmath<fast> : f32
  %wide11 = arith.addf %d, %d : f64
  memref.store %fast11, %m[%i] : memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
  return
}
