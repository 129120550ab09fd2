// The operands of a bundle and of a successor each stay in their place.
module {
  llvm.func @f(%arg0: i32, %arg1: f32) attributes {personality = @f} {
    llvm.invoke @f(%arg0, %arg1) to ^bb1(%arg0 : i32) unwind ^bb2 ["deopt"(%arg1 : f32)] : (i32, f32) -> ()
  ^bb1(%0: i32):  // pred: ^bb0
    llvm.return
  ^bb2:  // pred: ^bb0
    %1 = llvm.landingpad cleanup  {test.note}: i8
    llvm.return
  }
}

// -----

// A case keeps all its bits, and an address may have no index.
module {
  llvm.func @f(%arg0: i128, %arg1: !llvm.ptr) {
    %0 = llvm.getelementptr %arg1[] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.switch %arg0 : i128, ^bb1 [
      36893488147419103232: ^bb1
    ]
  ^bb1:  // 2 preds: ^bb0, ^bb0
    llvm.return
  }
}

// -----

// expected-error @below {{must have a function resolver}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @absent

// -----

llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.addressof @a : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// expected-error @below {{must have a function resolver}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @a

// -----

llvm.func @f() attributes {personality = @f} {
  // expected-error @below {{must have either a `callee` attribute or at least an operand}}
  "llvm.invoke"()[^a, ^a] <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> : () -> ()
^a:
  llvm.landingpad cleanup : i8
  llvm.return
}

// -----

// expected-error @below {{expected ':'}}
llvm.mlir.alias @a {dso_local} {
  llvm.return
}

// -----

// Nested layouts may both speak of a pointer, if they agree on its size.
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<3xi64>>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[64, 32, 64]> : vector<3xi64>>} {
  }
}
