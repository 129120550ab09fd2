func.func @f(%i: index) {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = memref.alloc(%i) : memref<3xf32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{symbol operand count does not equal memref symbol count: expected 0, got 1}}
  %0 = memref.alloc()[%i] : memref<3xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{symbol operand count does not equal memref symbol count: expected 1, got 0}}
  %0 = memref.alloca() : memref<3xf32, strided<[?]>>
  return
}

// -----

// expected-error @+1 {{requires an ancestor op with AutomaticAllocationScope trait}}
%0 = memref.alloca() : memref<3xf32>

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{along control flow edge from Operation memref.alloca_scope.return to parent: successor operand type #0 'index' should match successor input type #0 'f32'}}
  %0 = memref.alloca_scope -> f32 {
    // expected-note @+1 {{region branch point}}
    memref.alloca_scope.return %i : index
  }
  return
}

// -----

func.func @f() {
  // expected-error @+2 {{along control flow edge from Operation memref.alloca_scope.return to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  // expected-note @+1 {{region branch point}}
  %0 = memref.alloca_scope -> f32 {
  }
  return
}

// -----

func.func @f(%a: memref<3xf32, strided<[2]>>) {
  // expected-error @+1 {{unsupported layout for source memref type 'memref<3xf32, strided<[2]>>'}}
  %0 = memref.realloc %a : memref<3xf32, strided<[2]>> to memref<5xf32>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{unsupported layout for result memref type 'memref<5xf32, strided<[2]>>'}}
  %0 = memref.realloc %a : memref<3xf32> to memref<5xf32, strided<[2]>>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{different memory spaces specified for source memref type 'memref<3xf32>' and result memref type 'memref<5xf32, 1>'}}
  %0 = memref.realloc %a : memref<3xf32> to memref<5xf32, 1>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{different element types specified for source memref type 'memref<3xf32>' and result memref type 'memref<5xf16>'}}
  %0 = memref.realloc %a : memref<3xf32> to memref<5xf16>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{missing dimension operand for result type 'memref<?xf32>'}}
  %0 = memref.realloc %a : memref<3xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<3xf32>, %i: index) {
  // expected-error @+1 {{unnecessary dimension operand for result type 'memref<5xf32>'}}
  %0 = memref.realloc %a(%i) : memref<3xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{alignment must be power of 2}}
  %0 = memref.assume_alignment %a, 24 : memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{operand types and result types must match}}
  %0 = "memref.distinct_objects"(%a) : (memref<3xf32>) -> memref<?xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected at least one operand}}
  "memref.distinct_objects"() : () -> ()
  return
}

// -----

// expected-error @+1 {{type should be static shaped memref, but got 'tensor<3xf32>'}}
memref.global @g : tensor<3xf32>

// -----

// expected-error @+1 {{type should be static shaped memref, but got 'memref<3x?xf32>'}}
memref.global @g : memref<3x?xf32>

// -----

// expected-error @+1 {{initial value should be a unit or elements attribute}}
memref.global @g : memref<3xf32> = [1.0]

// -----

// expected-error @+1 {{type should be static shaped memref, but got 'memref<?xf32>'}}
"memref.global"() <{sym_name = "g", type = memref<?xf32>}> : () -> ()

// -----

// expected-error @+1 {{initial value should be a unit or elements attribute, but got 3 : i8}}
"memref.global"() <{initial_value = 3 : i8, sym_name = "g", type = memref<i8>}> : () -> ()

// -----

// expected-error @+1 {{initial value element expected to be of type 'i8', but was of type 'i16'}}
"memref.global"() <{initial_value = dense<3> : tensor<i16>, sym_name = "g", type = memref<i8>}> : () -> ()

// -----

// expected-error @+1 {{initial value shape expected to be 3, 5 but was 5, 3}}
"memref.global"() <{initial_value = dense<3> : tensor<5x3xi8>, sym_name = "g", type = memref<3x5xi8>}> : () -> ()

// -----

func.func @f() {
  // expected-error @+1 {{'f' does not reference a valid global memref}}
  %0 = memref.get_global @f : memref<3xf32>
  return
}

// -----

