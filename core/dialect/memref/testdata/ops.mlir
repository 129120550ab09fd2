// Allocation.

func.func @alloc() {
  %0 = memref.alloc() : memref<f32>
  return
}

func.func @alloc_2(%i: index, %j: index) {
  %0 = memref.alloc(%i)[%j] {alignment = 32} : memref<?x3xf32, affine_map<(d0, d1)[s0] -> (d0 * s0 + d1)>, 2>
  return
}

func.func @alloc_3(%i: index, %j: index) {
  %0 = memref.alloc()[%i, %j] : memref<3xf32, strided<[?], offset: ?>>
  return
}

func.func @alloca() {
  %0 = memref.alloca() : memref<3x5xi8>
  return
}

func.func @alloca_2(%i: index, %j: index) {
  %0 = memref.alloca(%i)[%j] {alignment = 4} : memref<?xi8, strided<[1], offset: ?>>
  return
}

func.func @realloc(%a: memref<?xf32>) {
  %0 = memref.realloc %a : memref<?xf32> to memref<3xf32>
  return
}

func.func @realloc_2(%a: memref<3xf32, 1>, %i: index) {
  %0 = memref.realloc %a(%i) {alignment = 16} : memref<3xf32, 1> to memref<?xf32, 1>
  return
}

func.func @dealloc(%a: memref<*xf32>) {
  memref.dealloc %a : memref<*xf32>
  return
}

func.func @alloca_scope() {
  memref.alloca_scope {
  }
  return
}

func.func @alloca_scope_2(%i: index, %f: f32) {
  %0:2 = memref.alloca_scope -> (f32, index) {
    memref.alloca_scope.return %f, %i : f32, index
  } {note}
  return
}

// -----

// Globals.

memref.global @outside : memref<3xf32>

memref.global "private" @blank : memref<3x5xi8, 1> = uninitialized {alignment = 8}

memref.global "public" constant @table : memref<2x2xi16> = dense<[[1, 2], [3, -4]]> {note}

memref.global constant @scalar : memref<f32> = dense<0.5>

memref.global "nested" @few : memref<9xi32> = sparse<[[4]], [7]>

memref.global @counts : memref<3xi32>
func.func @read() {
  %0 = memref.get_global @counts : memref<3xi32> {note}
  return
}

// -----

// Accesses.

func.func @load(%a: memref<f32>) {
  %0 = memref.load %a[] : memref<f32>
  return
}

func.func @load_2(%a: memref<3x?xf32>, %i: index, %j: index) {
  %0 = memref.load %a[%i, %j] {alignment = 4, nontemporal = true} : memref<3x?xf32>
  return
}

func.func @load_3(%a: memref<3xvector<2xi8>>, %i: index) {
  %0 = memref.load %a[%i] {nontemporal = false} : memref<3xvector<2xi8>>
  return
}

func.func @store(%a: memref<f32>, %f: f32) {
  memref.store %f, %a[] : memref<f32>
  return
}

func.func @store_2(%a: memref<3x?xf32>, %i: index, %j: index, %f: f32) {
  memref.store %f, %a[%i, %j] {alignment = 4, nontemporal = true} : memref<3x?xf32>
  return
}

func.func @copy(%a: memref<3xf32>, %b: memref<?xf32, strided<[2]>, 1>) {
  memref.copy %a, %b : memref<3xf32> to memref<?xf32, strided<[2]>, 1>
  return
}

func.func @prefetch(%a: memref<3x?xf32>, %i: index, %j: index) {
  memref.prefetch %a[%i, %j], read, locality<0>, data : memref<3x?xf32>
  return
}

func.func @prefetch_2(%a: memref<i8>) {
  memref.prefetch %a[], write, locality<3>, instr : memref<i8>
  return
}

// -----

// Atomics.

func.func @atomic_rmw(%a: memref<3xf32>, %i: index, %f: f32) {
  %0 = memref.atomic_rmw addf %f, %a[%i] : (f32, memref<3xf32>) -> f32
  return
}

func.func @atomic_rmw_2(%a: memref<i32>, %k: i32) {
  %0 = memref.atomic_rmw xori %k, %a[] {note} : (i32, memref<i32>) -> i32
  return
}

func.func @atomic_rmw_3(%a: memref<i32>, %k: i32) {
  %0 = memref.atomic_rmw assign %k, %a[] : (i32, memref<i32>) -> i32
  return
}

func.func @atomic_rmw_4(%a: memref<i32>, %k: i32) {
  %0 = memref.atomic_rmw maxnumf %k, %a[] : (i32, memref<i32>) -> i32
  return
}

func.func @generic_atomic_rmw(%a: memref<3xf32>, %i: index, %f: f32) {
  %0 = memref.generic_atomic_rmw %a[%i] : memref<3xf32> {
  ^bb0(%old: f32):
    %new = arith.mulf %old, %f : f32
    memref.atomic_yield %new : f32
  } {note}
  return
}

