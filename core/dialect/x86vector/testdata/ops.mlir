func.func @avx(%m: memref<8xbf16>, %f: vector<8xf32>, %w: vector<4xi32>, %b: vector<16xi8>) {
  %0 = x86vector.avx.bcst_to_f32.packed %m : memref<8xbf16> -> vector<4xf32>
  %1 = x86vector.avx.cvt.packed.even.indexed_to_f32 %m : memref<8xbf16> -> vector<4xf32>
  %2 = x86vector.avx.cvt.packed.odd.indexed_to_f32 %m : memref<8xbf16> -> vector<4xf32>
  %3 = x86vector.avx.dot.i8 %w, %b, %b : vector<16xi8> -> vector<4xi32>
  %4 = x86vector.avx.intr.dot %f, %f : vector<8xf32>
  %5 = x86vector.avx.rsqrt %f : vector<8xf32>
  return
}

// -----

func.func @avx512(%f: vector<16xf32>, %h: vector<32xbf16>, %k: vector<16xi1>, %n: vector<8xi64>, %i: i32, %bits: i16) {
  %0 = x86vector.avx512.cvt.packed.f32_to_bf16 %f : vector<16xf32> -> vector<16xbf16>
  %1 = x86vector.avx512.dot %f, %h, %h : vector<32xbf16> -> vector<16xf32>
  %2 = x86vector.avx512.mask.compress %k, %f : vector<16xf32>
  %3 = x86vector.avx512.mask.compress %k, %f, %f : vector<16xf32>, vector<16xf32>
  %4 = x86vector.avx512.mask.compress %k, %f {constant_src = dense<0.5> : vector<16xf32>} : vector<16xf32>
  %5 = x86vector.avx512.mask.rndscale %f, %i, %f, %bits, %i : vector<16xf32>
  %6 = x86vector.avx512.mask.scalef %f, %f, %f, %bits, %i : vector<16xf32>
  %both:2 = x86vector.avx512.vp2intersect %n, %n : vector<8xi64>
  return
}
