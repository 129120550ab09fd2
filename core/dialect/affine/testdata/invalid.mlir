func.func @f() {
  // expected-error @below {{'affine.apply' op operand count and affine map dimension and symbol count must match}}
  %r = "affine.apply"() <{map = affine_map<(d0) -> (d0)>}> : () -> index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'affine.apply' op mapping must produce one value}}
  %r = "affine.apply"(%n) <{map = affine_map<(d0) -> (d0, 1)>}> : (index) -> index
  return
}

// -----

func.func @f(%n: index, %k: index) {
  // expected-error @below {{'affine.min' op operand count and affine map dimension and symbol count must match}}
  %r = affine.min affine_map<(d0) -> (d0)>(%n, %k)
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'affine.max' op affine map expect at least one result}}
  %r = affine.max affine_map<(d0) -> ()>(%n)
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'affine.delinearize_index' op should return an index for each basis element and up to one extra index}}
  %r:3 = affine.delinearize_index %n into (4) : index, index, index
  return
}

// -----

func.func @f(%n: index, %k: index) {
  // expected-error @below {{'affine.delinearize_index' op mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite}}
  %r = "affine.delinearize_index"(%n, %k) <{static_basis = array<i64: 4>}> : (index, index) -> index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'affine.delinearize_index' op no basis element may be statically non-positive}}
  %r:2 = affine.delinearize_index %n into (4, 0) : index, index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'affine.linearize_index' op should be passed a basis element for each index except possibly the first}}
  %r = affine.linearize_index [%n] by (2, 3) : index
  return
}

// -----

func.func @f(%n: index, %k: index) {
  // expected-error @below {{'affine.linearize_index' op mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite}}
  %r = "affine.linearize_index"(%n, %k) <{static_basis = array<i64: 4>, operandSegmentSizes = array<i32: 1, 1>}> : (index, index) -> index
  return
}

// -----

func.func @f() {
  scf.execute_region {
    // expected-error @below {{'affine.yield' op only terminates affine.if/for/parallel regions}}
    affine.yield
  }
  return
}

// -----

func.func @f(%x: f32) {
  affine.for %i = 0 to 4 {
    // expected-error @below {{'affine.yield' op parent of yield must have same number of results as the yield operands}}
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%x: f32, %w: i32) {
  %r = affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 {
    // expected-error @below {{'affine.yield' op types mismatch between yield op and its parent}}
    affine.yield %w : i32
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.if' op operand count and condition integer set dimension and symbol count must match}}
  "affine.if"() <{condition = affine_set<(d0) : (d0 >= 0)>}> ({
    affine.yield
  }, {}) : () -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{'affine.if' op along control flow edge from parent to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  // expected-note @below {{region branch point}}
  %r = affine.if affine_set<(d0) : (d0 >= 0)>(%n) -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op the number of region arguments (2) and the number of map groups for lower (1) and upper bound (2), and the number of steps (2) must all match}}
  affine.parallel (%i, %j) = (0) to (4, 4) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op the number of region arguments (1) and the number of map groups for lower (1) and upper bound (1), and the number of steps (2) must all match}}
  affine.parallel (%i) = (0) to (4) step (1, 2) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op expected lower bound map to have at least one result}}
  affine.parallel (%i) = (max()) to (4) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op expected upper bound map to have at least one result}}
  affine.parallel (%i) = (0) to (min()) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op a reduction must be specified for each output}}
  affine.parallel (%i) = (0) to (4) reduce ("addf") {}
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>) {
  // expected-error @below {{'affine.load' op result type must match element type of memref}}
  %r = "affine.load"(%m, %n) <{map = affine_map<(d0) -> (d0)>}> : (memref<8xf32>, index) -> i32
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{'affine.load' op affine map num results must equal memref rank}}
  %r = affine.load %m[0, 0] : memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{'affine.load' op expects as many subscripts as affine map inputs}}
  %r = "affine.load"(%m) <{map = affine_map<(d0) -> (d0)>}> : (memref<8xf32>) -> f32
  return
}

// -----

func.func @f(%n: index, %w: i32, %m: memref<8xf32>) {
  // expected-error @below {{'affine.store' op value to store must have the same type as memref element type}}
  "affine.store"(%w, %m, %n) <{map = affine_map<(d0) -> (d0)>}> : (i32, memref<8xf32>, index) -> ()
  return
}

// -----

