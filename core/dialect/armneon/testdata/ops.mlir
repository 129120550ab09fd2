func.func @products(%acc: vector<4xi32>, %b: vector<16xi8>, %rows: vector<4x4xi8>, %f: vector<4xf32>, %h: vector<8xbf16>) {
  %0 = arm_neon.intr.smmla %acc, %b, %b : vector<16xi8> to vector<4xi32>
  %1 = arm_neon.intr.ummla %acc, %b, %b : vector<16xi8> to vector<4xi32>
  %2 = arm_neon.intr.usmmla %acc, %b, %b : vector<16xi8> to vector<4xi32>
  %3 = arm_neon.intr.bfmmla %f, %h, %h : vector<8xbf16> to vector<4xf32>
  %4 = arm_neon.intr.sdot %acc, %b, %b : vector<16xi8>, vector<16xi8> to vector<4xi32>
  %5 = arm_neon.2d.sdot %acc, %rows, %rows : vector<4x4xi8>, vector<4x4xi8> to vector<4xi32>
  %6 = arm_neon.intr.smull %acc, %acc : vector<4xi32> to vector<4xi64>
  return
}
