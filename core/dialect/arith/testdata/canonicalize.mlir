func.func @add_identities(%x: i8, %y: i8) -> (i8, i8, i8, i8) {
  %k0 = arith.constant 0 : i8
  %0 = arith.addi %x, %k0 : i8
  %1 = arith.addi %k0, %x : i8
  %2 = arith.subi %x, %y : i8
  %3 = arith.addi %2, %y : i8
  %4 = arith.subi %x, %y : i8
  %5 = arith.addi %y, %4 : i8
  return %0, %1, %3, %5 : i8, i8, i8, i8
}

func.func @add_constants() -> (i8, i8, i128, index) {
  %k0 = arith.constant 100 : i8
  %k1 = arith.constant 77 : i8
  %0 = arith.addi %k0, %k1 : i8
  %k2 = arith.constant 1 : i8
  %k3 = ub.poison : i8
  %1 = arith.addi %k2, %k3 : i8
  %k4 = arith.constant 18446744073709551615 : i128
  %k5 = arith.constant 1 : i128
  %2 = arith.addi %k4, %k5 : i128
  %k6 = arith.constant 5 : index
  %k7 = arith.constant -9 : index
  %3 = arith.addi %k6, %k7 : index
  return %0, %1, %2, %3 : i8, i8, i128, index
}

func.func @add_elements(%x: vector<3xi16>) -> (vector<3xi16>, vector<3xi16>, vector<3xi16>, vector<3xi16>) {
  %k0 = arith.constant dense<[1, 2, 32767]> : vector<3xi16>
  %k1 = arith.constant dense<1> : vector<3xi16>
  %0 = arith.addi %k0, %k1 : vector<3xi16>
  %k2 = arith.constant dense<2> : vector<3xi16>
  %k3 = arith.constant dense<3> : vector<3xi16>
  %1 = arith.addi %k2, %k3 : vector<3xi16>
  %k4 = arith.constant dense<0> : vector<3xi16>
  %2 = arith.addi %x, %k4 : vector<3xi16>
  %3 = arith.addi %x, %k1 : vector<3xi16>
  %4 = arith.addi %3, %k2 : vector<3xi16>
  return %0, %1, %2, %4 : vector<3xi16>, vector<3xi16>, vector<3xi16>, vector<3xi16>
}

func.func @add_after_add(%x: i8) -> i8 {
  %k0 = arith.constant 5 : i8
  %0 = arith.addi %x, %k0 overflow<nsw, nuw> : i8
  %k1 = arith.constant 9 : i8
  %1 = arith.addi %0, %k1 overflow<nsw, nuw> : i8
  return %1 : i8
}

func.func @add_after_subtract(%x: i8) -> i8 {
  %k0 = arith.constant 5 : i8
  %0 = arith.subi %x, %k0 overflow<nsw, nuw> : i8
  %k1 = arith.constant 9 : i8
  %1 = arith.addi %0, %k1 overflow<nsw, nuw> : i8
  return %1 : i8
}

func.func @add_after_subtract_from(%x: i8) -> i8 {
  %k0 = arith.constant 50 : i8
  %0 = arith.subi %k0, %x overflow<nsw, nuw> : i8
  %k1 = arith.constant 9 : i8
  %1 = arith.addi %0, %k1 overflow<nsw> : i8
  return %1 : i8
}

func.func @add_negated(%x: i8, %y: i8) -> (i8, i8) {
  %k0 = arith.constant -1 : i8
  %0 = arith.muli %y, %k0 : i8
  %1 = arith.addi %x, %0 : i8
  %2 = arith.muli %x, %k0 : i8
  %3 = arith.addi %2, %y : i8
  return %1, %3 : i8, i8
}

func.func @add_with_carry(%x: i8, %y: i8) -> (i8, i1, i8, i1, vector<2xi8>, vector<2xi1>, i8) {
  %k0 = arith.constant 0 : i8
  %0:2 = arith.addui_extended %x, %k0 : i8, i1
  %k1 = arith.constant 200 : i8
  %k2 = arith.constant 100 : i8
  %1:2 = arith.addui_extended %k1, %k2 : i8, i1
  %k3 = arith.constant dense<[1, 255]> : vector<2xi8>
  %k4 = arith.constant dense<1> : vector<2xi8>
  %2:2 = arith.addui_extended %k3, %k4 : vector<2xi8>, vector<2xi1>
  %3:2 = arith.addui_extended %x, %y : i8, i1
  return %0#0, %0#1, %1#0, %1#1, %2#0, %2#1, %3#0 : i8, i1, i8, i1, vector<2xi8>, vector<2xi1>, i8
}

func.func @subtract_identities(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8) {
  %0 = arith.subi %x, %x : i8
  %k0 = arith.constant 0 : i8
  %1 = arith.subi %x, %k0 : i8
  %2 = arith.addi %x, %y : i8
  %3 = arith.subi %2, %y : i8
  %4 = arith.addi %x, %y : i8
  %5 = arith.subi %4, %x : i8
  %k1 = arith.constant 3 : i8
  %k2 = arith.constant 5 : i8
  %6 = arith.subi %k1, %k2 : i8
  return %0, %1, %3, %5, %6 : i8, i8, i8, i8, i8
}

