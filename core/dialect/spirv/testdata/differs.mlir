// mlir-opt leaves out the storage class, and cannot read that.
module {
  func.func @f(%arg0: !spirv.ptr<f32, Function>, %arg1: vector<3xf32>) {
    spirv.INTEL.SubgroupBlockWrite "Function" %arg0, %arg1 : vector<3xf32>
    return
  }
}

// -----

// mlir-opt prints both bind(...) and built_in(...), and cannot read that.
module {
  spirv.GlobalVariable @v bind(0, 1) {built_in = "Position"} : !spirv.ptr<i32, Input>
}

// -----

// mlir-opt drops what follows an unknown vendor.
module {
  func.func private @f() attributes {a = #spirv.target_env<#spirv.vce<v1.0, [], []>, Unknown:Unknown:7, #spirv.resource_limits<>>}
}

// -----

// The custom forms of these lose a part, or cannot be read.
module {
  func.func @f(%arg0: !spirv.ptr<f32, Function>, %arg1: f32) {
    "spirv.Store"(%arg0, %arg1) {note} : (!spirv.ptr<f32, Function>, f32) -> ()
    %cst = "spirv.Constant"() <{value = dense<1.000000e+00> : vector<2xf32>}> : () -> !spirv.array<2 x f32>
    %0 = "spirv.Variable"(%cst) <{storage_class = #spirv.storage_class<Function>}> : (!spirv.array<2 x f32>) -> !spirv.ptr<f32, Function>
    "spirv.mlir.loop"() <{loop_control = #spirv.loop_control<Unroll|PeelCount>}> ({
    }) : () -> ()
    return
  }
}

// -----

// mlir-opt cuts the size to 32 bits.
// expected-error @+1 {{fits in 32 bits}}
func.func private @f(!spirv.array<4294967297 x f32>)

// -----

// mlir-opt fails without a message.
// expected-error @+1 {{already used with a different body}}
func.func private @f(!spirv.struct<two, (i8)>, !spirv.struct<two, (f32)>)

// -----

// mlir-opt crashes or hangs on the rest.
spirv.module Logical GLSL450 {
  // expected-error @+1 {{constituent @x is not a spec constant}}
  spirv.SpecConstantComposite @c (@x) : !spirv.array<1 x i8>
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{must be defined by a constant operation}}
  %r = spirv.SpecConstantOperation wraps "spirv.Not"(%a) : (i8) -> i8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected an operation that has a result}}
  %r = spirv.SpecConstantOperation wraps "spirv.EmitVertex"() : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{unknown value attribute type}}
  %r = spirv.EXT.ConstantCompositeReplicate [[]] : !spirv.array<2 x f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected value attribute type}}
  %r = spirv.EXT.ConstantCompositeReplicate [1] : !spirv.struct<itself, (!spirv.struct<itself>)>
  return
}

// -----

!t = !spirv.arm.tensor<2xi8>
// expected-error @+1 {{expects parent op 'spirv.ARM.Graph'}}
spirv.ARM.Graph @g(%a: !t) -> !t { spirv.mlir.selection { spirv.ARM.GraphOutputs %a : !t } spirv.Kill }
