!row = vector<$Nxi32>
!rows = vector<2x$Nxi32>
!columns = vector<$Nx2xi32>
!floats = vector<2x$Nxf32>
!mask = vector<2x$Nxi1>

func.func @numbers(%factor: i32) -> !rows {
  %steps = vector.step : vector<$2Nxindex>
  %flat = arith.index_cast %steps : vector<$2Nxindex> to vector<$2Nxi32>
  %rows = vector.shape_cast %flat : vector<$2Nxi32> to !rows
  %factors = vector.broadcast %factor : i32 to !rows
  %eleven = arith.constant dense<11> : !rows
  %four = arith.constant dense<4> : !rows
  %product = arith.muli %rows, %factors : !rows
  %rest = arith.remui %product, %eleven : !rows
  %result = arith.subi %rest, %four : !rows
  return %result : !rows
}

func.func @moves(%a: !rows, %b: !rows, %one: index) {
  %row = vector.extract %a[1] : !row from !rows
  %other = vector.extract %b[0] : !row from !rows
  %e = vector.extract %a[1, %one] : i32 from !rows
  vector.print %e : i32
  %0 = vector.insert %row, %b[0] : !row into !rows
  vector.print %0 : !rows
  %1 = vector.insert %e, %b[0, %one] : i32 into !rows
  vector.print %1 : !rows
  %2 = vector.transpose %a, [1, 0] : !rows to !columns
  vector.print %2 : !columns
  %3 = vector.extract_strided_slice %a {offsets = [1, 1], sizes = [1, 2], strides = [1, 1]} : !rows to vector<1x2xi32>
  %4 = vector.broadcast %3 : vector<1x2xi32> to vector<2x$Nx2xi32>
  vector.print %4 : vector<2x$Nx2xi32>
  %5 = vector.insert_strided_slice %3, %b {offsets = [0, 1], strides = [1, 1]} : vector<1x2xi32> into !rows
  vector.print %5 : !rows
  %6 = vector.shuffle %a, %b [3, 0, 2] : !rows, !rows
  vector.print %6 : vector<3x$Nxi32>
  %7 = vector.shuffle %row, %other [$N, 2, 0, 4] : !row, !row
  vector.print %7 : vector<4xi32>
  %8 = vector.interleave %a, %b : !rows -> vector<2x$2Nxi32>
  vector.print %8 : vector<2x$2Nxi32>
  %9 = vector.shape_cast %a : !rows to vector<$2Nxi32>
  %even, %odd = vector.deinterleave %9 : vector<$2Nxi32> -> !row
  vector.print %even : !row
  vector.print %odd : !row
  %10 = vector.bitcast %a : !rows to vector<2x$4Nxi8>
  vector.print %10 : vector<2x$4Nxi8>
  %11 = vector.bitcast %9 : vector<$2Nxi32> to vector<$Nxi64>
  vector.print %11 : vector<$Nxi64>
  %p:4 = vector.to_elements %7 : vector<4xi32>
  %12 = vector.from_elements %p#3, %p#1, %e, %p#0 : vector<4xi32>
  vector.print %12 : vector<4xi32>
  %13 = vector.constant_mask [1, 2] : !mask
  %14 = arith.select %13, %a, %b : !mask, !rows
  vector.print %14 : !rows
  %15 = vector.broadcast %e : i32 to vector<i32>
  vector.print %15 : vector<i32>
  return
}

func.func @reductions(%a: !rows, %b: !rows, %two: index) {
  %row = vector.extract %a[1] : !row from !rows
  %other = vector.extract %b[0] : !row from !rows
  %e = vector.extract %a[1, 1] : i32 from !rows
  %0 = vector.reduction <add>, %row, %e : !row into i32
  vector.print %0 : i32
  %1 = vector.reduction <minui>, %row : !row into i32
  vector.print %1 : i32
  %2 = vector.multi_reduction <maxsi>, %a, %other [0] : !rows to !row
  vector.print %2 : !row
  %3 = vector.multi_reduction <xor>, %a, %e [0, 1] : !rows to i32
  vector.print %3 : i32
  %short = vector.create_mask %two : vector<$Nxi1>
  %4 = vector.mask %short { vector.reduction <mul>, %row, %e : !row into i32 } : vector<$Nxi1> -> i32
  vector.print %4 : i32
  %pair = vector.extract_strided_slice %other {offsets = [1], sizes = [2], strides = [1]} : !row to vector<2xi32>
  %5 = vector.outerproduct %pair, %row, %b : vector<2xi32>, !row
  vector.print %5 : !rows
  %6 = vector.outerproduct %row, %e : !row, i32
  vector.print %6 : !row
  %x = arith.sitofp %a : !rows to !floats
  %y = arith.sitofp %b : !rows to !floats
  %7 = vector.fma %x, %y, %x : !floats
  vector.print %7 : !floats
  %halves = arith.constant dense<0.5> : vector<2x2xf32>
  %8 = vector.contract {iterator_types = ["parallel", "parallel", "reduction"], indexing_maps = [
      affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>]}
      %x, %y, %halves : !floats, !floats into vector<2x2xf32>
  vector.print %8 : vector<2x2xf32>
  %9 = vector.contract {iterator_types = ["parallel", "parallel", "reduction"], indexing_maps = [
      affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>]}
      %8, %y, %x : vector<2x2xf32>, !floats into !floats
  vector.print %9 : !floats
  %10 = vector.contract {iterator_types = ["reduction"], indexing_maps = [
      affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>]} %row, %other, %e : !row, !row into i32
  vector.print %10 : i32
  return
}