func.func @subtract_unknown_size(%x: tensor<?xi8>) -> tensor<?xi8> {
  %0 = arith.subi %x, %x : tensor<?xi8>
  return %0 : tensor<?xi8>
}

func.func @subtract_after_add(%x: i8) -> i8 {
  %k0 = arith.constant 5 : i8
  %0 = arith.addi %x, %k0 overflow<nsw, nuw> : i8
  %k1 = arith.constant 9 : i8
  %1 = arith.subi %0, %k1 overflow<nsw, nuw> : i8
  return %1 : i8
}

func.func @subtract_sum_from(%x: i8) -> i8 {
  %k0 = arith.constant 90 : i8
  %k1 = arith.constant 5 : i8
  %0 = arith.addi %x, %k1 overflow<nsw, nuw> : i8
  %1 = arith.subi %k0, %0 overflow<nsw, nuw> : i8
  return %1 : i8
}

func.func @subtract_twice(%x: i8) -> i8 {
  %k0 = arith.constant 5 : i8
  %0 = arith.subi %x, %k0 overflow<nsw, nuw> : i8
  %k1 = arith.constant 9 : i8
  %1 = arith.subi %0, %k1 overflow<nsw, nuw> : i8
  return %1 : i8
}

func.func @subtract_after_subtract_from(%x: i8) -> i8 {
  %k0 = arith.constant 50 : i8
  %0 = arith.subi %k0, %x overflow<nsw, nuw> : i8
  %k1 = arith.constant 9 : i8
  %1 = arith.subi %0, %k1 overflow<nsw, nuw> : i8
  return %1 : i8
}

func.func @subtract_difference_from(%x: i8) -> i8 {
  %k0 = arith.constant 90 : i8
  %k1 = arith.constant 5 : i8
  %0 = arith.subi %x, %k1 overflow<nsw, nuw> : i8
  %1 = arith.subi %k0, %0 overflow<nsw, nuw> : i8
  return %1 : i8
}

func.func @subtract_from_twice(%x: i8) -> i8 {
  %k0 = arith.constant 90 : i8
  %k1 = arith.constant 50 : i8
  %0 = arith.subi %k1, %x overflow<nsw, nuw> : i8
  %1 = arith.subi %k0, %0 overflow<nsw, nuw> : i8
  return %1 : i8
}

func.func @subtract_minuend(%x: i8, %y: i8) -> i8 {
  %0 = arith.subi %x, %y overflow<nsw, nuw> : i8
  %1 = arith.subi %0, %x overflow<nsw> : i8
  return %1 : i8
}

func.func @multiply(%x: i8) -> (i8, i8, i8, i200) {
  %k0 = arith.constant 0 : i8
  %0 = arith.muli %x, %k0 : i8
  %k1 = arith.constant 1 : i8
  %1 = arith.muli %x, %k1 : i8
  %k2 = arith.constant 20 : i8
  %2 = arith.muli %k2, %k2 : i8
  %k3 = arith.constant -3 : i200
  %k4 = arith.constant 1000000000000000000000 : i200
  %3 = arith.muli %k3, %k4 : i200
  return %0, %1, %2, %3 : i8, i8, i8, i200
}

func.func @multiply_twice(%x: i8) -> i8 {
  %k0 = arith.constant 3 : i8
  %0 = arith.muli %x, %k0 overflow<nsw, nuw> : i8
  %k1 = arith.constant 5 : i8
  %1 = arith.muli %0, %k1 overflow<nsw, nuw> : i8
  return %1 : i8
}

func.func @multiply_signed_in_full(%x: i8, %y: i8, %b: i1) -> (i8, i8, i8, i8, i8, i8, i8, i1, i1) {
  %k0 = arith.constant 0 : i8
  %0:2 = arith.mulsi_extended %x, %k0 : i8
  %k1 = arith.constant -100 : i8
  %k2 = arith.constant 77 : i8
  %1:2 = arith.mulsi_extended %k1, %k2 : i8
  %2:2 = arith.mulsi_extended %x, %y : i8
  %k3 = arith.constant 1 : i8
  %3:2 = arith.mulsi_extended %x, %k3 : i8
  %k4 = arith.constant true
  %4:2 = arith.mulsi_extended %b, %k4 : i1
  return %0#0, %0#1, %1#0, %1#1, %2#0, %3#0, %3#1, %4#0, %4#1 : i8, i8, i8, i8, i8, i8, i8, i1, i1
}

func.func @multiply_unsigned_in_full(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8, i8) {
  %k0 = arith.constant 0 : i8
  %0:2 = arith.mului_extended %x, %k0 : i8
  %k1 = arith.constant 1 : i8
  %1:2 = arith.mului_extended %x, %k1 : i8
  %k2 = arith.constant 200 : i8
  %k3 = arith.constant 77 : i8
  %2:2 = arith.mului_extended %k2, %k3 : i8
  %3:2 = arith.mului_extended %x, %y : i8
  return %0#0, %0#1, %1#0, %1#1, %2#0, %2#1, %3#0 : i8, i8, i8, i8, i8, i8, i8
}

