!m = memref<?x?xi32>
!any = memref<*xi32>
!strided = memref<?x?xi32, strided<[?, ?], offset: ?>>

func.func private @printMemrefI32(!any) attributes {llvm.emit_c_interface}
func.func private @printMemrefC32(memref<*xcomplex<f32>>) attributes {llvm.emit_c_interface}
func.func private @printMemrefShapeI32(!any) attributes {llvm.emit_c_interface}
func.func private @printMemref1dF64(memref<?xf64>) attributes {llvm.emit_c_interface}

memref.global constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global constant @few : memref<4xf64> = sparse<[[1], [3]], [0.5, -2.0]>
memref.global constant @pairs : memref<2xcomplex<f32>> = dense<[(1.0, 2.0), (-0.5, 0.0)]>

func.func @show(%m: !strided) {
  %any = memref.cast %m : !strided to !any
  call @printMemrefI32(%any) : (!any) -> ()
  return
}

func.func @numbers(%rows: index, %columns: index) -> !m {
  %m = memref.alloc(%rows, %columns) {alignment = 256} : !m
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%m : !m) {
  ^each(%old: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %n = affine.apply affine_map<(i, j) -> (i * 10 + j)>(%i, %j)
    %x = arith.index_cast %n : index to i32
    linalg.yield %x : i32
  }
  return %m : !m
}

func.func @views(%m: !m, %c1: index, %c2: index) {
  %part = memref.subview %m[%c1, %c1] [%c2, %c2] [%c1, %c2] : !m to !strided
  call @show(%part) : (!strided) -> ()
  %column = memref.subview %m[0, %c2] [4, 1] [1, 1] : !m to memref<4xi32, strided<[?], offset: ?>>
  %square = memref.expand_shape %column [[0, 1]] output_shape [2, 2]
      : memref<4xi32, strided<[?], offset: ?>> into memref<2x2xi32, strided<[?, ?], offset: ?>>
  %0 = memref.cast %square : memref<2x2xi32, strided<[?, ?], offset: ?>> to !strided
  call @show(%0) : (!strided) -> ()
  %turned = memref.transpose %part (i, j) -> (j, i) : !strided to !strided
  call @show(%turned) : (!strided) -> ()
  %flat = memref.collapse_shape %m [[0, 1]] : !m into memref<?xi32>
  %again = memref.reinterpret_cast %flat to offset: [%c2], sizes: [%c2, %c2], strides: [%c1, %c2] : memref<?xi32> to !strided
  call @show(%again) : (!strided) -> ()
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %turned : !strided -> memref<i32>, index, index, index, index, index
  vector.print %offset : index
  vector.print %strides#1 : index
  %shape = memref.alloca() : memref<3xindex>
  affine.store %c2, %shape[0] : memref<3xindex>
  affine.store %c2, %shape[1] : memref<3xindex>
  %c6 = arith.constant 6 : index
  affine.store %c6, %shape[2] : memref<3xindex>
  %some = memref.cast %shape : memref<3xindex> to memref<?xindex>
  %cube = memref.reshape %flat(%some) : (memref<?xi32>, memref<?xindex>) -> !any
  call @printMemrefI32(%cube) : (!any) -> ()
  %rank = memref.rank %cube : !any
  %last = memref.dim %cube, %c2 : !any
  vector.print %rank : index
  vector.print %last : index
  %aligned = memref.assume_alignment %m, 256 : !m
  %address = memref.extract_aligned_pointer_as_index %aligned : !m -> index
  %rest = affine.apply affine_map<(a) -> (a mod 256)>(%address)
  vector.print %rest : index
  %far = memref.memory_space_cast %flat : memref<?xi32> to memref<?xi32, 1>
  %near = memref.memory_space_cast %far : memref<?xi32, 1> to memref<?xi32>
  %apart = memref.distinct_objects %near : memref<?xi32>
  memref.prefetch %apart[%c1], read, locality<3>, data : memref<?xi32>
  %e = memref.load %apart[%c6] : memref<?xi32>
  vector.print %e : i32
  return
}

