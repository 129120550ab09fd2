wasmssa.func @f(%r: !wasmssa<local ref to i32>) {
  %i = wasmssa.const 1 : i32
  %l = wasmssa.const 2 : i64
  %f = wasmssa.const 0.5 : f32
  %d = wasmssa.const 1.5 : f64
  // expected-error @below {{extend op can only take 8, 16 or 32 bits. Got 7}}
  %0 = wasmssa.extend 7 : i64 low bits from %l : i64
  wasmssa.return
}

// -----

wasmssa.func @f(%r: !wasmssa<local ref to i32>) {
  %i = wasmssa.const 1 : i32
  %l = wasmssa.const 2 : i64
  %f = wasmssa.const 0.5 : f32
  %d = wasmssa.const 1.5 : f64
  // expected-error @below {{trying to extend the 32 low bits from a 'i32' value is illegal}}
  %0 = wasmssa.extend 32 : i64 low bits from %i : i32
  wasmssa.return
}

// -----

wasmssa.func @f(%r: !wasmssa<local ref to i32>) {
  %i = wasmssa.const 1 : i32
  %l = wasmssa.const 2 : i64
  %f = wasmssa.const 0.5 : f32
  %d = wasmssa.const 1.5 : f64
  // expected-error @below {{input type and result type of local.set do not match}}
  wasmssa.local_set %r : ref to i32 to %l : i64
  wasmssa.return
}

// -----

wasmssa.func @f(%r: !wasmssa<local ref to i32>) {
  %i = wasmssa.const 1 : i32
  %l = wasmssa.const 2 : i64
  %f = wasmssa.const 0.5 : f32
  %d = wasmssa.const 1.5 : f64
  // expected-error @below {{input type and output type of local.tee do not match}}
  %0 = wasmssa.local_tee %r : ref to i32 to %l : i64
  wasmssa.return
}

// -----

wasmssa.func @f(%r: !wasmssa<local ref to i32>) {
  %i = wasmssa.const 1 : i32
  %l = wasmssa.const 2 : i64
  %f = wasmssa.const 0.5 : f32
  %d = wasmssa.const 1.5 : f64
  // expected-error @below {{reinterpret input and output type should be distinct}}
  %0 = wasmssa.reinterpret %i : i32 as i32
  wasmssa.return
}

// -----

wasmssa.func @f(%r: !wasmssa<local ref to i32>) {
  %i = wasmssa.const 1 : i32
  %l = wasmssa.const 2 : i64
  %f = wasmssa.const 0.5 : f32
  %d = wasmssa.const 1.5 : f64
  // expected-error @below {{input type ('i32') and output type ('f64') have incompatible bit widths}}
  %0 = wasmssa.reinterpret %i : i32 as f64
  wasmssa.return
}

// -----

// expected-error @below {{custom op 'wasmssa.func' expecting either `exported` or symbol name. got private}}
wasmssa.func private @f()

// -----

// expected-error @below {{custom op 'wasmssa.func' expected non-empty function body}}
wasmssa.func @f() {}

// -----

// expected-error @below {{custom op 'wasmssa.func' 'sym_name' is an inferred attribute and should not be specified in the explicit attribute dictionary}}
wasmssa.func @f() attributes {sym_name = "g"}

// -----

// expected-error @below {{entry block should have same number of arguments as function type. Function type has 1, entry block has 0}}
"wasmssa.func"() <{functionType = (i32) -> (), sym_name = "f"}> ({
^bb0():
  wasmssa.return
}) : () -> ()

// -----

// expected-error @below {{entry block argument type should be LocalRefType, got 'i32' for block argument 0}}
"wasmssa.func"() <{functionType = (i32) -> (), sym_name = "f"}> ({
^bb0(%x: i32):
  wasmssa.return
}) : () -> ()

// -----

// expected-error @below {{func argument type #0('i32') doesn't match entry block referenced type ('f32')}}
"wasmssa.func"() <{functionType = (i32) -> (), sym_name = "f"}> ({
^bb0(%x: !wasmssa<local ref to f32>):
  wasmssa.return
}) : () -> ()

// -----

wasmssa.global @g i32 : {
  // expected-error @below {{symbol @missing is undefined}}
  %0 = wasmssa.global_get @missing : i32
  wasmssa.return %0 : i32
}

// -----

wasmssa.global @g i32 : {
  // expected-error @below {{global.get op is considered constant if it's referring to a import.global symbol marked non-mutable}}
  %0 = wasmssa.global_get @g : i32
  wasmssa.return %0 : i32
}

// -----

// expected-error @below {{expected a constant initializer for this operator, got %0 = "wasmssa.call"() <{callee = @f}> : () -> i32}}
wasmssa.global @g i32 : {
  %0 = wasmssa.call @f : () -> i32
  wasmssa.return %0 : i32
}

// -----

// expected-error @below {{failed to verify 'elementType': 32-bit signless integer or 64-bit signless integer or 32-bit float or 64-bit float or 128-bit signless integer or Opaque type for function reference or Opaque type for external reference}}
func.func private @f(!wasmssa<local ref to i8>)