func.func @divide_by_one(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8) {
  %k0 = arith.constant 1 : i8
  %0 = arith.divui %x, %k0 : i8
  %1 = arith.divsi %x, %k0 : i8
  %2 = arith.ceildivui %x, %k0 : i8
  %3 = arith.ceildivsi %x, %k0 : i8
  %4 = arith.floordivsi %x, %k0 : i8
  %5 = arith.remui %x, %k0 : i8
  %6 = arith.remsi %x, %k0 : i8
  return %0, %1, %2, %3, %4, %5, %6 : i8, i8, i8, i8, i8, i8, i8
}

func.func @divide_constants() -> (i8, i8, i8, i8, i8, i8, i8) {
  %k0 = arith.constant -7 : i8
  %k1 = arith.constant 2 : i8
  %0 = arith.divui %k0, %k1 : i8
  %1 = arith.divsi %k0, %k1 : i8
  %2 = arith.ceildivui %k0, %k1 : i8
  %3 = arith.ceildivsi %k0, %k1 : i8
  %4 = arith.floordivsi %k0, %k1 : i8
  %k2 = arith.constant 4 : i8
  %5 = arith.remui %k0, %k2 : i8
  %6 = arith.remsi %k0, %k2 : i8
  return %0, %1, %2, %3, %4, %5, %6 : i8, i8, i8, i8, i8, i8, i8
}

func.func @divide_undefined() -> (i8, i8, i8, i8, vector<2xi8>) {
  %k0 = arith.constant 7 : i8
  %k1 = arith.constant 0 : i8
  %0 = arith.divui %k0, %k1 : i8
  %k2 = arith.constant -128 : i8
  %k3 = arith.constant -1 : i8
  %1 = arith.divsi %k2, %k3 : i8
  %k4 = arith.constant 3 : i8
  %2 = arith.ceildivsi %k2, %k4 : i8
  %3 = arith.remsi %k0, %k1 : i8
  %k5 = arith.constant dense<6> : vector<2xi8>
  %k6 = arith.constant dense<[3, 0]> : vector<2xi8>
  %4 = arith.divsi %k5, %k6 : vector<2xi8>
  return %0, %1, %2, %3, %4 : i8, i8, i8, i8, vector<2xi8>
}

func.func @divide_unsigned_product(%x: i8, %y: i8) -> (i8, i8, i8) {
  %0 = arith.muli %x, %y overflow<nuw> : i8
  %1 = arith.divui %0, %y : i8
  %2 = arith.muli %y, %x overflow<nuw> : i8
  %3 = arith.divui %2, %y : i8
  %4 = arith.muli %x, %y overflow<nsw> : i8
  %5 = arith.divui %4, %y : i8
  return %1, %3, %5 : i8, i8, i8
}

func.func @divide_signed_product(%x: i8, %y: i8) -> (i8, i8, i8) {
  %0 = arith.muli %x, %y overflow<nsw> : i8
  %1 = arith.divsi %0, %y : i8
  %2 = arith.muli %y, %x overflow<nsw> : i8
  %3 = arith.divsi %2, %y : i8
  %4 = arith.muli %x, %y overflow<nuw> : i8
  %5 = arith.divsi %4, %y : i8
  return %1, %3, %5 : i8, i8, i8
}

func.func @and_identities(%x: i8) -> (i8, i8, i8, i8, i8, i8) {
  %k0 = arith.constant 0 : i8
  %0 = arith.andi %x, %k0 : i8
  %k1 = arith.constant -1 : i8
  %1 = arith.andi %x, %k1 : i8
  %2 = arith.andi %x, %x : i8
  %3 = arith.xori %x, %k1 : i8
  %4 = arith.andi %x, %3 : i8
  %5 = arith.xori %x, %k1 : i8
  %6 = arith.andi %5, %x : i8
  %k2 = arith.constant 12 : i8
  %k3 = arith.constant 10 : i8
  %7 = arith.andi %k2, %k3 : i8
  return %0, %1, %2, %4, %6, %7 : i8, i8, i8, i8, i8, i8
}

func.func @and_again(%x: i8, %y: i8) -> (i8, i8, i8, i8) {
  %0 = arith.andi %x, %y : i8
  %1 = arith.andi %0, %x : i8
  %2 = arith.andi %y, %x : i8
  %3 = arith.andi %2, %x : i8
  %4 = arith.andi %x, %y : i8
  %5 = arith.andi %x, %4 : i8
  %6 = arith.andi %y, %x : i8
  %7 = arith.andi %x, %6 : i8
  return %1, %3, %5, %7 : i8, i8, i8, i8
}

func.func @or_identities(%x: i8) -> (i8, i8, i8, i8, i8, i8) {
  %k0 = arith.constant 0 : i8
  %0 = arith.ori %x, %k0 : i8
  %k1 = arith.constant -1 : i8
  %1 = arith.ori %x, %k1 : i8
  %2 = arith.ori %x, %x : i8
  %3 = arith.xori %x, %k1 : i8
  %4 = arith.ori %x, %3 : i8
  %5 = arith.xori %x, %k1 : i8
  %6 = arith.ori %5, %x : i8
  %k2 = arith.constant 12 : i8
  %k3 = arith.constant 10 : i8
  %7 = arith.ori %k2, %k3 : i8
  return %0, %1, %2, %4, %6, %7 : i8, i8, i8, i8, i8, i8
}

