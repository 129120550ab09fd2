spirv.func @count(%n: i32) -> i32 "Inline|Pure" {
  %zero = spirv.Constant 0 : i32
  %sum = spirv.mlir.loop control(Unroll) -> i32 {
    spirv.Branch ^header(%zero : i32)
  ^header(%i: i32):
    %more = spirv.SLessThan %i, %n : i32
    spirv.BranchConditional %more [9, 1], ^body, ^merge
  ^body:
    spirv.Branch ^latch
  ^latch:
    %next = spirv.FunctionCall @count(%i) : (i32) -> i32
    spirv.Branch ^header(%next : i32)
  ^merge:
    spirv.mlir.merge %i : i32
  }
  spirv.mlir.loop {
  }
  spirv.ReturnValue %sum : i32
}

// -----

spirv.func @choose(%b: i1, %k: i8, %f: f32) "None" {
  %r:2 = spirv.mlir.selection control(Flatten) -> f32, i8 {
    spirv.BranchConditional %b, ^then(%k : i8), ^merge(%f, %k : f32, i8)
  ^then(%x: i8):
    spirv.Branch ^merge(%f, %x : f32, i8)
  ^merge(%y: f32, %z: i8):
    spirv.mlir.merge %y, %z : f32, i8
  }
  spirv.mlir.selection {
    spirv.Switch %k : i8, [
      default: ^merge,
      -1: ^kill(%f : f32),
      4: ^never
    ]
  ^kill(%unused: f32):
    spirv.Kill
  ^never:
    spirv.Unreachable
  ^merge:
    spirv.mlir.merge
  }
  spirv.Switch %k : i8, [default: ^end]
^end:
  spirv.Return
}

// -----

spirv.func @mesh(%n: i32, %payload: !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) "None" {
  spirv.EmitVertex
  spirv.EndPrimitive
  spirv.EXT.SetMeshOutputs %n, %n : i32, i32
  spirv.EXT.EmitMeshTasks %n, %n, %n, %payload : i32, i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>
}