func.func @f(%x: f32, %m: memref<8xf32>) {
  // expected-error @below {{'affine.store' op affine map num results must equal memref rank}}
  affine.store %x, %m[] : memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{'affine.vector_load' op requires memref and vector types of the same elemental type}}
  %r = affine.vector_load %m[0] : memref<8xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %vi: vector<4xi32>) {
  // expected-error @below {{'affine.vector_store' op requires memref and vector types of the same elemental type}}
  affine.vector_store %vi, %m[0] : memref<8xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{'affine.prefetch' op affine.prefetch affine map num results must equal memref rank}}
  affine.prefetch %m[0, 0], read, locality<1>, data : memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{'affine.prefetch' op too few operands}}
  "affine.prefetch"(%m) <{map = affine_map<(d0) -> (d0)>, isWrite = true, isDataCache = true, localityHint = 1 : i32}> : (memref<8xf32>) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{'affine.dma_wait' op expected DMA tag to be of memref type}}
  "affine.dma_wait"(%x, %n, %n) {tag_map = affine_map<(d0) -> (d0)>} : (f32, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %w: i32, %tag: memref<1xi32>) {
  // expected-error @below {{'affine.dma_wait' op index to dma_wait must have 'index' type}}
  "affine.dma_wait"(%tag, %w, %n) {tag_map = affine_map<(d0) -> (d0)>} : (memref<1xi32>, i32, index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.for' op expected body to have a single index argument for the induction variable}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (8)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: i32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.for' op expected lower bound map to have at least one result}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> ()>, upperBoundMap = affine_map<() -> (8)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.for' op expected upper bound map to have at least one result}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> ()>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'affine.for' op different number of inits and region iter_args: 1 != 0}}
  "affine.for"(%x) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (8)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^bb0(%i: index):
    affine.yield
  }) : (f32) -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'affine.for' op along control flow edge from Operation affine.yield to Region #0: region branch point has 0 operands, but region successor needs 1 inputs}}
  "affine.for"(%x) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (8)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^bb0(%i: index, %a: f32):
    // expected-note @below {{region branch point}}
    affine.yield
  }) : (f32) -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'affine.for' op along control flow edge from parent to parent: region branch point has 1 operands, but region successor needs 0 inputs}}
  // expected-note @below {{region branch point}}
  "affine.for"(%x) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (0)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^bb0(%i: index, %a: f32):
    affine.yield
  }) : (f32) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{'affine.for' op mismatch between the number of loop-carried values and results}}
  %r = "affine.for"(%n, %x) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (8)>, step = 1 : index, operandSegmentSizes = array<i32: 1, 0, 1>}> ({
  ^bb0(%i: index, %a: f32):
    affine.yield %a : f32
  }) : (index, f32) -> (f32)
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op expected lower bounds map to have 2 results}}
  "affine.parallel"() <{lowerBoundsMap = affine_map<() -> (0)>, lowerBoundsGroups = dense<2> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (8)>, upperBoundsGroups = dense<1> : tensor<1xi32>, reductions = [], steps = [1]}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op expected upper bounds map to have 1 results}}
  "affine.parallel"() <{lowerBoundsMap = affine_map<() -> (0)>, lowerBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4, 8)>, upperBoundsGroups = dense<1> : tensor<1xi32>, reductions = [], steps = [1]}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%w: i32) {
  // expected-error @below {{'affine.parallel' op result type cannot match reduction attribute}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("addf") -> i32 {
    affine.yield %w : i32
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'affine.parallel' op result type cannot match reduction attribute}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("muli") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'affine.parallel' op result type cannot match reduction attribute}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("addi") -> index {
    affine.yield %n : index
  }
  return
}

// -----

func.func @f(%w: i32) {
  // expected-error @below {{'affine.parallel' op result type cannot match reduction attribute}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("maxs") -> i32 {
    affine.yield %w : i32
  }
  return
}

// -----

