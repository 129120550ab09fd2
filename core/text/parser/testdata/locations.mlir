// flags: --allow-unregistered-dialect --mlir-print-debuginfo
#early = loc("early.c":1:2)
module {
  "t.kinds"() {at = loc("attribute")} : () -> () loc(unknown)
  "t.line"() : () -> () loc("a.c":4)
  "t.columns"() : () -> () loc("a.c":4:5 to :9)
  "t.lines"() : () -> () loc("a.c":4:5 to 6:1)
  "t.call"() : () -> () loc(callsite("callee"(#early) at fused<"why">[#early, "name", unknown]))
  "t.nothing"() : () -> () loc(fused[])
  "t.late"() ({
  ^entry(%x: i32 loc(#late), %y: i32 loc(#early)):
  }) : () -> () loc(#late)
  func.func @f(%x: i32 loc(#late)) {
    return loc(#early)
  } loc(#late)
} loc(#late)
#late = loc("late.c":3:4)
