wasmssa.func @f(i32)

// expected-error @below {{invalid type for wasm.func argument. Expecting !wasm<local T>, got 'i32'}}
// -----

wasmssa.func @f() {
  // expected-error @below {{'wasmssa.block_return' op exits to level 0, but is nested in 0 blocks, loops or ifs}}
  wasmssa.block_return
}

// -----

wasmssa.func @f(%r: !wasmssa<local ref to i32>) {
  %i = wasmssa.const 1 : i32
  %l = wasmssa.const 2 : i64
  %f = wasmssa.const 0.5 : f32
  %d = wasmssa.const 1.5 : f64
  // expected-error @below {{target should be a block defined in same level than operation or in its region.}}
  wasmssa.loop : {} > ^next
  ^next:
  wasmssa.return
}

// -----

// expected-error @below {{expected ':'}}
wasmssa.import_global "a" from "b" as @c constant : i32

// -----

module {
  wasmssa.func @f(%arg0: !wasmssa<local ref to i32>) {
    %0 = wasmssa.const 1 : i32
    %1 = wasmssa.const 2 : i64
    %2 = wasmssa.const 5.000000e-01 : f32
    %3 = wasmssa.const 1.500000e+00 : f64
    wasmssa.if %0 : {
      wasmssa.block_return
    } "else "{
      wasmssa.block_return
    }> ^bb1
  ^bb1:  // pred: ^bb0
    wasmssa.return
  }
}

// -----

module {
  "wasmssa.func"() <{functionType = (i32) -> (), sym_name = "f"}> ({
  }) : () -> ()
  wasmssa.import_global "a\22" from "b" as @"c d" : i32
  "wasmssa.global"() <{sym_name = "g", type = i32}> ({
  }) {x.a} : () -> ()
  wasmssa.global @h i32 : {
  }
}