memref.global @g : memref<3xf32>
// expected-error @+1 {{result type 'memref<5xf32>' does not match type 'memref<3xf32>' of the global memref @g}}
%0 = memref.get_global @g : memref<5xf32>

// -----

func.func @f(%a: memref<3x5xf32>, %i: index) {
  // expected-error @+1 {{incorrect number of indices for load, expected 2 but got 1}}
  %0 = memref.load %a[%i] : memref<3x5xf32>
  return
}

// -----

func.func @f(%a: memref<f32>, %i: index, %f: f32) {
  // expected-error @+1 {{store index operand count not equal to memref rank}}
  memref.store %f, %a[%i] : memref<f32>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{too few indices}}
  memref.prefetch %a[], read, locality<1>, data : memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{rw specifier has to be 'read' or 'write'}}
  memref.prefetch %a[], modify, locality<1>, data : memref<f32>
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{cache type has to be 'data' or 'instr'}}
  memref.prefetch %a[], read, locality<1>, code : memref<f32>
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{invalid kind of attribute specified}}
  memref.prefetch %a[], read, locality<"near">, data : memref<f32>
  return
}

// -----

func.func @f(%a: tensor<f32>) {
  // expected-error @+1 {{invalid kind of type specified: expected builtin.memref, but found 'tensor<f32>'}}
  memref.prefetch %a[], read, locality<1>, data : tensor<f32>
  return
}

// -----

func.func @f(%a: memref<3xf32>, %f: f32) {
  // expected-error @+1 {{expects the number of subscripts to be equal to memref rank}}
  %0 = memref.atomic_rmw addf %f, %a[] : (f32, memref<3xf32>) -> f32
  return
}

// -----

func.func @f(%a: memref<i32>, %k: i32) {
  // expected-error @+1 {{with kind 'minimumf' expects a floating-point type}}
  %0 = memref.atomic_rmw minimumf %k, %a[] : (i32, memref<i32>) -> i32
  return
}

// -----

func.func @f(%a: memref<f32>, %f: f32) {
  // expected-error @+1 {{with kind 'xori' expects an integer type}}
  %0 = memref.atomic_rmw xori %f, %a[] : (f32, memref<f32>) -> f32
  return
}

// -----

func.func @f(%a: memref<f32>, %f: f32) {
  // expected-error @+1 {{expected single number of entry block arguments}}
  %0 = memref.generic_atomic_rmw %a[] : memref<f32> {
    memref.atomic_yield %f : f32
  }
  return
}

// -----

func.func @f(%a: memref<f32>, %f: f32) {
  // expected-error @+1 {{expected block argument of the same type result type}}
  %0 = memref.generic_atomic_rmw %a[] : memref<f32> {
  ^bb0(%old: f16):
    memref.atomic_yield %f : f32
  }
  return
}

// -----

func.func @f(%a: memref<f32>, %k: i32) {
  %0 = memref.generic_atomic_rmw %a[] : memref<f32> {
  ^bb0(%old: f32):
    // expected-error @+1 {{types mismatch between yield op: 'i32' and its parent: 'f32'}}
    memref.atomic_yield %k : i32
  }
  return
}

// -----

func.func @f(%a: memref<f32>, %f: f32, %p: i1) {
  %0 = memref.generic_atomic_rmw %a[] : memref<f32> {
  ^bb0(%old: f32):
    scf.if %p {
      // expected-error @+1 {{body of 'memref.generic_atomic_rmw' should contain only operations with no side effects}}
      memref.store %f, %a[] : memref<f32>
    }
    memref.atomic_yield %f : f32
  }
  return
}

// -----

func.func @f(%a: memref<f32>, %f: f32) {
  %0 = memref.generic_atomic_rmw %a[] : memref<f32> {
  ^bb0(%old: f32):
    // expected-error @+1 {{body of 'memref.generic_atomic_rmw' should contain only operations with no side effects}}
    linalg.fill ins(%f : f32) outs(%a : memref<f32>)
    memref.atomic_yield %f : f32
  }
  return
}

// -----

