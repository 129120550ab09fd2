spirv.module Logical GLSL450 {
  spirv.func @twice(%x: i32) -> i32 "None" attributes {sym_visibility = "private"} {
    %0 = spirv.IAdd %x, %x : i32
    spirv.ReturnValue %0 : i32
  }
  spirv.func @checked(%b: i1) "None" {
    spirv.BranchConditional %b, ^good, ^bad
  ^good:
    spirv.Return
  ^bad:
    spirv.Unreachable
  }
  spirv.func @kills() "None" {
    spirv.Kill
  }
  spirv.func @leaves(%b: i1) "None" {
    spirv.mlir.selection {
      spirv.BranchConditional %b, ^early, ^merge
    ^early:
      spirv.Return
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
  spirv.func @main(%b: i1, %x: i32) -> i32 "None" {
    %0 = spirv.FunctionCall @twice(%x) : (i32) -> i32
    spirv.FunctionCall @kills() : () -> ()
    spirv.FunctionCall @leaves(%b) : (i1) -> ()
    spirv.mlir.loop {
      spirv.Branch ^header
    ^header:
      spirv.FunctionCall @checked(%b) : (i1) -> ()
      spirv.BranchConditional %b, ^latch, ^merge
    ^latch:
      spirv.FunctionCall @checked(%b) : (i1) -> ()
      spirv.Branch ^header
    ^merge:
      spirv.mlir.merge
    }
    spirv.ReturnValue %0 : i32
  }
}