func.func @xor_identities(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8, i8) {
  %k0 = arith.constant 0 : i8
  %0 = arith.xori %x, %k0 : i8
  %1 = arith.xori %x, %x : i8
  %2 = arith.xori %x, %y : i8
  %3 = arith.xori %2, %y : i8
  %4 = arith.xori %y, %x : i8
  %5 = arith.xori %4, %y : i8
  %6 = arith.xori %x, %y : i8
  %7 = arith.xori %y, %6 : i8
  %8 = arith.xori %y, %x : i8
  %9 = arith.xori %y, %8 : i8
  %k1 = arith.constant 12 : i8
  %k2 = arith.constant 10 : i8
  %10 = arith.xori %k1, %k2 : i8
  return %0, %1, %3, %5, %7, %9, %10 : i8, i8, i8, i8, i8, i8, i8
}

func.func @negate_comparison(%x: i8, %y: i8) -> (i1, i1) {
  %0 = arith.cmpi slt, %x, %y : i8
  %k0 = arith.constant true
  %1 = arith.xori %0, %k0 : i1
  %2 = arith.cmpi uge, %x, %y : i8
  %3 = arith.xori %2, %k0 : i1
  return %1, %3 : i1, i1
}

func.func @bits_of_unsigned(%x: i8, %y: i8, %z: i4) -> (i16, i16, i16, i16) {
  %0 = arith.extui %x : i8 to i16
  %1 = arith.extui %y : i8 to i16
  %2 = arith.andi %0, %1 : i16
  %3 = arith.extui %x : i8 to i16
  %4 = arith.extui %y : i8 to i16
  %5 = arith.ori %3, %4 : i16
  %6 = arith.extui %x : i8 to i16
  %7 = arith.extui %y : i8 to i16
  %8 = arith.xori %6, %7 : i16
  %9 = arith.extui %x : i8 to i16
  %10 = arith.extui %z : i4 to i16
  %11 = arith.andi %9, %10 : i16
  return %2, %5, %8, %11 : i16, i16, i16, i16
}

func.func @bits_of_signed(%x: i8, %y: i8) -> (i16, i16, i16) {
  %0 = arith.extsi %x : i8 to i16
  %1 = arith.extsi %y : i8 to i16
  %2 = arith.andi %0, %1 : i16
  %3 = arith.extsi %x : i8 to i16
  %4 = arith.extsi %y : i8 to i16
  %5 = arith.ori %3, %4 : i16
  %6 = arith.extsi %x : i8 to i16
  %7 = arith.extsi %y : i8 to i16
  %8 = arith.xori %6, %7 : i16
  return %2, %5, %8 : i16, i16, i16
}

func.func @shift(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i96) {
  %k0 = arith.constant 0 : i8
  %0 = arith.shli %x, %k0 : i8
  %1 = arith.shrui %x, %k0 : i8
  %2 = arith.shrsi %x, %k0 : i8
  %k1 = arith.constant 7 : i8
  %k2 = arith.constant 6 : i8
  %3 = arith.shli %k1, %k2 : i8
  %k3 = arith.constant -7 : i8
  %k4 = arith.constant 2 : i8
  %4 = arith.shrui %k3, %k4 : i8
  %5 = arith.shrsi %k3, %k4 : i8
  %k5 = arith.constant 8 : i8
  %6 = arith.shli %k1, %k5 : i8
  %k6 = arith.constant -5 : i96
  %k7 = arith.constant 70 : i96
  %7 = arith.shrsi %k6, %k7 : i96
  return %0, %1, %2, %3, %4, %5, %6, %7 : i8, i8, i8, i8, i8, i8, i8, i96
}

func.func @signed_extremes(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) {
  %0 = arith.maxsi %x, %x : i8
  %k0 = arith.constant 127 : i8
  %1 = arith.maxsi %x, %k0 : i8
  %k1 = arith.constant -128 : i8
  %2 = arith.maxsi %x, %k1 : i8
  %k2 = arith.constant -3 : i8
  %k3 = arith.constant 2 : i8
  %3 = arith.maxsi %k2, %k3 : i8
  %4 = arith.minsi %x, %x : i8
  %5 = arith.minsi %x, %k1 : i8
  %6 = arith.minsi %x, %k0 : i8
  %7 = arith.minsi %k2, %k3 : i8
  return %0, %1, %2, %3, %4, %5, %6, %7 : i8, i8, i8, i8, i8, i8, i8, i8
}

func.func @unsigned_extremes(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) {
  %0 = arith.maxui %x, %x : i8
  %k0 = arith.constant -1 : i8
  %1 = arith.maxui %x, %k0 : i8
  %k1 = arith.constant 0 : i8
  %2 = arith.maxui %x, %k1 : i8
  %k2 = arith.constant -3 : i8
  %k3 = arith.constant 2 : i8
  %3 = arith.maxui %k2, %k3 : i8
  %4 = arith.minui %x, %x : i8
  %5 = arith.minui %x, %k1 : i8
  %6 = arith.minui %x, %k0 : i8
  %7 = arith.minui %k2, %k3 : i8
  return %0, %1, %2, %3, %4, %5, %6, %7 : i8, i8, i8, i8, i8, i8, i8, i8
}

