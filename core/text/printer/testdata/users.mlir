// flags: --allow-unregistered-dialect --mlir-print-value-users
func.func @f(%a: i32, %idle: i1) -> i32 {
  %once = arith.addi %a, %a : i32
  %often = arith.muli %once, %once : i32
  %low, %high = arith.mului_extended %often, %a : i32
  %feeds = "t.source"() : () -> i32
  %pair:2 = "t.pair"(%feeds) : (i32) -> (i32, i32)
  %never:2 = "t.pair"(%pair#1) : (i32) -> (i32, i32)
  "t.sink"(%often, %low) : (i32, i32) -> ()
  "t.nothing"() : () -> ()
  cf.br ^next(%often : i32)
^next(%x: i32):
  %sum = scf.for %i = %a to %x step %a iter_args(%s = %x) -> i32 : i32 {
    scf.yield %s : i32
  }
  return %sum : i32
}