// The order of a loop's iterations shows where its operands overlap.
func.func @overlaps(%m: !m) {
  %a = memref.subview %m[0, 0] [4, 5] [1, 1] : !m to memref<4x5xi32, strided<[?, 1]>>
  %b = memref.subview %m[0, 1] [4, 5] [1, 1] : !m to memref<4x5xi32, strided<[?, 1], offset: 1>>
  linalg.add ins(%a, %b : memref<4x5xi32, strided<[?, 1]>>, memref<4x5xi32, strided<[?, 1], offset: 1>>)
      outs(%b : memref<4x5xi32, strided<[?, 1], offset: 1>>)
  linalg.add ins(%m, %m : !m, !m) outs(%m : !m)
  %c = memref.subview %m[0, 0] [4, 4] [1, 1] : !m to memref<4x4xi32, strided<[?, 1]>>
  linalg.transpose ins(%c : memref<4x4xi32, strided<[?, 1]>>) outs(%c : memref<4x4xi32, strided<[?, 1]>>) permutation = [1, 0]
  %all = memref.cast %m : !m to !strided
  call @show(%all) : (!strided) -> ()
  return
}

func.func @buffers(%m: !m, %c1: index, %c2: index) {
  %five = arith.constant 5 : i32
  %old = memref.atomic_rmw maxs %five, %m[%c1, %c1] : (i32, !m) -> i32
  %older = memref.atomic_rmw assign %old, %m[%c2, %c1] : (i32, !m) -> i32
  %r = memref.generic_atomic_rmw %m[%c2, %c2] : !m {
  ^update(%x: i32):
    %y = arith.muli %x, %older : i32
    memref.atomic_yield %y : i32
  }
  %clone = bufferization.clone %m : !m to !m
  %table = memref.get_global @table : memref<2x3xi32>
  %part = memref.subview %clone[2, 0] [2, 3] [1, 2] : !m to memref<2x3xi32, strided<[?, 2], offset: ?>>
  %from = memref.cast %table : memref<2x3xi32> to !any
  %to = memref.cast %part : memref<2x3xi32, strided<[?, 2], offset: ?>> to !any
  memref.copy %from, %to : !any to !any
  call @printMemrefShapeI32(%to) : (!any) -> ()
  %holder = memref.alloca() : memref<2x!m>
  memref.store %clone, %holder[%c1] : memref<2x!m>
  %held = memref.load %holder[%c1] : memref<2x!m>
  %all = memref.cast %held : !m to !strided
  call @show(%all) : (!strided) -> ()
  %yes = arith.constant true
  bufferization.dealloc (%clone : !m) if (%yes)

  %bytes = memref.alloc() : memref<16xi8>
  %byte = arith.constant 1 : i8
  linalg.fill ins(%byte : i8) outs(%bytes : memref<16xi8>)
  %more = memref.realloc %bytes : memref<16xi8> to memref<64xi8>
  %c4 = arith.constant 4 : index
  %words = memref.view %more[%c4][%c2] : memref<64xi8> to memref<?xi32>
  %word = memref.alloca_scope -> i32 {
    %cell = memref.alloca() : memref<i32>
    %w = memref.load %words[%c1] : memref<?xi32>
    memref.store %w, %cell[] : memref<i32>
    %same = memref.load %cell[] : memref<i32>
    memref.alloca_scope.return %same : i32
  }
  vector.print %word : i32
  memref.dealloc %more : memref<64xi8>
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c6 = arith.constant 6 : index
  %m = call @numbers(%c4, %c6) : (index, index) -> !m
  call @views(%m, %c1, %c2) : (!m, index, index) -> ()
  call @overlaps(%m) : (!m) -> ()
  call @buffers(%m, %c1, %c2) : (!m, index, index) -> ()
  memref.dealloc %m : !m
  %few = memref.get_global @few : memref<4xf64>
  %0 = memref.cast %few : memref<4xf64> to memref<?xf64>
  call @printMemref1dF64(%0) : (memref<?xf64>) -> ()
  %pairs = memref.get_global @pairs : memref<2xcomplex<f32>>
  %1 = memref.cast %pairs : memref<2xcomplex<f32>> to memref<*xcomplex<f32>>
  call @printMemrefC32(%1) : (memref<*xcomplex<f32>>) -> ()
  return
}