func.func @accesses(%a: !rows, %b: !rows, %one: index, %two: index) {
  %zero = arith.constant 0 : index
  %size = arith.constant $N : index
  %pad = arith.constant 99 : i32
  %row = vector.extract %a[1] : !row from !rows
  %other = vector.extract %b[0] : !row from !rows
  %m = memref.alloc(%size) : memref<3x?xi32>
  linalg.fill ins(%pad : i32) outs(%m : memref<3x?xi32>)
  vector.transfer_write %a, %m[%zero, %zero] {in_bounds = [true, true]} : !rows, memref<3x?xi32>
  vector.transfer_write %b, %m[%two, %one] : !rows, memref<3x?xi32>
  %0 = vector.transfer_read %m[%one, %zero], %pad : memref<3x?xi32>, !rows
  vector.print %0 : !rows
  %1 = vector.transfer_read %m[%two, %one], %pad {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<3x?xi32>, !columns
  vector.print %1 : !columns
  %2 = vector.transfer_read %m[%zero, %two], %pad {permutation_map = affine_map<(i, j) -> (i, 0)>, in_bounds = [false, true]}
      : memref<3x?xi32>, !rows
  vector.print %2 : !rows
  %corner = vector.create_mask %one, %two : !mask
  %3 = vector.transfer_read %m[%one, %zero], %pad, %corner {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<3x?xi32>, !columns
  vector.print %3 : !columns
  vector.mask %corner { vector.transfer_write %b, %m[%zero, %one] : !rows, memref<3x?xi32> } : !mask
  %4 = vector.load %m[%zero, %zero] : memref<3x?xi32>, !row
  vector.print %4 : !row
  vector.store %other, %m[%one, %zero] : memref<3x?xi32>, !row
  %some = arith.cmpi slt, %row, %other : !row
  vector.maskedstore %m[%one, %zero], %some, %row : memref<3x?xi32>, vector<$Nxi1>, !row
  %5 = vector.maskedload %m[%two, %zero], %some, %other : memref<3x?xi32>, vector<$Nxi1>, !row into !row
  vector.print %5 : !row
  vector.compressstore %m[%zero, %zero], %some, %other : memref<3x?xi32>, vector<$Nxi1>, !row
  %6 = vector.expandload %m[%one, %zero], %some, %row : memref<3x?xi32>, vector<$Nxi1>, !row into !row
  vector.print %6 : !row
  %steps = vector.step : vector<$Nxindex>
  %ends = arith.constant dense<$N> : vector<$Nxindex>
  %back = arith.subi %ends, %steps : vector<$Nxindex>
  %7 = vector.gather %m[%zero, %zero] [%back], %some, %row : memref<3x?xi32>, vector<$Nxindex>, vector<$Nxi1>, !row into !row
  vector.print %7 : !row
  vector.scatter %m[%one, %zero] [%back], %some, %row : memref<3x?xi32>, vector<$Nxindex>, vector<$Nxi1>, !row
  %8 = affine.vector_load %m[2, 0] : memref<3x?xi32>, !row
  affine.vector_store %8, %m[0, 0] : memref<3x?xi32>, !row
  %all = vector.transfer_read %m[%zero, %zero], %pad : memref<3x?xi32>, vector<3x$Nxi32>
  vector.print %all : vector<3x$Nxi32>
  memref.dealloc %m : memref<3x?xi32>

  %held = memref.alloca() : memref<2x!row>
  memref.store %row, %held[%one] : memref<2x!row>
  memref.store %other, %held[%zero] : memref<2x!row>
  %9 = memref.load %held[%one] : memref<2x!row>
  vector.print %9 : !row
  %line = memref.alloca() : memref<$Nxi32>
  vector.store %other, %line[%zero] : memref<$Nxi32>, !row
  %whole = vector.type_cast %line : memref<$Nxi32> to memref<!row>
  %10 = memref.load %whole[] : memref<!row>
  vector.print %10 : !row

  %t = tensor.splat %pad : tensor<3x$Nxi32>
  %u = vector.transfer_write %a, %t[%two, %zero] : !rows, tensor<3x$Nxi32>
  %11 = vector.transfer_read %u[%one, %zero], %pad : tensor<3x$Nxi32>, !rows
  vector.print %11 : !rows
  %12 = vector.transfer_read %t[%two, %zero], %pad : tensor<3x$Nxi32>, !row
  vector.print %12 : !row
  return
}

func.func @main() {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %three = arith.constant 3 : i32
  %seven = arith.constant 7 : i32
  %a = call @numbers(%three) : (i32) -> !rows
  %b = call @numbers(%seven) : (i32) -> !rows
  call @moves(%a, %b, %one) : (!rows, !rows, index) -> ()
  call @reductions(%a, %b, %two) : (!rows, !rows, index) -> ()
  call @accesses(%a, %b, %one, %two) : (!rows, !rows, index, index) -> ()
  %five = arith.constant 5 : index
  %r:2 = scf.for %i = %one to %five step %one iter_args(%x = %a, %y = %b) -> (!rows, !rows) {
    %sum = arith.addi %x, %y : !rows
    scf.yield %y, %sum : !rows, !rows
  }
  vector.print %r#0 : !rows punctuation <comma>
  vector.print str "and "
  vector.print %r#1 : !rows
  return
}
