!bytes = vector<[16]xi8>
!ints = vector<[4]xi32>
!floats = vector<[4]xf32>
!mask = vector<[4]xi1>
!tile = vector<[4]x[4]xf32>
!sums = vector<[4]x[4]xi32>
!memory = memref<?x?xf32>
func.func @tiles(%m: !memory, %i: index, %f: !floats, %on: !mask, %pad: f32, %area: vector<[4]x[4]xi1>) {
  %0 = arm_sme.get_tile {tile_id = 2 : i32} : !tile
  %1 = arm_sme.zero : vector<[1]x[1]xi128>
  %2 = arm_sme.copy_tile %0 : !tile
  %3 = arm_sme.streaming_vl <word>
  %4 = arm_sme.tile_load %m[%i, %i] : !memory, !tile
  %5 = arm_sme.tile_load %m[%i, %i], %pad, %area layout<vertical> : !memory, !tile
  %6 = arm_sme.load_tile_slice %m[%i, %i], %on, %0, %i layout<vertical> : !memory, !mask, !tile
  %7 = arm_sme.extract_tile_slice %0[%i] : !floats from !tile
  %8 = arm_sme.insert_tile_slice %f, %0[%i] layout<vertical> : !floats into !tile
  %9 = arm_sme.outerproduct %f, %f : !floats, !floats
  %10 = arm_sme.outerproduct %f, %f masks(%on, %on) kind<sub> acc(%0) : !floats, !floats
  arm_sme.tile_store %0, %m[%i, %i] : !memory, !tile
  arm_sme.tile_store %0, %m[%i, %i], %area layout<vertical> : !memory, !tile
  arm_sme.store_tile_slice %0, %i, %on, %m[%i, %i] : !memory, !mask, !tile
  return
}

func.func @widening(%h: vector<[8]xf16>, %s: vector<[8]xi16>, %b: !bytes, %on: vector<[8]xi1>, %acc: !sums) {
  %0 = arm_sme.fmopa_2way %h, %h masks(%on, %on) : vector<[8]xf16>, vector<[8]xf16> into !tile
  %1 = arm_sme.fmops_2way %h, %h masks(%on, %on) : vector<[8]xf16>, vector<[8]xf16> into !tile
  %2 = arm_sme.smopa_2way %s, %s acc(%acc) : vector<[8]xi16>, vector<[8]xi16> into !sums
  %3 = arm_sme.smops_2way %s, %s acc(%acc) : vector<[8]xi16>, vector<[8]xi16> into !sums
  %4 = arm_sme.umopa_2way %s, %s acc(%acc) : vector<[8]xi16>, vector<[8]xi16> into !sums
  %5 = arm_sme.umops_2way %s, %s acc(%acc) : vector<[8]xi16>, vector<[8]xi16> into !sums
  %6 = arm_sme.smopa_4way %b, %b : !bytes, !bytes into !sums
  %7 = arm_sme.smops_4way %s, %s : vector<[8]xi16>, vector<[8]xi16> into vector<[2]x[2]xi64>
  %8 = arm_sme.umopa_4way %b, %b : !bytes, !bytes into !sums
  %9 = arm_sme.umops_4way %s, %s : vector<[8]xi16>, vector<[8]xi16> into vector<[2]x[2]xi64>
  %10 = arm_sme.sumopa_4way %b, %b : !bytes, !bytes into !sums
  %11 = arm_sme.sumops_4way %s, %s : vector<[8]xi16>, vector<[8]xi16> into vector<[2]x[2]xi64>
  %12 = arm_sme.usmopa_4way %b, %b : !bytes, !bytes into !sums
  %13 = arm_sme.usmops_4way %s, %s : vector<[8]xi16>, vector<[8]xi16> into vector<[2]x[2]xi64>
  return
}

func.func @intrinsics(%p: !llvm.ptr, %i: i32, %f: !floats, %on: !mask) {
  "arm_sme.intr.ld1b.horiz"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.ld1b.vert"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.ld1h.horiz"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.ld1h.vert"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.ld1w.horiz"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.ld1w.vert"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.ld1d.horiz"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.ld1d.vert"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.ld1q.horiz"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.ld1q.vert"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.st1b.horiz"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.st1b.vert"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.st1h.horiz"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.st1h.vert"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.st1w.horiz"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.st1w.vert"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.st1d.horiz"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.st1d.vert"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.st1q.horiz"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.st1q.vert"(%on, %p, %i) <{tile_id = 1 : i32}> : (!mask, !llvm.ptr, i32) -> ()
  "arm_sme.intr.mopa"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.mops"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.mopa.wide"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.mops.wide"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.smopa.wide"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.smops.wide"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.umopa.wide"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.umops.wide"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.sumopa.wide"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.sumops.wide"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.usmopa.wide"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.usmops.wide"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.smopa.za32"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.smops.za32"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.umopa.za32"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  "arm_sme.intr.umops.za32"(%on, %on, %f, %f) <{tile_id = 1 : i32}> : (!mask, !mask, !floats, !floats) -> ()
  %0 = "arm_sme.intr.read.horiz"(%f, %on, %i) <{tile_id = 1 : i32}> : (!floats, !mask, i32) -> !floats
  %1 = "arm_sme.intr.read.vert"(%f, %on, %i) <{tile_id = 1 : i32}> : (!floats, !mask, i32) -> !floats
  "arm_sme.intr.write.horiz"(%i, %on, %f) <{tile_id = 1 : i32}> : (i32, !mask, !floats) -> ()
  "arm_sme.intr.write.vert"(%i, %on, %f) <{tile_id = 1 : i32}> : (i32, !mask, !floats) -> ()
  "arm_sme.intr.str"(%i, %p, %i) : (i32, !llvm.ptr, i32) -> ()
  "arm_sme.intr.zero"() <{tile_mask = 255 : i32}> : () -> ()
  %2 = "arm_sme.intr.cntsd"() : () -> i64
  return
}