func.func @f(%w: i32) {
  // expected-error @below {{'affine.parallel' op result type cannot match reduction attribute}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("minu") -> i32 {
    affine.yield %w : i32
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'affine.parallel' op result type cannot match reduction attribute}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("maxnumf") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'affine.parallel' op result type cannot match reduction attribute}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("minnumf") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%w: i32) {
  // expected-error @below {{'affine.parallel' op result type cannot match reduction attribute}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("xori") -> i32 {
    affine.yield %w : i32
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>, %tag: memref<1xi32>) {
  // expected-error @below {{'affine.dma_start' op expected DMA source to be of memref type}}
  "affine.dma_start"(%x, %n, %m, %n, %tag, %n, %n) {src_map = affine_map<(d0) -> (d0)>, dst_map = affine_map<(d0) -> (d0)>, tag_map = affine_map<(d0) -> (d0)>} : (f32, index, memref<8xf32>, index, memref<1xi32>, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>, %tag: memref<1xi32>) {
  // expected-error @below {{'affine.dma_start' op expected DMA destination to be of memref type}}
  "affine.dma_start"(%m, %n, %x, %n, %tag, %n, %n) {src_map = affine_map<(d0) -> (d0)>, dst_map = affine_map<(d0) -> (d0)>, tag_map = affine_map<(d0) -> (d0)>} : (memref<8xf32>, index, f32, index, memref<1xi32>, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  // expected-error @below {{'affine.dma_start' op expected DMA tag to be of memref type}}
  "affine.dma_start"(%m, %n, %m, %n, %x, %n, %n) {src_map = affine_map<(d0) -> (d0)>, dst_map = affine_map<(d0) -> (d0)>, tag_map = affine_map<(d0) -> (d0)>} : (memref<8xf32>, index, memref<8xf32>, index, f32, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %tag: memref<1xi32>) {
  // expected-error @below {{'affine.dma_start' op incorrect number of operands}}
  "affine.dma_start"(%m, %n, %m, %n, %tag, %n, %n, %n) {src_map = affine_map<(d0) -> (d0)>, dst_map = affine_map<(d0) -> (d0)>, tag_map = affine_map<(d0) -> (d0)>} : (memref<8xf32>, index, memref<8xf32>, index, memref<1xi32>, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %w: i32, %m: memref<8xf32>, %tag: memref<1xi32>) {
  // expected-error @below {{'affine.dma_start' op src index to dma_start must have 'index' type}}
  "affine.dma_start"(%m, %w, %m, %n, %tag, %n, %n) {src_map = affine_map<(d0) -> (d0)>, dst_map = affine_map<(d0) -> (d0)>, tag_map = affine_map<(d0) -> (d0)>} : (memref<8xf32>, i32, memref<8xf32>, index, memref<1xi32>, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %w: i32, %m: memref<8xf32>, %tag: memref<1xi32>) {
  // expected-error @below {{'affine.dma_start' op dst index to dma_start must have 'index' type}}
  "affine.dma_start"(%m, %n, %m, %w, %tag, %n, %n) {src_map = affine_map<(d0) -> (d0)>, dst_map = affine_map<(d0) -> (d0)>, tag_map = affine_map<(d0) -> (d0)>} : (memref<8xf32>, index, memref<8xf32>, i32, memref<1xi32>, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %w: i32, %m: memref<8xf32>, %tag: memref<1xi32>) {
  // expected-error @below {{'affine.dma_start' op tag index to dma_start must have 'index' type}}
  "affine.dma_start"(%m, %n, %m, %n, %tag, %w, %n) {src_map = affine_map<(d0) -> (d0)>, dst_map = affine_map<(d0) -> (d0)>, tag_map = affine_map<(d0) -> (d0)>} : (memref<8xf32>, index, memref<8xf32>, index, memref<1xi32>, i32, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  scf.for %s = %n to %n step %n {
    // expected-error @below {{'affine.for' op operand cannot be used as a symbol}}
    affine.for %i = %s to 4 {}
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.for %s = %n to %n step %n {
    // expected-error @below {{'affine.for' op operand cannot be used as a dimension id}}
    affine.for %i = 0 to affine_map<(d0) -> (d0)>(%s) {}
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.for %s = %n to %n step %n {
    // expected-error @below {{'affine.if' op operand cannot be used as a dimension id}}
    affine.if affine_set<(d0) : (d0 >= 0)>(%s) {}
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.for %s = %n to %n step %n {
    // expected-error @below {{'affine.if' op operand cannot be used as a symbol}}
    affine.if affine_set<()[s0] : (s0 >= 0)>()[%s] {}
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.for %s = %n to %n step %n {
    // expected-error @below {{'affine.parallel' op operand cannot be used as a dimension id}}
    affine.parallel (%i) = (%s) to (4) {}
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.for %s = %n to %n step %n {
    // expected-error @below {{'affine.parallel' op operand cannot be used as a symbol}}
    affine.parallel (%i) = (%n) to (symbol(%s)) {}
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<8xf32>) {
  scf.for %s = %n to %n step %n {
    // expected-error @below {{'affine.store' op operand cannot be used as a dimension id}}
    affine.store %x, %m[%s] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %v: vector<4xf32>) {
  scf.for %s = %n to %n step %n {
    // expected-error @below {{'affine.vector_store' op operand cannot be used as a symbol}}
    affine.vector_store %v, %m[symbol(%s)] : memref<8xf32>, vector<4xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>) {
  scf.for %s = %n to %n step %n {
    // expected-error @below {{'affine.prefetch' op index must be a valid dimension or symbol identifier}}
    affine.prefetch %m[%s], read, locality<1>, data : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %tag: memref<1xi32>) {
  scf.for %s = %n to %n step %n {
    // expected-error @below {{'affine.dma_start' op src index must be a valid dimension or symbol identifier}}
    affine.dma_start %m[%s], %m[0], %tag[0], %n : memref<8xf32>, memref<8xf32>, memref<1xi32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %tag: memref<1xi32>) {
  scf.for %s = %n to %n step %n {
    // expected-error @below {{'affine.dma_start' op dst index must be a valid dimension or symbol identifier}}
    affine.dma_start %m[0], %m[%s], %tag[0], %n : memref<8xf32>, memref<8xf32>, memref<1xi32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %tag: memref<1xi32>) {
  scf.for %s = %n to %n step %n {
    // expected-error @below {{'affine.dma_start' op tag index must be a valid dimension or symbol identifier}}
    affine.dma_start %m[0], %m[0], %tag[%s], %n : memref<8xf32>, memref<8xf32>, memref<1xi32>
  }
  return
}

// -----

func.func @f(%n: index, %tag: memref<1xi32>) {
  scf.for %s = %n to %n step %n {
    // expected-error @below {{'affine.dma_wait' op index must be a valid dimension or symbol identifier}}
    affine.dma_wait %tag[%s], %n : memref<1xi32>
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 8 {
    // expected-error @below {{dimensional operand cannot be used as a symbol}}
    %r = affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}
