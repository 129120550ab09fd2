// flags: --allow-unregistered-dialect --mlir-use-nameloc-as-prefix --mlir-print-debuginfo --mlir-print-local-scope
module {
  "x.region"() ({
  ^entry(%a: i1 loc("arg1"), %b: i1 loc(unknown), %c: i1 loc("two words")):
    %0 = "x.a"() : () -> i1 loc("9 lives")
    %1 = "x.a"() : () -> i1 loc("é/\0A")
    %2:2 = "x.a"() : () -> (i1, i1) loc("two_words")
    %3 = "x.a"(%2#1) : (i1) -> i1 loc(callsite("f":1:1 at fused["g":1:1, "deep"("inner")]))
    %4 = "x.a"() : () -> i1 loc("")
    %5 = "x.a"() : () -> i1 loc(fused<loc("meta")>["f":1:1])
    %6 = "x.a"() : () -> i1 loc(fused<loc("meta")>["part"])
    %7 = "x.a"() : () -> i1 loc(fused<[loc("hidden")]>["f":1:1])
    "x.branch"()[^next] : () -> () loc(unknown)
  ^next(%d: i1 loc("deep")):
    "x.end"() : () -> () loc(unknown)
  }) : () -> () loc(unknown)
} loc(unknown)