func.func @generic_atomic_rmw_2(%a: memref<f32>) {
  %0 = memref.generic_atomic_rmw %a[] : memref<f32> {
  ^bb0(%old: f32):
    %new = scf.execute_region -> f32 {
      scf.yield %old : f32
    }
    memref.atomic_yield %new : f32
  }
  return
}

// -----

// Transfers.

func.func @dma_start(%a: memref<3x5xf32>, %b: memref<15xf32, 1>, %c: memref<i32>, %i: index, %j: index) {
  memref.dma_start %a[%i, %j], %b[%i], %j, %c[] : memref<3x5xf32>, memref<15xf32, 1>, memref<i32>
  return
}

func.func @dma_start_2(%a: memref<f32>, %b: memref<f32, 1>, %c: memref<1xi32>, %i: index, %j: index) {
  memref.dma_start %a[], %b[], %j, %c[%i], %i, %j : memref<f32>, memref<f32, 1>, memref<1xi32>
  return
}

func.func @dma_wait(%a: memref<1xi32>, %i: index, %j: index) {
  memref.dma_wait %a[%i], %j : memref<1xi32>
  return
}

func.func @dma_wait_2(%a: memref<i32>, %j: index) {
  memref.dma_wait %a[], %j {note} : memref<i32>
  return
}

// -----

// Queries.

func.func @dim(%a: memref<3x?xf32>, %i: index) {
  %0 = memref.dim %a, %i : memref<3x?xf32>
  return
}

func.func @rank(%a: memref<*xf32>) {
  %0 = memref.rank %a : memref<*xf32>
  return
}

func.func @extract_aligned_pointer_as_index(%a: memref<*xf32>) {
  %0 = memref.extract_aligned_pointer_as_index %a : memref<*xf32> -> index
  return
}

func.func @extract_strided_metadata(%a: memref<3x?xf32, strided<[?, 2], offset: 5>, 1>) {
  %0:6 = memref.extract_strided_metadata %a : memref<3x?xf32, strided<[?, 2], offset: 5>, 1> -> memref<f32, 1>, index, index, index, index, index
  return
}

func.func @extract_strided_metadata_2(%a: memref<3xf32>) {
  %0:4 = memref.extract_strided_metadata %a : memref<3xf32> -> memref<f32>, index, index, index {note}
  return
}

func.func @extract_strided_metadata_3(%a: memref<f32>) {
  %0:2 = memref.extract_strided_metadata %a : memref<f32> -> memref<f32>, index
  return
}

// -----

// Assumptions.

func.func @assume_alignment(%a: memref<?xf32>) {
  %0 = memref.assume_alignment %a, 64 : memref<?xf32>
  return
}

func.func @distinct_objects(%a: memref<?xf32>, %b: memref<3xi8>) {
  %0:2 = memref.distinct_objects %a, %b : memref<?xf32>, memref<3xi8>
  return
}

// -----

// Casts.

func.func @cast(%a: memref<3x?xf32>) {
  %0 = memref.cast %a : memref<3x?xf32> to memref<?x5xf32, strided<[?, 1], offset: ?>>
  return
}

func.func @cast_2(%a: memref<3xf32, 1>) {
  %0 = memref.cast %a : memref<3xf32, 1> to memref<*xf32, 1>
  return
}

func.func @cast_3(%a: memref<*xf32>) {
  %0 = memref.cast %a : memref<*xf32> to memref<3xf32, strided<[2]>>
  return
}

func.func @cast_4(%a: memref<9xf32, affine_map<(d0) -> (d0 mod 3)>>) {
  %0 = memref.cast %a : memref<9xf32, affine_map<(d0) -> (d0 mod 3)>> to memref<?xf32, affine_map<(d0) -> (d0 mod 3)>>
  return
}

func.func @memory_space_cast(%a: memref<3x?xf32>) {
  %0 = memref.memory_space_cast %a : memref<3x?xf32> to memref<3x?xf32, 1>
  return
}

func.func @memory_space_cast_2(%a: memref<*xf32, "far">) {
  %0 = memref.memory_space_cast %a : memref<*xf32, "far"> to memref<*xf32>
  return
}

func.func @reinterpret_cast(%a: memref<?xf32>) {
  %0 = memref.reinterpret_cast %a to offset: [2], sizes: [3, 5], strides: [7, 1] : memref<?xf32> to memref<3x5xf32, strided<[7, 1], offset: 2>>
  return
}

func.func @reinterpret_cast_2(%a: memref<*xf32>, %i: index, %j: index) {
  %0 = memref.reinterpret_cast %a to offset: [%i], sizes: [%j, 5], strides: [%i, 1] : memref<*xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  return
}

func.func @reinterpret_cast_3(%a: memref<3xf32>) {
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [], strides: [] : memref<3xf32> to memref<f32>
  return
}

// -----

// Reshapes.

func.func @reshape(%a: memref<3x5xf32>, %b: memref<1xindex>) {
  %0 = memref.reshape %a(%b) : (memref<3x5xf32>, memref<1xindex>) -> memref<?xf32>
  return
}

func.func @reshape_2(%a: memref<*xf32>, %b: memref<?xi32>) {
  %0 = memref.reshape %a(%b) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
  return
}