func.func @float_extremes(%x: f32) -> (f32, f32, f32, f32, f32, f32) {
  %0 = arith.maximumf %x, %x : f32
  %k0 = arith.constant 0xFF800000 : f32
  %1 = arith.maximumf %x, %k0 : f32
  %k1 = arith.constant -0.0 : f32
  %k2 = arith.constant 0.0 : f32
  %2 = arith.maximumf %k1, %k2 : f32
  %3 = arith.minimumf %x, %x : f32
  %k3 = arith.constant 0x7F800000 : f32
  %4 = arith.minimumf %x, %k3 : f32
  %5 = arith.minimumf %k2, %k1 : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

func.func @number_extremes(%x: f32) -> (f32, f32, f32, f32, f32, f32) {
  %0 = arith.maxnumf %x, %x : f32
  %k0 = arith.constant 0x7FC00000 : f32
  %1 = arith.maxnumf %x, %k0 : f32
  %k1 = arith.constant 1.5 : f32
  %k2 = arith.constant 2.5 : f32
  %2 = arith.maxnumf %k1, %k2 : f32
  %3 = arith.minnumf %x, %x : f32
  %4 = arith.minnumf %x, %k0 : f32
  %5 = arith.minnumf %k1, %k2 : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

func.func @float_identities(%x: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
  %0 = arith.negf %x : f32
  %1 = arith.negf %0 : f32
  %k0 = arith.constant -0.0 : f32
  %2 = arith.addf %x, %k0 : f32
  %k1 = arith.constant 0.0 : f32
  %3 = arith.addf %x, %k1 : f32
  %4 = arith.subf %x, %k1 : f32
  %5 = arith.subf %x, %k0 : f32
  %k2 = arith.constant 1.0 : f32
  %6 = arith.mulf %x, %k2 : f32
  %7 = arith.divf %x, %k2 : f32
  %8 = arith.mulf %x, %k1 : f32
  return %1, %2, %3, %4, %5, %6, %7, %8 : f32, f32, f32, f32, f32, f32, f32, f32
}

func.func @float_constants() -> (f32, f32, f16, bf16, f32, f64, f8E4M3FN, tensor<2xf32>) {
  %k0 = arith.constant 2.5 : f32
  %0 = arith.negf %k0 : f32
  %k1 = arith.constant 0.1 : f32
  %k2 = arith.constant 0.2 : f32
  %1 = arith.addf %k1, %k2 : f32
  %k3 = arith.constant 1.0 : f16
  %k4 = arith.constant 0.001 : f16
  %2 = arith.subf %k3, %k4 : f16
  %k5 = arith.constant 3.3 : bf16
  %3 = arith.mulf %k5, %k5 : bf16
  %k6 = arith.constant -6.0 : f32
  %k7 = arith.constant -0.0 : f32
  %4 = arith.divf %k6, %k7 : f32
  %k8 = arith.constant -7.5 : f64
  %k9 = arith.constant 2.0 : f64
  %5 = arith.remf %k8, %k9 : f64
  %k10 = arith.constant 448.0 : f8E4M3FN
  %6 = arith.addf %k10, %k10 : f8E4M3FN
  %k11 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %k12 = arith.constant dense<0.5> : tensor<2xf32>
  %7 = arith.addf %k11, %k12 : tensor<2xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7 : f32, f32, f16, bf16, f32, f64, f8E4M3FN, tensor<2xf32>
}

func.func @multiply_by_zero(%x: f32) -> (f32, f32, f32) {
  %k0 = arith.constant 0.0 : f32
  %0 = arith.mulf %x, %k0 fastmath<nnan,nsz> : f32
  %k1 = arith.constant -0.0 : f32
  %1 = arith.mulf %x, %k1 fastmath<fast> : f32
  %2 = arith.mulf %x, %k0 fastmath<nnan> : f32
  return %0, %1, %2 : f32, f32, f32
}

func.func @negated_twice(%x: f32, %y: f32) -> (f32, f32) {
  %0 = arith.negf %x : f32
  %1 = arith.negf %y : f32
  %2 = arith.mulf %0, %1 fastmath<nnan> : f32
  %3 = arith.negf %x : f32
  %4 = arith.negf %y : f32
  %5 = arith.divf %3, %4 : f32
  return %2, %5 : f32, f32
}

func.func @extend(%x: i8) -> (i32, i32, i32, i32, i32, i32, vector<2xi70>) {
  %0 = arith.extui %x : i8 to i16
  %1 = arith.extui %0 : i16 to i32
  %2 = arith.extsi %x : i8 to i16
  %3 = arith.extsi %2 : i16 to i32
  %4 = arith.extui %x : i8 to i16
  %5 = arith.extsi %4 : i16 to i32
  %6 = arith.extsi %x : i8 to i16
  %7 = arith.extui %6 : i16 to i32
  %k0 = arith.constant -2 : i8
  %8 = arith.extui %k0 : i8 to i32
  %9 = arith.extsi %k0 : i8 to i32
  %k1 = arith.constant dense<[-1, 1]> : vector<2xi8>
  %10 = arith.extsi %k1 : vector<2xi8> to vector<2xi70>
  return %1, %3, %5, %7, %8, %9, %10 : i32, i32, i32, i32, i32, i32, vector<2xi70>
}

func.func @truncate_extension(%x: i32, %y: i16, %z: i8) -> (i16, i16, i16, i16, i16, i16) {
  %0 = arith.extui %x : i32 to i64
  %1 = arith.trunci %0 overflow<nsw> : i64 to i16
  %2 = arith.extsi %x : i32 to i64
  %3 = arith.trunci %2 overflow<nuw> : i64 to i16
  %4 = arith.extui %y : i16 to i64
  %5 = arith.trunci %4 : i64 to i16
  %6 = arith.extsi %y : i16 to i64
  %7 = arith.trunci %6 : i64 to i16
  %8 = arith.extui %z : i8 to i64
  %9 = arith.trunci %8 : i64 to i16
  %10 = arith.extsi %z : i8 to i64
  %11 = arith.trunci %10 : i64 to i16
  return %1, %3, %5, %7, %9, %11 : i16, i16, i16, i16, i16, i16
}

func.func @truncate(%x: i32) -> (i8, i8) {
  %0 = arith.trunci %x overflow<nsw, nuw> : i32 to i16
  %1 = arith.trunci %0 overflow<nuw> : i16 to i8
  %k0 = arith.constant 300 : i32
  %2 = arith.trunci %k0 : i32 to i8
  return %1, %2 : i8, i8
}

func.func @truncate_high_half(%x: i16) -> (i8, i8) {
  %k0 = arith.constant 8 : i16
  %0 = arith.shrsi %x, %k0 exact : i16
  %1 = arith.trunci %0 overflow<nuw> : i16 to i8
  %k1 = arith.constant 7 : i16
  %2 = arith.shrsi %x, %k1 : i16
  %3 = arith.trunci %2 : i16 to i8
  return %1, %3 : i8, i8
}

func.func @signed_index(%x: i8, %i: index) -> (index, i8, i8, index, index) {
  %k0 = arith.constant -2 : i8
  %0 = arith.index_cast %k0 : i8 to index
  %k1 = arith.constant 300 : index
  %1 = arith.index_cast %k1 : index to i8
  %2 = arith.index_cast %x : i8 to index
  %3 = arith.index_cast %2 : index to i8
  %4 = arith.extsi %x : i8 to i32
  %5 = arith.index_cast %4 : i32 to index
  %6 = arith.index_cast %i : index to i64
  %7 = arith.index_cast %6 : i64 to index
  return %0, %1, %3, %5, %7 : index, i8, i8, index, index
}

func.func @unsigned_index(%x: i8) -> (index, i8, index) {
  %k0 = arith.constant -2 : i8
  %0 = arith.index_castui %k0 : i8 to index
  %1 = arith.index_castui %x : i8 to index
  %2 = arith.index_castui %1 : index to i8
  %3 = arith.extui %x : i8 to i32
  %4 = arith.index_castui %3 : i32 to index
  return %0, %2, %4 : index, i8, index
}

func.func @bitcast(%x: f16) -> (f16, f16, bf16, f16, vector<2xi16>) {
  %k0 = arith.constant 15360 : i16
  %0 = arith.bitcast %k0 : i16 to f16
  %k1 = ub.poison : i16
  %1 = arith.bitcast %k1 : i16 to f16
  %2 = arith.bitcast %x : f16 to i16
  %3 = arith.bitcast %2 : i16 to bf16
  %4 = arith.bitcast %x : f16 to i16
  %5 = arith.bitcast %4 : i16 to f16
  %k2 = arith.constant dense<[1.0, -2.0]> : vector<2xf16>
  %6 = arith.bitcast %k2 : vector<2xf16> to vector<2xi16>
  return %0, %1, %3, %5, %6 : f16, f16, bf16, f16, vector<2xi16>
}

func.func @extend_float(%x: f32) -> (f32, f32, f32, f32, f32) {
  %0 = arith.truncf %x fastmath<contract> : f32 to f16
  %1 = arith.extf %0 fastmath<contract> : f16 to f32
  %2 = arith.truncf %x : f32 to f16
  %3 = arith.extf %2 : f16 to f32
  %k0 = ub.poison : f16
  %4 = arith.extf %k0 : f16 to f32
  %k1 = arith.constant 0.1 : f16
  %5 = arith.extf %k1 : f16 to f32
  %k2 = arith.constant 0x7D00 : f16
  %6 = arith.extf %k2 : f16 to f32
  return %1, %3, %4, %5, %6 : f32, f32, f32, f32, f32
}

func.func @truncate_float(%x: f32, %y: f16, %z: f8E5M2) -> (f16, f16, f16, f16, f16, f8E5M2) {
  %0 = arith.extf %x : f32 to f64
  %1 = arith.truncf %0 : f64 to f16
  %2 = arith.extf %y : f16 to f32
  %3 = arith.truncf %2 : f32 to f16
  %k0 = ub.poison : f32
  %4 = arith.truncf %k0 : f32 to f16
  %k1 = arith.constant 1.5 : f32
  %5 = arith.truncf %k1 : f32 to f16
  %k2 = arith.constant 0.1 : f32
  %6 = arith.truncf %k2 : f32 to f16
  %7 = arith.extf %z : f8E5M2 to f16
  %8 = arith.truncf %7 : f16 to f8E5M2
  return %1, %3, %4, %5, %6, %8 : f16, f16, f16, f16, f16, f8E5M2
}

func.func @round_integer_twice(%x: i32) -> (f32, f32, f32, f16) {
  %0 = arith.sitofp %x : i32 to f64
  %1 = arith.truncf %0 : f64 to f32
  %2 = arith.uitofp %x : i32 to f64
  %3 = arith.truncf %2 : f64 to f32
  %4 = arith.sitofp %x : i32 to f64
  %5 = arith.truncf %4 downward : f64 to f32
  %6 = arith.sitofp %x : i32 to f32
  %7 = arith.truncf %6 : f32 to f16
  return %1, %3, %5, %7 : f32, f32, f32, f16
}

func.func @convert() -> (f32, f32, i8, i8, i8, i32) {
  %k0 = arith.constant -16777217 : i32
  %0 = arith.sitofp %k0 : i32 to f32
  %k1 = arith.constant -1 : i64
  %1 = arith.uitofp %k1 : i64 to f32
  %k2 = arith.constant -7.9 : f32
  %2 = arith.fptosi %k2 : f32 to i8
  %k3 = arith.constant 200.5 : f32
  %3 = arith.fptoui %k3 : f32 to i8
  %k4 = arith.constant 256.0 : f32
  %4 = arith.fptoui %k4 : f32 to i8
  %k5 = arith.constant 0x7FC00000 : f32
  %5 = arith.fptosi %k5 : f32 to i32
  return %0, %1, %2, %3, %4, %5 : f32, f32, i8, i8, i8, i32
}

func.func @compare_equal(%x: i8, %v: vector<2xi8>) -> (i1, i1, vector<2xi1>) {
  %0 = arith.cmpi sle, %x, %x : i8
  %1 = arith.cmpi ugt, %x, %x : i8
  %2 = arith.cmpi eq, %v, %v : vector<2xi8>
  return %0, %1, %2 : i1, i1, vector<2xi1>
}

func.func @compare_truth(%b: i1) -> (i1, i1, i1, i1) {
  %0 = arith.extsi %b : i1 to i8
  %k0 = arith.constant 0 : i8
  %1 = arith.cmpi ne, %0, %k0 : i8
  %2 = arith.extui %b : i1 to i8
  %3 = arith.cmpi ne, %2, %k0 : i8
  %k1 = arith.constant false
  %4 = arith.cmpi ne, %b, %k1 : i1
  %k2 = arith.constant true
  %5 = arith.cmpi eq, %b, %k2 : i1
  return %1, %3, %4, %5 : i1, i1, i1, i1
}

func.func @compare_constants(%x: i8) -> (i1, i1, i1, i1, vector<2xi1>) {
  %k0 = arith.constant 3 : i8
  %0 = arith.cmpi slt, %k0, %x : i8
  %1 = arith.cmpi uge, %k0, %x : i8
  %k1 = arith.constant -3 : i8
  %k2 = arith.constant 2 : i8
  %2 = arith.cmpi slt, %k1, %k2 : i8
  %3 = arith.cmpi ult, %k1, %k2 : i8
  %k3 = arith.constant dense<[1, 5]> : vector<2xi8>
  %k4 = arith.constant dense<3> : vector<2xi8>
  %4 = arith.cmpi sgt, %k3, %k4 : vector<2xi8>
  return %0, %1, %2, %3, %4 : i1, i1, i1, i1, vector<2xi1>
}

func.func @compare_extensions(%x: i8, %y: i8) -> (i1, i1, i1) {
  %0 = arith.extsi %x : i8 to i16
  %1 = arith.extsi %y : i8 to i16
  %2 = arith.cmpi eq, %0, %1 : i16
  %3 = arith.extui %x : i8 to i16
  %4 = arith.extui %y : i8 to i16
  %5 = arith.cmpi ne, %3, %4 : i16
  %6 = arith.extui %x : i8 to i16
  %7 = arith.extui %y : i8 to i16
  %8 = arith.cmpi slt, %6, %7 : i16
  return %2, %5, %8 : i1, i1, i1
}

func.func @compare_floats(%x: f32) -> (i1, i1, i1, i1) {
  %k0 = arith.constant 0x7FC00000 : f32
  %0 = arith.cmpf ult, %k0, %x : f32
  %1 = arith.cmpf ogt, %x, %k0 : f32
  %k1 = arith.constant 0.0 : f32
  %k2 = arith.constant -0.0 : f32
  %2 = arith.cmpf oeq, %k1, %k2 : f32
  %k3 = arith.constant 1.0 : f32
  %k4 = arith.constant 2.0 : f32
  %3 = arith.cmpf olt, %k3, %k4 : f32
  return %0, %1, %2, %3 : i1, i1, i1, i1
}

func.func @compare_signed_conversion(%x: i8) -> (i1, i1, i1, i1, i1, i1, i1) {
  %0 = arith.sitofp %x : i8 to f32
  %k0 = arith.constant 4.0 : f32
  %1 = arith.cmpf olt, %0, %k0 : f32
  %2 = arith.sitofp %x : i8 to f32
  %k1 = arith.constant -4.5 : f32
  %3 = arith.cmpf ole, %2, %k1 : f32
  %4 = arith.sitofp %x : i8 to f32
  %k2 = arith.constant 4.5 : f32
  %5 = arith.cmpf uge, %4, %k2 : f32
  %6 = arith.sitofp %x : i8 to f32
  %7 = arith.cmpf oeq, %6, %k2 : f32
  %8 = arith.sitofp %x : i8 to f32
  %k3 = arith.constant -0.0 : f32
  %9 = arith.cmpf one, %8, %k3 : f32
  %10 = arith.sitofp %x : i8 to f32
  %k4 = arith.constant 200.0 : f32
  %11 = arith.cmpf olt, %10, %k4 : f32
  %12 = arith.sitofp %x : i8 to f32
  %k5 = arith.constant 1.0 : f32
  %13 = arith.cmpf ord, %12, %k5 : f32
  return %1, %3, %5, %7, %9, %11, %13 : i1, i1, i1, i1, i1, i1, i1
}

func.func @compare_unsigned_conversion(%x: i8) -> (i1, i1, i1, i1, i1) {
  %0 = arith.uitofp %x : i8 to f32
  %k0 = arith.constant 4.5 : f32
  %1 = arith.cmpf ogt, %0, %k0 : f32
  %2 = arith.uitofp %x : i8 to f32
  %3 = arith.cmpf olt, %2, %k0 : f32
  %4 = arith.uitofp %x : i8 to f32
  %k1 = arith.constant -0.5 : f32
  %5 = arith.cmpf ult, %4, %k1 : f32
  %6 = arith.uitofp %x : i8 to f32
  %k2 = arith.constant 0.0 : f32
  %7 = arith.cmpf oge, %6, %k2 : f32
  %8 = arith.uitofp %x : i8 to f32
  %k3 = arith.constant 1.0 : f32
  %9 = arith.cmpf uno, %8, %k3 : f32
  return %1, %3, %5, %7, %9 : i1, i1, i1, i1, i1
}

func.func @compare_rounded_conversion(%x: i32, %y: i16) -> (i1, i1, i1, i1) {
  %0 = arith.sitofp %x : i32 to f16
  %k0 = arith.constant 100.0 : f16
  %1 = arith.cmpf olt, %0, %k0 : f16
  %2 = arith.sitofp %x : i32 to f16
  %k1 = arith.constant 4096.0 : f16
  %3 = arith.cmpf oeq, %2, %k1 : f16
  %4 = arith.uitofp %x : i32 to f16
  %k2 = arith.constant 0x7C00 : f16
  %5 = arith.cmpf olt, %4, %k2 : f16
  %6 = arith.sitofp %y : i16 to f16
  %7 = arith.cmpf olt, %6, %k2 : f16
  return %1, %3, %5, %7 : i1, i1, i1, i1
}

func.func @select_known(%c: i1, %x: i8, %y: i8) -> (i8, i8, i8, i8, i8, vector<2xi8>) {
  %0 = arith.select %c, %x, %x : i8
  %k0 = arith.constant true
  %1 = arith.select %k0, %x, %y : i8
  %k1 = arith.constant false
  %2 = arith.select %k1, %x, %y : i8
  %k2 = ub.poison : i8
  %3 = arith.select %c, %k2, %y : i8
  %4 = arith.select %c, %x, %k2 : i8
  %k3 = arith.constant dense<[true, false]> : vector<2xi1>
  %k4 = arith.constant dense<[1, 2]> : vector<2xi8>
  %k5 = arith.constant dense<7> : vector<2xi8>
  %5 = arith.select %k3, %k4, %k5 : vector<2xi1>, vector<2xi8>
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i8, vector<2xi8>
}

func.func @select_by_equality(%x: i8, %y: i8) -> (i8, i8, i8, i8) {
  %0 = arith.cmpi eq, %x, %y : i8
  %1 = arith.select %0, %x, %y : i8
  %2 = arith.cmpi eq, %y, %x : i8
  %3 = arith.select %2, %x, %y : i8
  %4 = arith.cmpi ne, %x, %y : i8
  %5 = arith.select %4, %x, %y : i8
  %6 = arith.cmpi ne, %y, %x : i8
  %7 = arith.select %6, %x, %y : i8
  return %1, %3, %5, %7 : i8, i8, i8, i8
}

func.func @select_again(%c: i1, %x: i8, %y: i8, %z: i8) -> (i8, i8, i8) {
  %0 = arith.select %c, %y, %z : i8
  %1 = arith.select %c, %x, %0 : i8
  %2 = arith.select %c, %x, %y : i8
  %3 = arith.select %c, %2, %z : i8
  %k0 = arith.constant true
  %4 = arith.xori %c, %k0 : i1
  %5 = arith.select %4, %x, %y : i8
  return %1, %3, %5 : i8, i8, i8
}

func.func @select_bit(%c: i1) -> (i1, i1, i8, i8, index) {
  %k0 = arith.constant true
  %k1 = arith.constant false
  %0 = arith.select %c, %k0, %k1 : i1
  %1 = arith.select %c, %k1, %k0 : i1
  %k2 = arith.constant 1 : i8
  %k3 = arith.constant 0 : i8
  %2 = arith.select %c, %k2, %k3 : i8
  %3 = arith.select %c, %k3, %k2 : i8
  %k4 = arith.constant 1 : index
  %k5 = arith.constant 0 : index
  %4 = arith.select %c, %k4, %k5 : index
  return %0, %1, %2, %3, %4 : i1, i1, i8, i8, index
}
