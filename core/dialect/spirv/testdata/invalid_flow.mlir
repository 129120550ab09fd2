func.func @f(%a: i1) {
  // expected-error @+1 {{cannot both be zero}}
  spirv.BranchConditional %a [0, 0], ^next, ^next
^next:
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{exactly two branch weights}}
  "spirv.BranchConditional"(%a)[^next, ^next] <{branch_weights = [1 : i32], operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
^next:
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{should match literals type ('i32')}}
  "spirv.Switch"(%a)[^next, ^next] <{case_operand_segments = array<i32: 0>, literals = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^next:
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{number of literals (2) should match}}
  "spirv.Switch"(%a)[^next, ^next] <{case_operand_segments = array<i32: 0>, literals = dense<1> : vector<2xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^next:
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{cannot be used in reachable block}}
  spirv.Unreachable
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{invalid loop_control attribute specification: Twice}}
  spirv.mlir.loop control(Twice) {
    spirv.mlir.merge
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{last block must be the merge block}}
  spirv.mlir.selection {
    spirv.Return
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{outside the merge block}}
  spirv.mlir.selection {
    spirv.mlir.merge
  ^b1:
    spirv.mlir.merge
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{must have a selection header block}}
  spirv.mlir.selection {
    spirv.mlir.merge
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{last block must be the merge block}}
  spirv.mlir.loop {
    spirv.Return
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{must have an entry block}}
  spirv.mlir.loop {
    spirv.mlir.merge
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{must have a loop header block}}
  spirv.mlir.loop {
    spirv.Branch ^b1
  ^b1:
    spirv.mlir.merge
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{entry block must only have one}}
  spirv.mlir.loop {
    spirv.Branch ^b2
  ^b1:
    spirv.Branch ^b2
  ^b2:
    spirv.mlir.merge
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{requires a loop continue block}}
  spirv.mlir.loop {
    spirv.Branch ^b1
  ^b1:
    spirv.Branch ^b2
  ^b2:
    spirv.mlir.merge
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{second to last block must be}}
  spirv.mlir.loop {
    spirv.Branch ^b1
  ^b1:
    spirv.Branch ^b2
  ^b2:
    spirv.Branch ^b3
  ^b3:
    spirv.mlir.merge
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{can only have the entry and loop continue}}
  spirv.mlir.loop {
    spirv.Branch ^b1
  ^b1:
    spirv.Branch ^b2
  ^b2:
    spirv.Branch ^b1
  ^b3:
    spirv.Branch ^b1
  ^b4:
    spirv.mlir.merge
  }
  return
}

// -----

// expected-error @+1 {{must appear in a function-like op's block}}
spirv.Return

// -----

func.func @f() {
  // expected-error @+1 {{must appear in a module-like op's block}}
  spirv.func @g() "None"
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must appear in a spirv.ARM.Graph op's block}}
  %r = spirv.ARM.GraphConstant {graph_constant_id = 0 : i32} : !spirv.arm.tensor<2xi8>
  return
}

// -----

// expected-error @+1 {{more than one result}}
spirv.func @f() -> (i8, i8) "None"

// -----

// expected-error @+1 {{invalid function_control attribute specification: "Fast"}}
spirv.func @f() "Fast"

// -----

// expected-error @+1 {{either 'Aliased' or 'Restrict'}}
spirv.func @f(!spirv.ptr<f32, PhysicalStorageBuffer>) "None"

// -----

// expected-error @+1 {{either 'Aliased' or 'Restrict'}}
spirv.func @f(!spirv.ptr<!spirv.array<2 x !spirv.ptr<f32, PhysicalStorageBuffer>>, Function>) "None"

// -----

// expected-error @+1 {{either 'AliasedPointer' or 'RestrictPointer'}}
spirv.func @f(!spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Function> {spirv.decoration = #spirv.decoration<Aliased>}) "None"

// -----

// expected-error @+1 {{cannot be used in functions returning value}}
spirv.func @f() -> i8 "None" { spirv.Return }

// -----

// expected-error @+1 {{enclosing function requires 0 results}}
spirv.func @f(%a: i8) "None" { spirv.ReturnValue %a : i8 }

// -----

// expected-error @+1 {{mismatch with function's result type ('f32')}}
spirv.func @f(%a: i8) -> f32 "None" { spirv.ReturnValue %a : i8 }

// -----

// expected-error @+1 {{entry block must have 1 arguments}}
spirv.func @f(i8) "None" { spirv.Return }

// -----

// expected-error @+1 {{type of entry block argument #0('f32')}}
spirv.func @f(i8) "None" { ^entry(%a: f32): spirv.Return }

// -----

spirv.func @g(i8) -> i8 "None"
func.func @f(%a: i8, %b: f32) {
  // expected-error @+1 {{callee function 'f' not found}}
  spirv.FunctionCall @f() : () -> ()
  return
}

// -----

spirv.func @g(i8) -> i8 "None"
func.func @f(%a: i8, %b: f32) {
  // expected-error @+1 {{operands for callee: expected 1, but provided 0}}
  spirv.FunctionCall @g() : () -> ()
  return
}

// -----

spirv.func @g(i8) -> i8 "None"
func.func @f(%a: i8, %b: f32) {
  // expected-error @+1 {{for operand number 0}}
  spirv.FunctionCall @g(%b) : (f32) -> ()
  return
}

// -----

spirv.func @g(i8) -> i8 "None"
func.func @f(%a: i8, %b: f32) {
  // expected-error @+1 {{results has for callee: expected 1}}
  spirv.FunctionCall @g(%a) : (i8) -> ()
  return
}

// -----

spirv.func @g(i8) -> i8 "None"
func.func @f(%a: i8, %b: f32) {
  // expected-error @+1 {{result type mismatch: expected 'i8'}}
  %r = spirv.FunctionCall @g(%a) : (i8) -> f32
  return
}

// -----

!t = !spirv.arm.tensor<2xi8>
// expected-error @+1 {{at least one result}}
spirv.ARM.Graph @g(!t)

// -----

!t = !spirv.arm.tensor<2xi8>
// expected-error @+1 {{argument #0 must be a TensorArmType}}
spirv.ARM.Graph @g(i8) -> !t

// -----

!t = !spirv.arm.tensor<2xi8>
// expected-error @+1 {{result #1 must be a TensorArmType}}
spirv.ARM.Graph @g() -> (!t, i8)

// -----

!t = !spirv.arm.tensor<2xi8>
// expected-error @+1 {{to match graph signature}}
spirv.ARM.Graph @g(!t) -> !t { spirv.Kill }

// -----

!t = !spirv.arm.tensor<2xi8>
// expected-error @+1 {{is returning 2 value(s)}}
spirv.ARM.Graph @g(%a: !t) -> !t { spirv.ARM.GraphOutputs %a, %a : !t, !t }

// -----

!t = !spirv.arm.tensor<2xi8>
// expected-error @+1 {{doesn't match graph result type}}
spirv.ARM.Graph @g(%a: !t) -> !spirv.arm.tensor<3xi8> { spirv.ARM.GraphOutputs %a : !t }
