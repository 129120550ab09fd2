llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.call' expected indirect call to have 2 trailing types}}
  llvm.call %p() : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{expected '('}}
  // expected-error @below {{custom op 'llvm.call' expected trailing function type}}
  llvm.call %p() : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{expected '('}}
  // expected-error @below {{custom op 'llvm.call' expected direct call to have 1 trailing types}}
  llvm.call @f() : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{custom op 'llvm.call' expected direct call to have 1 trailing types}}
  llvm.call @f() : ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{custom op 'llvm.call' expected function with 0 or 1 result}}
  llvm.call @f() : () -> (i8, i8)
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{custom op 'llvm.call' expected a non-void result type}}
  llvm.call @f() : () -> !llvm.void
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.call' number of operands and types do not match: got 1 operands and 0 types}}
  llvm.call @f(%i) : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{custom op 'llvm.call' expected string}}
  // expected-error @below {{custom op 'llvm.call' expect operand bundle tag}}
  llvm.call @f() [tag()] : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.call' expected 2 types for operand bundle operands for operand bundle #0, but actually got 1}}
  llvm.call @f() ["tag"(%i, %i : i32)] : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{operand bundle tag must be a StringAttr}}
  "llvm.call"() <{callee = @f, op_bundle_sizes = array<i32: 0>, op_bundle_tags = [1], operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----

llvm.func @f(%b: i1) {
  // expected-error @below {{expected 1 operand bundle tags, but actually got 0}}
  "llvm.intr.assume"(%b) <{op_bundle_sizes = array<i32: 0>}> : (i1) -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{expected 0 operand bundle tags, but actually got 1}}
  "llvm.call_intrinsic"() <{intrin = "llvm.trap", op_bundle_sizes = array<i32>, op_bundle_tags = ["t"], operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.call_intrinsic' op intrinsic name must start with 'llvm.'}}
  llvm.call_intrinsic "trap"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.inline_asm' op tail call kind 'musttail' is not supported by this operation}}
  llvm.inline_asm tail_call_kind = <musttail> "", "" : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.call' op expected var_callee_type to be a variadic function type}}
  llvm.call %p() vararg(!llvm.func<void ()>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.call' op expected var_callee_type to have at most 0 parameters}}
  llvm.call %p() vararg(!llvm.func<void (i8, ...)>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.call' op var_callee_type parameter type mismatch: 'i8' != 'i32'}}
  llvm.call %p(%i) vararg(!llvm.func<void (i8, ...)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.call' op expected var_callee_type to return void}}
  llvm.call %p() vararg(!llvm.func<i8 (...)>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.call' op var_callee_type return type mismatch: 'i8' != 'i16'}}
  llvm.call %p() vararg(!llvm.func<i8 (...)>) : !llvm.ptr, () -> i16
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.call' op must have either a `callee` attribute or at least an operand}}
  "llvm.call"() <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.call' op indirect call expects a pointer as callee: 'i32'}}
  llvm.call %i() : i32, () -> ()
  llvm.return
}

// -----

// expected-error @below {{'llvm.call' op 'absent' does not reference a symbol in the current scope}}
llvm.call @absent() : () -> ()

// -----

llvm.mlir.global @g() : i8
// expected-error @below {{'llvm.call' op 'g' does not reference a valid LLVM function or IFunc}}
llvm.call @g() : () -> ()

// -----

// expected-error @below {{'llvm.call' op callee does not have a functional type: 'i8'}}
llvm.call @g() : () -> ()
llvm.mlir.ifunc @g : i8, !llvm.ptr @g

// -----

llvm.func @g(...)
// expected-error @below {{'llvm.call' op missing var_callee_type attribute for vararg call}}
llvm.call @g() : () -> ()

// -----

llvm.func @g(i8)
// expected-error @below {{'llvm.call' op incorrect number of operands (0) for callee (expecting: 1)}}
llvm.call @g() : () -> ()

// -----

llvm.func @g(i8, ...)
// expected-error @below {{'llvm.call' op incorrect number of operands (0) for varargs callee (expecting at least: 1)}}
llvm.call @g() vararg(!llvm.func<void (...)>) : () -> ()

// -----

llvm.func @g(i8)
llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.call' op operand type mismatch for operand 0: 'i32' != 'i8'}}
  llvm.call @g(%i) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @g() -> i8
// expected-error @below {{'llvm.call' op expected function call to produce a value}}
llvm.call @g() : () -> ()

// -----

llvm.func @g()
// expected-error @below {{'llvm.call' op calling function with void result must not produce values}}
llvm.call @g() : () -> i8

// -----

llvm.func @g() -> i8
// expected-error @below {{'llvm.call' op result type mismatch: 'i16' != 'i8'}}
llvm.call @g() : () -> i16

// -----

// expected-error @unknown {{inlinable function call in a function with a DISubprogram location must have a debug location}}
llvm.func @f() {
  llvm.call @f() : () -> () loc(unknown)
  llvm.return
} loc("f"(fused<#llvm.di_subprogram<>>["f.c":1:1]))

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.invoke' op expected var_callee_type to be a variadic function type}}
  llvm.invoke @f() to ^a unwind ^a vararg(!llvm.func<void ()>) : () -> ()
^a:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{must have at least one operation in unwind destination}}
  llvm.invoke @f() to ^a unwind ^a : () -> ()
^a:
}

// -----

llvm.func @f() {
  // expected-error @below {{first operation in unwind destination should be a llvm.landingpad operation}}
  llvm.invoke @f() to ^a unwind ^a : () -> ()
^a:
  llvm.return
}

// -----

llvm.func @f() attributes {personality = @f} {
  // expected-error @below {{expected 1 operand bundle tags, but actually got 0}}
  "llvm.invoke"()[^a, ^a] <{callee = @f, op_bundle_sizes = array<i32: 0>, operandSegmentSizes = array<i32: 0, 0, 0, 0>}> : () -> ()
^a:
  llvm.landingpad cleanup : i8
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{llvm.landingpad needs to be in a function with a personality}}
  llvm.landingpad cleanup : i8
  llvm.return
}

// -----

// expected-error @below {{landingpad instruction expects at least one clause or cleanup attribute}}
llvm.landingpad : i8

// -----

%0 = llvm.mlir.undef : !llvm.ptr
// expected-error @below {{clause #0 is not a known constant - null, addressof, bitcast}}
llvm.landingpad (catch %0 : !llvm.ptr) : i8

// -----

%0 = llvm.mlir.zero : !llvm.ptr
// expected-note @below {{global addresses expected as operand to bitcast used in clauses for landingpad}}
%1 = llvm.bitcast %0 : !llvm.ptr to !llvm.ptr
// expected-error @below {{constant clauses expected}}
llvm.landingpad (catch %1 : !llvm.ptr) : i8

// -----

// expected-error @below {{'llvm.landingpad' should have a consistent result type inside a function}}
llvm.func @f() attributes {personality = @f} {
  llvm.landingpad cleanup : i8
  llvm.landingpad cleanup : i16
  llvm.return
}

// -----

// expected-error @below {{'llvm.resume' should have a consistent input type inside a function}}
llvm.func @f(%i: i32) attributes {personality = @f} {
  llvm.landingpad cleanup : i8
  llvm.resume %i : i32
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 2>
  // expected-error @below {{duplicate block tag '2' in the same function:}}
  llvm.blocktag <id = 2>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.blockaddress' op expects an existing block label target in the referenced function}}
  llvm.blockaddress <function = @f, tag = <id = 2>> : !llvm.ptr
  llvm.return
}

// -----

// expected-error @below {{'llvm.blockaddress' op expects an existing block label target in the referenced function}}
llvm.blockaddress <function = @absent, tag = <id = 2>> : !llvm.ptr

// -----

// expected-note @below {{when returning from function}}
llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.return' op expected no operands}}
  llvm.return %i : i32
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f() -> i8 {
  // expected-error @below {{'llvm.return' op expected 1 operand}}
  llvm.return
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f(%i: i32) -> i8 {
  // expected-error @below {{'llvm.return' op mismatching result types}}
  llvm.return %i : i32
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.switch' op expects number of case values to match number of case destinations}}
  "llvm.switch"(%i)[^a, ^a] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expects case value type to match condition value type}}
  "llvm.switch"(%i)[^a, ^a] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.switch' expected integer value}}
  llvm.switch %i : i32, ^a [^a]
^a:
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{branch has 1 operands for successor #0, but target block has 0}}
  llvm.indirectbr %p : !llvm.ptr, [^a(%p : !llvm.ptr)]
^a:
  llvm.return
}
