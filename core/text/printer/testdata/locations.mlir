// flags: --allow-unregistered-dialect --mlir-print-debuginfo
module {
  "x.a"() : () -> () loc(unknown)
  "x.b"() : () -> () loc("f":1:2 to :9)
  "x.c"() : () -> () loc("f":1:2 to 3:4)
  "x.d"() : () -> () loc(callsite("name"("f":5:6) at callsite("g":7:8 at "outer")))
  "x.e"() : () -> () loc(fused<affine_map<(i) -> (i)>>["f":5:6, "shared"])
  "x.f"() ({
  // The location of an argument is spelled out, and its parts are defined first.
  ^entry(%a: i1 loc(callsite("shared" at "h":1:1))):
    "x.g"() {where = loc("g":7:8)} : () -> () loc("h":1:1)
  }) : () -> () loc("x\"y":0:0)
} loc("top")
