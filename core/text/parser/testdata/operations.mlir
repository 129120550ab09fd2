// flags: --allow-unregistered-dialect
// Result groups, and uses before definitions.
"t.use"(%late#1, %last) : (i32, i8) -> ()
%late:2, %last = "t.define"() : () -> (i1, i32, i8)
%01 = "t.define"(%late) : (i1) -> i1
%1, %arg, %arg1, %$a-b.c = "t.define"(%01) : (i1) -> (i8, i16, i32, i64)
"t.use"(%1, %arg, %arg1, %$a-b.c#0) : (i8, i16, i32, i64) -> ()

// -----
// Blocks and values are named region by region.
"t.regions"() ({
^entry(%x: i32):
  "t.branch"(%x)[^b, ^b] : (i32) -> ()
^a():
  "t.nested"() ({
    "t.branch"(%y)[^a] : (f32) -> ()
  ^a:
    "t.end"() : () -> ()
  }) : () -> ()
^b(%y: f32):
  "t.branch"()[^a] : () -> ()
}, {}, {
^entry(%x: i64):
}) : () -> ()

// -----
// Properties, given in every way.
!signature = () -> i32
"t.any"() <[1]> {a} : !signature
"t.any"() <{}> : () -> ()
"arith.constant"() <{value = 1 : i32}> {value = 2 : i32} : () -> i32
"arith.constant"() {value = 3 : i32} : () -> i32
"memref.alloc"() <{operand_segment_sizes = array<i32: 0, 0>}> : () -> memref<f32>
"memref.alloc"() {operand_segment_sizes = array<i32: 0, 0>} : () -> memref<f32>
"memref.alloc"() : () -> memref<f32>

// -----
// One word names different operations under different default dialects.
module @first {
  func.func @f() {
    %f = constant @f : () -> ()
    builtin.module {
      module {}
    }
    return
  }
}
module @second {}
