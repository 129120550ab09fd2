// expected-error @+1 {{invalid memory_model attribute specification: Loose}}
spirv.module Logical Loose {}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{'spirv.module' can only contain spirv.* ops}}
  func.func private @f()
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{functions in 'spirv.module' can only contain}}
  spirv.func @f() "None" { %0 = arith.constant 1 : i8 spirv.Return }
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{cannot contain external functions}}
  spirv.func @f() "None"
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @v : !spirv.ptr<f32, Input>
  // expected-error @+1 {{function 'v' not found}}
  spirv.EntryPoint "Vertex" @v
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" { spirv.Return }
  // expected-error @+1 {{symbol reference instead of'@f'}}
  spirv.EntryPoint "Vertex" @f, @f
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" { spirv.Return }
  // expected-error @+1 {{for interface specification}}
  "spirv.EntryPoint"() <{execution_model = #spirv.execution_model<Vertex>, fn = @f, interface = [@a::@b]}> : () -> ()
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" { spirv.Return }
  spirv.EntryPoint "Vertex" @f
  // expected-error @+1 {{duplicate of a previous EntryPointOp}}
  spirv.EntryPoint "Vertex" @f
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{must be of a !spv.ptr type}}
  "spirv.GlobalVariable"() <{sym_name = "v", type = f32}> : () -> ()
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{storage class cannot be 'Function'}}
  spirv.GlobalVariable @v : !spirv.ptr<f32, Function>
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @v : !spirv.ptr<f32, Input>
  // expected-error @+1 {{initializer must be result of}}
  spirv.GlobalVariable @w initializer(@v) : !spirv.ptr<f32, Input>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i8
  // expected-error @+1 {{expected spirv.GlobalVariable symbol}}
  spirv.func @g() "None" { %0 = spirv.mlir.addressof @s : !spirv.ptr<f32, Function> spirv.Return }
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @v : !spirv.ptr<f32, Input>
  // expected-error @+1 {{referenced global variable's type}}
  spirv.func @g() "None" { %0 = spirv.mlir.addressof @v : !spirv.ptr<f32, Function> spirv.Return }
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @v : !spirv.ptr<f32, Input>
  // expected-error @+1 {{expected spirv.SpecConstant or}}
  spirv.func @g() "None" { %0 = spirv.mlir.referenceof @v : f32 spirv.Return }
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i8
  // expected-error @+1 {{referenced specialization constant's type}}
  spirv.func @g() "None" { %0 = spirv.mlir.referenceof @s : f32 spirv.Return }
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{SpecId cannot be negative}}
  spirv.SpecConstant @s spec_id(-1) = true
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{bitwidth disallowed}}
  spirv.SpecConstant @s = 1 : i4
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{can only be a bool, integer, or float scalar}}
  spirv.SpecConstant @s = dense<1> : vector<2xi8>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i8
  // expected-error @+1 {{must be a composite type}}
  spirv.SpecConstantComposite @c (@s, @s) : i8
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i8
  // expected-error @+1 {{unsupported composite type}}
  spirv.SpecConstantComposite @c (@s, @s) : !spirv.coopmatrix<2x2xi8, Subgroup, MatrixA>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i8
  // expected-error @+1 {{expected 3, but provided 2}}
  spirv.SpecConstantComposite @c (@s, @s) : vector<3xi8>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i8
  // expected-error @+1 {{incorrect types of operands: expected 'f32'}}
  spirv.SpecConstantComposite @c (@s, @s) : !spirv.array<2 x f32>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i8
  spirv.GlobalVariable @v : !spirv.ptr<f32, Input>
  // expected-error @+1 {{must be a composite type}}
  spirv.EXT.SpecConstantCompositeReplicate @c (@s) : i8
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i8
  spirv.GlobalVariable @v : !spirv.ptr<f32, Input>
  // expected-error @+1 {{constituent not found}}
  spirv.EXT.SpecConstantCompositeReplicate @c (@x) : !spirv.array<2 x f32>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i8
  spirv.GlobalVariable @v : !spirv.ptr<f32, Input>
  // expected-error @+1 {{constituent is not a spec constant}}
  spirv.EXT.SpecConstantCompositeReplicate @c (@v) : !spirv.array<2 x f32>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i8
  spirv.GlobalVariable @v : !spirv.ptr<f32, Input>
  // expected-error @+1 {{incorrect type: expected 'f32'}}
  spirv.EXT.SpecConstantCompositeReplicate @c (@s) : !spirv.array<2 x f32>
}
