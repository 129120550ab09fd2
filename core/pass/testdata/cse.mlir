// flags: --cse --allow-unregistered-dialect
func.func @commutative(%a: i32, %b: i32) -> (i32, i32, i32, i32, i32) {
  %0 = arith.muli %a, %b : i32
  %1 = arith.muli %b, %a : i32
  %2 = arith.subi %a, %b : i32
  %3 = arith.subi %b, %a : i32
  %4 = arith.muli %a, %b overflow<nsw> : i32
  %unused = arith.xori %a, %b : i32
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}

func.func @dominance(%c: i1, %a: i32) -> i32 {
  %0 = arith.addi %a, %a : i32
  cf.cond_br %c, ^left, ^right
^join(%x: i32):
  %1 = arith.muli %0, %a : i32
  %2 = arith.addi %a, %a : i32
  %3 = arith.subi %1, %2 : i32
  return %3 : i32
^left:
  %4 = arith.muli %0, %a : i32
  cf.br ^deeper
^right:
  %5 = arith.muli %0, %a : i32
  cf.br ^join(%5 : i32)
^deeper:
  %6 = arith.muli %a, %0 : i32
  "other.use"(%4) : (i32) -> ()
  cf.br ^join(%6 : i32)
^unreachable:
  %7 = arith.addi %a, %a : i32
  return %7 : i32
}

func.func @memory(%m: memref<4xf32>, %i: index, %c: i1) {
  %0 = memref.load %m[%i] : memref<4xf32>
  %buffer = memref.alloc() : memref<f32>
  %another = memref.alloc() : memref<f32>
  %unused = memref.alloca() : memref<f32>
  memref.dealloc %buffer : memref<f32>
  memref.dealloc %another : memref<f32>
  %1 = memref.load %m[%i] : memref<4xf32>
  scf.if %c {
    %inner = memref.load %m[%i] : memref<4xf32>
    memref.store %inner, %m[%i] : memref<4xf32>
  }
  %2 = memref.load %m[%i] : memref<4xf32>
  %3 = memref.load %m[%i] : memref<4xf32>
  cf.assert %c, "checked"
  %4 = memref.load %m[%i] : memref<4xf32>
  %5 = vector.transfer_read %m[%i], %0 : memref<4xf32>, vector<4xf32>
  %6 = vector.transfer_read %m[%i], %0 : memref<4xf32>, vector<4xf32>
  vector.transfer_write %6, %m[%i] : vector<4xf32>, memref<4xf32>
  %7 = vector.transfer_read %m[%i], %0 : memref<4xf32>, vector<4xf32>
  "other.use"(%1, %2, %3, %4, %5, %7) : (f32, f32, f32, f32, vector<4xf32>, vector<4xf32>) -> ()
  return
}

llvm.func @loads(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> i32
  %1 = llvm.load volatile %p : !llvm.ptr -> i32
  %2 = llvm.load %p atomic unordered {alignment = 4} : !llvm.ptr -> i32
  %3 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32
  %4 = llvm.inline_asm "pure", "=r" : () -> i32
  %5 = llvm.inline_asm has_side_effects "impure", "=r" : () -> i32
  llvm.return
}

func.func @structured(%t: tensor<4xf32>, %m: memref<4xf32>, %x: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  linalg.fill ins(%x : f32) outs(%m : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%m : memref<4xf32>)
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}

func.func @regions(%n: index, %a: i32) -> (i32, i32, i32) {
  %one = arith.constant 1 : index
  %0 = scf.for %i = %one to %n step %one iter_args(%x = %a) -> i32 {
    %y = arith.subi %x, %a : i32
    scf.yield %y : i32
  }
  %1 = scf.for %i = %one to %n step %one iter_args(%x = %a) -> i32 {
    %y = arith.subi %x, %a : i32
    scf.yield %y : i32
  }
  %2 = scf.for %i = %one to %n step %one iter_args(%x = %a) -> i32 {
    %y = arith.subi %a, %x : i32
    scf.yield %y : i32
  }
  scf.execute_region {
    %again = arith.constant 1 : index
    "other.use"(%again) : (index) -> ()
    scf.yield
  }
  "other.maybe_isolated"() ({
    %again = arith.constant 1 : index
    "other.use"(%again) : (index) -> ()
  }) : () -> ()
  return %0, %1, %2 : i32, i32, i32
}

module @graph {
  %early = arith.negf %second : f32
  %first = arith.constant 1.0 : f32
  %second = arith.constant 1.0 : f32
  "other.use"(%first, %second, %early) : (f32, f32, f32) -> ()
}
