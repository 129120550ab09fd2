// expected-error @+1 {{`load` clause can appear at most once in the expansion of the oilist directive}}
amdgpu.memory_counter_wait load(1) load(2)

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{expected string or keyword containing one of the following enum values for attribute 'predicate' [eq, ne, slt,}}
  arith.cmpi less, %i, %i : i32
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{invalid predicate attribute specification: "less"}}
  arith.cmpi "less", %i, %i : i32
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{'lhs' must be signless-integer-like, but got 'f32'}}
  arith.cmpi eq, %f, %f : f32
}

// -----

// expected-error @+2 {{expected ::mlir::arith::FastMathFlags to be one of: none, reassoc}}
// expected-error @+1 {{failed to parse Arith_FastMathAttr parameter 'value' which is to be a `::mlir::arith::FastMathFlags`}}
#flags = #arith.fastmath<slow>

// -----

// expected-error @+1 {{duplicate or unknown struct parameter name: O}}
#target = #nvvm.target<O = 1, O = 2>

// -----

// expected-error @+1 {{unknown attribute `none` in dialect `arith`}}
#absent = #arith.none

// -----

// expected-error @+1 {{dialect 'scf' provides no type parsing hook}}
!absent = !scf.none

// -----

// expected-error @+1 {{Invalid attribute `value` in property conversion: unit}}
"arith.constant"() <{value}> : () -> i32

// -----

// expected-error @+1 {{size mismatch in attribute conversion: 1 vs 2}}
"memref.alloc"() <{operandSegmentSizes = array<i32: 0>}> : () -> memref<f32>

// -----
// expected-error @+2 {{expected valid keyword or string}}
// expected-error @+1 {{failed to parse Arith_FastMathAttr parameter 'value'}}
#a = #arith.fastmath<1>