func.func @f(%a: memref<f32>, %f: f32) {
  %0 = memref.generic_atomic_rmw %a[] : memref<f32> {
  ^bb0(%old: f32):
    // expected-error @+1 {{body of 'memref.generic_atomic_rmw' should contain only operations with no side effects}}
    func.call @f(%a, %f) : (memref<f32>, f32) -> ()
    memref.atomic_yield %f : f32
  }
  return
}

// -----

func.func @f(%a: memref<f32>, %i: index) {
  // expected-error @+1 {{expected two stride related operands}}
  memref.dma_start %a[], %a[], %i, %a[], %i : memref<f32>, memref<f32>, memref<f32>
  return
}

// -----

func.func @f(%a: memref<f32>, %i: index) {
  // expected-error @+1 {{fewer/more types expected}}
  memref.dma_start %a[], %a[], %i, %a[] : memref<f32>, memref<f32>
  return
}

// -----

func.func @f(%a: memref<f32>, %i: index) {
  // expected-error @+1 {{expected at least 4 operands}}
  "memref.dma_start"(%a, %a, %i) : (memref<f32>, memref<f32>, index) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>, %i: index, %f: f32) {
  // expected-error @+1 {{expected source to be of memref type}}
  "memref.dma_start"(%f, %a, %i, %a) : (f32, memref<f32>, index, memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: memref<3xf32>, %i: index) {
  // expected-error @+1 {{expected at least 5 operands}}
  "memref.dma_start"(%a, %i, %a, %i) : (memref<3xf32>, index, memref<3xf32>, index) -> ()
  return
}

// -----

func.func @f(%a: memref<3xf32>, %b: memref<f32>, %i: index, %k: i32) {
  // expected-error @+1 {{expected source indices to be of index type}}
  "memref.dma_start"(%a, %k, %b, %i, %b) : (memref<3xf32>, i32, memref<f32>, index, memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>, %i: index, %f: f32) {
  // expected-error @+1 {{expected destination to be of memref type}}
  "memref.dma_start"(%a, %f, %i, %a) : (memref<f32>, f32, index, memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>, %b: memref<3xf32>, %i: index) {
  // expected-error @+1 {{expected at least 5 operands}}
  "memref.dma_start"(%a, %b, %i, %i) : (memref<f32>, memref<3xf32>, index, index) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>, %b: memref<3xf32>, %i: index, %k: i32) {
  // expected-error @+1 {{expected destination indices to be of index type}}
  "memref.dma_start"(%a, %b, %k, %i, %i) : (memref<f32>, memref<3xf32>, i32, index, index) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>, %i: index, %k: i32) {
  // expected-error @+1 {{expected num elements to be of index type}}
  "memref.dma_start"(%a, %a, %k, %i) : (memref<f32>, memref<f32>, i32, index) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>, %i: index) {
  // expected-error @+1 {{expected tag to be of memref type}}
  "memref.dma_start"(%a, %a, %i, %i) : (memref<f32>, memref<f32>, index, index) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>, %b: memref<f32>, %c: memref<1xi32>, %i: index) {
  // expected-error @+1 {{expected at least 5 operands}}
  memref.dma_start %a[], %b[], %i, %c[] : memref<f32>, memref<f32>, memref<1xi32>
  return
}

// -----

func.func @f(%a: memref<f32>, %c: memref<1xi32>, %i: index, %k: i32) {
  // expected-error @+1 {{expected tag indices to be of index type}}
  "memref.dma_start"(%a, %a, %i, %c, %k) : (memref<f32>, memref<f32>, index, memref<1xi32>, i32) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>, %b: memref<f32>, %c: memref<i32>, %i: index) {
  // expected-error @+1 {{incorrect number of operands}}
  memref.dma_start %a[], %b[], %i, %c[%i] : memref<f32>, memref<f32>, memref<i32>
  return
}

// -----

func.func @f(%a: memref<f32>, %i: index, %k: i32) {
  // expected-error @+1 {{expected stride and num elements per stride to be of type index}}
  "memref.dma_start"(%a, %a, %i, %a, %i, %k) : (memref<f32>, memref<f32>, index, memref<f32>, index, i32) -> ()
  return
}

// -----

func.func @f(%a: memref<1xi32>, %i: index) {
  // expected-error @+1 {{expected tagIndices to have the same number of elements as the tagMemRef rank, expected 1, but got 0}}
  memref.dma_wait %a[], %i : memref<1xi32>
  return
}

// -----

func.func @f(%a: memref<f32, 1>) {
  // expected-error @+2 {{inferred type(s) 'memref<f32, 1>', 'index' are incompatible with return type(s) of operation 'memref<f32>', 'index'}}
  // expected-error @+1 {{failed to infer returned types}}
  %0:2 = memref.extract_strided_metadata %a : memref<f32, 1> -> memref<f32>, index
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{operand type 'memref<3xf32>' and result type 'memref<3xi32>' are cast incompatible}}
  %0 = memref.cast %a : memref<3xf32> to memref<3xi32>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{operand type 'memref<3xf32>' and result type 'memref<3xf32, 1>' are cast incompatible}}
  %0 = memref.cast %a : memref<3xf32> to memref<3xf32, 1>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{operand type 'memref<3xf32>' and result type 'memref<5xf32>' are cast incompatible}}
  %0 = memref.cast %a : memref<3xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%a: memref<*xi8>) {
  // expected-error @+1 {{operand type 'memref<*xi8>' and result type 'memref<*xi8>' are cast incompatible}}
  %0 = memref.cast %a : memref<*xi8> to memref<*xi8>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{operand type 'memref<3xf32>' and result type 'memref<3xf32, strided<[2]>>' are cast incompatible}}
  %0 = memref.cast %a : memref<3xf32> to memref<3xf32, strided<[2]>>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{operand type 'memref<3xf32>' and result type 'memref<3xf32, strided<[1], offset: 2>>' are cast incompatible}}
  %0 = memref.cast %a : memref<3xf32> to memref<3xf32, strided<[1], offset: 2>>
  return
}