func.func @expand_shape(%a: memref<15x?xf32>, %i: index) {
  %0 = memref.expand_shape %a [[0, 1], [2, 3]] output_shape [3, 5, %i, 2] : memref<15x?xf32> into memref<3x5x?x2xf32>
  return
}

func.func @expand_shape_2(%a: memref<?x6xf32, strided<[20, 2], offset: 7>, 1>, %i: index) {
  %0 = memref.expand_shape %a [[0, 1], [2, 3]] output_shape [3, %i, 2, 3] : memref<?x6xf32, strided<[20, 2], offset: 7>, 1> into memref<3x?x2x3xf32, strided<[?, 20, 6, 2], offset: 7>, 1>
  return
}

func.func @expand_shape_3(%a: memref<f32, strided<[], offset: 3>>) {
  %0 = memref.expand_shape %a [] output_shape [1, 1] : memref<f32, strided<[], offset: 3>> into memref<1x1xf32, strided<[1, 1], offset: 3>>
  return
}

func.func @collapse_shape(%a: memref<3x5x?x2xf32>) {
  %0 = memref.collapse_shape %a [[0, 1], [2, 3]] : memref<3x5x?x2xf32> into memref<15x?xf32>
  return
}

func.func @collapse_shape_2(%a: memref<3x1x5x1xf32, strided<[10, 77, 2, 99], offset: ?>>) {
  %0 = memref.collapse_shape %a [[0, 1, 2, 3]] : memref<3x1x5x1xf32, strided<[10, 77, 2, 99], offset: ?>> into memref<15xf32, strided<[2], offset: ?>>
  return
}

func.func @collapse_shape_3(%a: memref<3x?x?xf32, strided<[?, 8, 1]>>) {
  %0 = memref.collapse_shape %a [[0, 1], [2]] : memref<3x?x?xf32, strided<[?, 8, 1]>> into memref<?x?xf32, strided<[?, 1]>>
  return
}

func.func @collapse_shape_4(%a: memref<1x1xf32, strided<[5, 1], offset: 3>>) {
  %0 = memref.collapse_shape %a [] : memref<1x1xf32, strided<[5, 1], offset: 3>> into memref<f32, strided<[], offset: 3>>
  return
}

// -----

// Views.

func.func @view(%a: memref<60xi8>, %i: index) {
  %0 = memref.view %a[%i][] : memref<60xi8> to memref<3x5xf32>
  return
}

func.func @view_2(%a: memref<?xi8, 1>, %i: index, %j: index) {
  %0 = memref.view %a[%i][%i, %j] : memref<?xi8, 1> to memref<?x?xf32, 1>
  return
}

func.func @transpose(%a: memref<2x3x5xf32>) {
  %0 = memref.transpose %a (x, y, z) -> (z, x, y) {note} : memref<2x3x5xf32> to memref<5x2x3xf32, strided<[1, 15, 5]>>
  return
}

func.func @transpose_2(%a: memref<3x5xf32, strided<[5, 1]>>) {
  %0 = memref.transpose %a (x, y) -> (x, y) : memref<3x5xf32, strided<[5, 1]>> to memref<3x5xf32>
  return
}

func.func @transpose_3(%a: memref<?x?xf32>) {
  %0 = memref.transpose %a (x, y) -> (y, x) : memref<?x?xf32> to memref<?x?xf32, affine_map<(d0, d1)[s0] -> (d1 * s0 + d0)>>
  return
}

func.func @subview(%a: memref<3x7xf32>) {
  %0 = memref.subview %a[1, 2] [2, 3] [1, 2] : memref<3x7xf32> to memref<2x3xf32, strided<[7, 2], offset: 9>>
  return
}

func.func @subview_2(%a: memref<?x7xf32, 1>, %i: index, %j: index) {
  %0 = memref.subview %a[%i, 0] [%j, 1] [%i, 1] : memref<?x7xf32, 1> to memref<?xf32, strided<[?], offset: ?>, 1>
  return
}

func.func @subview_3(%a: memref<?x?xf32>) {
  %0 = memref.subview %a[0, 1] [2, 3] [1, 1] : memref<?x?xf32> to memref<2x3xf32, strided<[?, 1], offset: 1>>
  return
}

func.func @subview_4(%a: memref<2x3x5xf32>) {
  %0 = memref.subview %a[0, 0, 0] [1, 1, 5] [1, 1, 1] : memref<2x3x5xf32> to memref<1x5xf32, strided<[15, 1]>>
  return
}

func.func @subview_5(%a: memref<2x3x5xf32>) {
  %0 = memref.subview %a[0, 0, 0] [1, 1, 5] [1, 1, 1] : memref<2x3x5xf32> to memref<1x5xf32>
  return
}

func.func @subview_6(%a: memref<5xf32>) {
  %0 = memref.subview %a[4] [3] [-2] : memref<5xf32> to memref<3xf32, strided<[-2], offset: 4>>
  return
}

func.func @subview_7(%a: memref<f32>) {
  %0 = memref.subview %a[] [] [] : memref<f32> to memref<f32>
  return
}
