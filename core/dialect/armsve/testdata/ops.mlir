!bytes = vector<[16]xi8>
!ints = vector<[4]xi32>
!floats = vector<[4]xf32>
!mask = vector<[4]xi1>
!bool = vector<[16]xi1>
func.func @operations(%b: !bytes, %i: !ints, %f: !floats, %m: !mask, %h: vector<[8]xbf16>, %rows: vector<3x[2]xi1>, %at: index) {
  %0 = arm_sve.sdot %i, %b, %b : !bytes to !ints
  %1 = arm_sve.udot %i, %b, %b : !bytes to !ints
  %2 = arm_sve.smmla %i, %b, %b : !bytes to !ints
  %3 = arm_sve.ummla %i, %b, %b : !bytes to !ints
  %4 = arm_sve.usmmla %i, %b, %b : !bytes to !ints
  %5 = arm_sve.masked.addi %m, %i, %i : !mask, !ints
  %6 = arm_sve.masked.subi %m, %i, %i : !mask, !ints
  %7 = arm_sve.masked.muli %m, %i, %i : !mask, !ints
  %8 = arm_sve.masked.divi_signed %m, %i, %i : !mask, !ints
  %9 = arm_sve.masked.divi_unsigned %m, %i, %i : !mask, !ints
  %10 = arm_sve.masked.addf %m, %f, %f : !mask, !floats
  %11 = arm_sve.masked.subf %m, %f, %f : !mask, !floats
  %12 = arm_sve.masked.mulf %m, %f, %f : !mask, !floats
  %13 = arm_sve.masked.divf %m, %f, %f : !mask, !floats
  %14 = arm_sve.intr.bfmmla %f, %h, %h : vector<[8]xbf16> to !floats
  %15 = arm_sve.dupq_lane %f[2] : !floats
  %16 = arm_sve.psel %m, %m[%at] : !mask, !mask
  %wide = arm_sve.convert_to_svbool %rows : vector<3x[2]xi1>
  %17 = arm_sve.convert_from_svbool %wide : vector<3x[8]xi1>
  %two:2 = arm_sve.zip.x2 %b, %b : !bytes
  %four:4 = arm_sve.zip.x4 %f, %f, %f, %f : !floats
  return
}

func.func @intrinsics(%b: !bytes, %i: !ints, %f: !floats, %m: !mask, %all: !bool, %n: i64, %at: i32) {
  %0 = "arm_sve.intr.add"(%m, %i, %i) : (!mask, !ints, !ints) -> !ints
  %1 = "arm_sve.intr.sub"(%m, %i, %i) : (!mask, !ints, !ints) -> !ints
  %2 = "arm_sve.intr.mul"(%m, %i, %i) : (!mask, !ints, !ints) -> !ints
  %3 = "arm_sve.intr.sdiv"(%m, %i, %i) : (!mask, !ints, !ints) -> !ints
  %4 = "arm_sve.intr.udiv"(%m, %i, %i) : (!mask, !ints, !ints) -> !ints
  %5 = "arm_sve.intr.fadd"(%m, %f, %f) : (!mask, !floats, !floats) -> !floats
  %6 = "arm_sve.intr.fsub"(%m, %f, %f) : (!mask, !floats, !floats) -> !floats
  %7 = "arm_sve.intr.fmul"(%m, %f, %f) : (!mask, !floats, !floats) -> !floats
  %8 = "arm_sve.intr.fdiv"(%m, %f, %f) : (!mask, !floats, !floats) -> !floats
  %9 = "arm_sve.intr.sdot"(%i, %b, %b) : (!ints, !bytes, !bytes) -> !ints
  %10 = "arm_sve.intr.udot"(%i, %b, %b) : (!ints, !bytes, !bytes) -> !ints
  %11 = "arm_sve.intr.smmla"(%i, %b, %b) : (!ints, !bytes, !bytes) -> !ints
  %12 = "arm_sve.intr.ummla"(%i, %b, %b) : (!ints, !bytes, !bytes) -> !ints
  %13 = "arm_sve.intr.usmmla"(%i, %b, %b) : (!ints, !bytes, !bytes) -> !ints
  %14 = "arm_sve.intr.convert.from.svbool"(%all) : (!bool) -> !mask
  %15 = "arm_sve.intr.convert.to.svbool"(%m) : (!mask) -> !bool
  %16 = "arm_sve.intr.dupq_lane"(%f) <{lane = 1}> : (!floats) -> !floats
  %17 = "arm_sve.intr.psel"(%all, %m, %at) : (!bool, !mask, i32) -> !bool
  %18 = "arm_sve.intr.whilelt"(%n, %n) : (i64, i64) -> !mask
  %19 = "arm_sve.intr.zip.x2"(%i, %i) : (!ints, !ints) -> !llvm.struct<(!ints, !ints)>
  %20 = "arm_sve.intr.zip.x4"(%i, %i, %i, %i) : (!ints, !ints, !ints, !ints) -> !llvm.struct<(!ints, !ints, !ints, !ints)>
  return
}