// -----

func.func @f(%a: memref<9xf32>) {
  // expected-error @+1 {{operand type 'memref<9xf32>' and result type 'memref<9xf32, affine_map<(d0) -> (d0 mod 3)>>' are cast incompatible}}
  %0 = memref.cast %a : memref<9xf32> to memref<9xf32, affine_map<(d0) -> (d0 mod 3)>>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{operand type 'memref<3xf32>' and result type 'memref<?xf32, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %a : memref<3xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{operand type 'memref<3xf32>' and result type 'memref<3xf32, strided<[1]>, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %a : memref<3xf32> to memref<3xf32, strided<[1]>, 1>
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{operand type 'memref<f32>' and result type 'memref<*xf32, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %a : memref<f32> to memref<*xf32, 1>
  return
}

// -----

func.func @f(%a: memref<*xf32>) {
  // expected-error @+1 {{operand type 'memref<*xf32>' and result type 'memref<*xi32, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %a : memref<*xf32> to memref<*xi32, 1>
  return
}

// -----

func.func @f(%a: memref<*xf32>) {
  // expected-error @+1 {{expected 1 offset values, got 2}}
  %0 = memref.reinterpret_cast %a to offset: [0, 0], sizes: [3, 5], strides: [5, 1] : memref<*xf32> to memref<3x5xf32>
  return
}

// -----

func.func @f(%a: memref<*xf32>) {
  // expected-error @+1 {{different memory spaces specified for source type 'memref<*xf32>' and result memref type 'memref<3xf32, 1>'}}
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [3], strides: [1] : memref<*xf32> to memref<3xf32, 1>
  return
}

// -----

func.func @f(%a: memref<*xf32>) {
  // expected-error @+1 {{different element types specified for source type 'memref<*xf32>' and result memref type 'memref<3xi32>'}}
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [3], strides: [1] : memref<*xf32> to memref<3xi32>
  return
}

// -----

func.func @f(%a: memref<*xf32>, %i: index) {
  // expected-error @+1 {{expected result type with size = dynamic instead of 3 in dim = 0}}
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [%i], strides: [1] : memref<*xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<*xf32>) {
  // expected-error @+1 {{expected result type with offset = 7 instead of 0}}
  %0 = memref.reinterpret_cast %a to offset: [7], sizes: [3], strides: [1] : memref<*xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<*xf32>) {
  // expected-error @+1 {{expected result type with stride = 2 instead of 1 in dim = 1}}
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [3, 5], strides: [5, 2] : memref<*xf32> to memref<3x5xf32>
  return
}

// -----

func.func @f(%a: memref<*xf32>, %b: memref<?xindex>) {
  // expected-error @+1 {{element types of source and destination memref types should be the same}}
  %0 = memref.reshape %a(%b) : (memref<*xf32>, memref<?xindex>) -> memref<*xf16>
  return
}

// -----

func.func @f(%a: memref<3xf32, strided<[2]>>, %b: memref<?xindex>) {
  // expected-error @+1 {{source memref type should have identity affine map}}
  %0 = memref.reshape %a(%b) : (memref<3xf32, strided<[2]>>, memref<?xindex>) -> memref<*xf32>
  return
}

// -----

func.func @f(%a: memref<3xf32>, %b: memref<1xindex>) {
  // expected-error @+1 {{result memref type should have identity affine map}}
  %0 = memref.reshape %a(%b) : (memref<3xf32>, memref<1xindex>) -> memref<3xf32, strided<[2]>>
  return
}

// -----

func.func @f(%a: memref<3xf32>, %b: memref<?xindex>) {
  // expected-error @+1 {{cannot use shape operand with dynamic length to reshape to statically-ranked memref type}}
  %0 = memref.reshape %a(%b) : (memref<3xf32>, memref<?xindex>) -> memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<3xf32>, %b: memref<2xindex>) {
  // expected-error @+1 {{length of shape operand differs from the result's memref rank}}
  %0 = memref.reshape %a(%b) : (memref<3xf32>, memref<2xindex>) -> memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<3x1xf32>) {
  // expected-error @+1 {{has source rank 2 and result rank 1. This is not an expansion (2 > 1).}}
  %0 = memref.expand_shape %a [[0]] output_shape [3] : memref<3x1xf32> into memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<15xf32>) {
  // expected-error @+1 {{invalid number of reassociation groups: found 2, expected 1}}
  %0 = memref.expand_shape %a [[0], [1]] output_shape [3, 5] : memref<15xf32> into memref<3x5xf32>
  return
}

// -----

func.func @f(%a: memref<15xf32, strided<[2]>>) {
  // expected-error @+1 {{expected expanded type to be 'memref<3x5xf32, strided<[10, 2]>>' but found 'memref<3x5xf32>'}}
  %0 = memref.expand_shape %a [[0, 1]] output_shape [3, 5] : memref<15xf32, strided<[2]>> into memref<3x5xf32>
  return
}

// -----

func.func @f(%a: memref<15xf32>) {
  // expected-error @+1 {{expected number of static shape bounds to be equal to the output rank (2) but found 1 inputs instead}}
  %0 = memref.expand_shape %a [[0, 1]] output_shape [3] : memref<15xf32> into memref<3x5xf32>
  return
}

// -----

func.func @f(%a: memref<15xf32>, %i: index) {
  // expected-error @+1 {{mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has 0 dynamic dims while output_shape has 1 values}}
  %0 = "memref.expand_shape"(%a, %i) <{reassociation = [[0, 1]], static_output_shape = array<i64: 3, 5>}> : (memref<15xf32>, index) -> memref<3x5xf32>
  return
}

// -----

func.func @f(%a: memref<15xf32>, %i: index) {
  // expected-error @+1 {{invalid output shape provided at pos 1}}
  %0 = memref.expand_shape %a [[0, 1]] output_shape [3, %i] : memref<15xf32> into memref<3x5xf32>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{has source rank 1 and result rank 2. This is not a collapse (1 < 2).}}
  %0 = memref.collapse_shape %a [[0]] : memref<3xf32> into memref<3x1xf32>
  return
}

// -----

func.func @f(%a: memref<3x5xf32>) {
  // expected-error @+1 {{reassociation indices must be contiguous}}
  %0 = memref.collapse_shape %a [[1, 0]] : memref<3x5xf32> into memref<15xf32>
  return
}

// -----

func.func @f(%a: memref<15xf32>) {
  // expected-error @+1 {{reassociation index 1 is out of bounds}}
  %0 = memref.collapse_shape %a [[0, 1]] : memref<15xf32> into memref<15xf32>
  return
}

// -----

func.func @f(%a: memref<3x5xf32>) {
  // expected-error @+1 {{collapsed dim (0) must be dynamic if and only if reassociation group is dynamic}}
  %0 = memref.collapse_shape %a [[0, 1]] : memref<3x5xf32> into memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<3x5xf32>) {
  // expected-error @+1 {{collapsed dim size (8) must equal reassociation group size (15)}}
  %0 = memref.collapse_shape %a [[0, 1]] : memref<3x5xf32> into memref<8xf32>
  return
}

// -----

func.func @f(%a: memref<1x?xf32>) {
  // expected-error @+1 {{rank 0 memrefs can only be extended/collapsed with/from ones}}
  %0 = memref.collapse_shape %a [] : memref<1x?xf32> into memref<f32>
  return
}

// -----

func.func @f(%a: memref<3x1xf32>) {
  // expected-error @+1 {{expanded rank (2) inconsistent with number of reassociation indices (1)}}
  %0 = memref.collapse_shape %a [[0]] : memref<3x1xf32> into memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<3x5xf32, strided<[6, 1]>>) {
  // expected-error @+1 {{invalid source layout map or collapsing non-contiguous dims}}
  %0 = memref.collapse_shape %a [[0, 1]] : memref<3x5xf32, strided<[6, 1]>> into memref<15xf32>
  return
}

// -----

func.func @f(%a: memref<3x5xf32, strided<[5, 1]>>) {
  // expected-error @+1 {{expected collapsed type to be 'memref<15xf32, strided<[1]>>' but found 'memref<15xf32>'}}
  %0 = memref.collapse_shape %a [[0, 1]] : memref<3x5xf32, strided<[5, 1]>> into memref<15xf32>
  return
}

// -----

func.func @f(%a: memref<12xi8, strided<[2]>>, %i: index) {
  // expected-error @+1 {{unsupported map for base memref type 'memref<12xi8, strided<[2]>>'}}
  %0 = memref.view %a[%i][] : memref<12xi8, strided<[2]>> to memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<12xi8>, %i: index) {
  // expected-error @+1 {{unsupported map for result memref type 'memref<3xf32, strided<[2]>>'}}
  %0 = memref.view %a[%i][] : memref<12xi8> to memref<3xf32, strided<[2]>>
  return
}

// -----

func.func @f(%a: memref<12xi8>, %i: index) {
  // expected-error @+1 {{different memory spaces specified for base memref type 'memref<12xi8>' and view memref type 'memref<3xf32, 1>'}}
  %0 = memref.view %a[%i][] : memref<12xi8> to memref<3xf32, 1>
  return
}

// -----

func.func @f(%a: memref<12xi8>, %i: index) {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.view %a[%i][] : memref<12xi8> to memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<3x3xf32>) {
  // expected-error @+1 {{expected a permutation map}}
  %0 = memref.transpose %a (x, y) -> (y, y) : memref<3x3xf32> to memref<3x3xf32>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{expected a permutation map of same rank as the input}}
  %0 = memref.transpose %a (x, y) -> (y, x) : memref<3xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<3x5xf32>) {
  // expected-error @+1 {{result type 'memref<5x3xf32>' is not equivalent to the canonical transposed input type 'memref<5x3xf32, affine_map<(d0, d1) -> (d0 + d1 * 5)>>'}}
  %0 = memref.transpose %a (x, y) -> (y, x) : memref<3x5xf32> to memref<5x3xf32>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+1 {{result #0 must be strided memref of any type values, but got 'tensor<3xf32>'}}
  %0 = memref.transpose %a (x) -> (x) : memref<3xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%a: memref<5xf32>) {
  // expected-error @+1 {{different memory spaces specified for base memref type 'memref<5xf32>' and subview memref type 'memref<3xf32, 1>'}}
  %0 = memref.subview %a[0] [3] [1] : memref<5xf32> to memref<3xf32, 1>
  return
}

// -----

func.func @f(%a: memref<5xf32, affine_map<(d0) -> (d0 mod 3)>>) {
  // expected-error @+1 {{base type 'memref<5xf32, affine_map<(d0) -> (d0 mod 3)>>' is not strided}}
  %0 = memref.subview %a[0] [3] [1] : memref<5xf32, affine_map<(d0) -> (d0 mod 3)>> to memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<5xf32>) {
  // expected-error @+1 {{expected result rank to be smaller or equal to the source rank, but got 'memref<1x3xf32>'}}
  %0 = memref.subview %a[0] [3] [1] : memref<5xf32> to memref<1x3xf32>
  return
}

// -----

func.func @f(%a: memref<5xf32>) {
  // expected-error @+1 {{expected result type to be 'memref<3xf32, strided<[1]>>' or a rank-reduced version. (mismatch of result sizes), but got 'memref<?xf32>'}}
  %0 = memref.subview %a[0] [3] [1] : memref<5xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<5xf32>) {
  // expected-error @+1 {{expected result element type to be 'f32', but got 'memref<3xf16>'}}
  %0 = memref.subview %a[0] [3] [1] : memref<5xf32> to memref<3xf16>
  return
}

// -----

func.func @f(%a: memref<5xf32>) {
  // expected-error @+1 {{expected result type to be 'memref<3xf32, strided<[1], offset: 1>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<3xf32>'}}
  %0 = memref.subview %a[1] [3] [1] : memref<5xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<5xf32>) {
  // expected-error @+1 {{expected result type to be 'memref<3xf32, strided<[2]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<3xf32>'}}
  %0 = memref.subview %a[0] [3] [2] : memref<5xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<5xf32>) {
  // expected-error @+1 {{expected result type to be 'memref<3xf32, strided<[1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<3xf32, affine_map<(d0) -> (d0 mod 3)>>'}}
  %0 = memref.subview %a[0] [3] [1] : memref<5xf32> to memref<3xf32, affine_map<(d0) -> (d0 mod 3)>>
  return
}

// -----

func.func @f(%a: memref<2x3x5xf32>) {
  // expected-error @+1 {{expected result type to be 'memref<1x1x5xf32, strided<[15, 5, 1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<1x5xf32, strided<[7, 1]>>'}}
  %0 = memref.subview %a[0, 0, 0] [1, 1, 5] [1, 1, 1] : memref<2x3x5xf32> to memref<1x5xf32, strided<[7, 1]>>
  return
}

// -----

func.func @f(%a: memref<3x5xf32>) {
  // expected-error @+1 {{expected result type to be 'memref<3x1xf32, strided<[5, 1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<3xf32>'}}
  %0 = memref.subview %a[0, 0] [3, 1] [1, 1] : memref<3x5xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<5xf32>) {
  // expected-error @+1 {{slice along dimension 0 runs out-of-bounds: 5 >= 5}}
  %0 = memref.subview %a[0] [6] [1] : memref<5xf32> to memref<6xf32>
  return
}

// -----

func.func @f(%a: memref<1x5xf32>) {
  // expected-error @+1 {{operand type 'memref<1x5xf32>' and result type 'memref<1x5xf32, strided<[9, 1]>>' are cast incompatible}}
  %0 = memref.cast %a : memref<1x5xf32> to memref<1x5xf32, strided<[9, 1]>>
  return
}

// -----

// An equal operation has passed elsewhere.
%0 = memref.alloca_scope -> memref<3xf32> {
  %1 = memref.alloca() : memref<3xf32>
  %2 = memref.alloca() : memref<3xf32>
  memref.alloca_scope.return %2 : memref<3xf32>
}
// expected-error @+1 {{requires an ancestor op with AutomaticAllocationScope trait}}
%1 = memref.alloca() : memref<3xf32>

// -----

// An equal operation has passed under another parent.
func.func @f(%a: memref<i32>, %b: memref<f32>, %k: i32) {
  %0 = memref.generic_atomic_rmw %a[] : memref<i32> {
  ^bb0(%old: i32):
    memref.atomic_yield %k : i32
  }
  %1 = memref.generic_atomic_rmw %b[] : memref<f32> {
  ^bb0(%old: f32):
    // expected-error @+1 {{types mismatch between yield op: 'i32' and its parent: 'f32'}}
    memref.atomic_yield %k : i32
  }
  return
}
