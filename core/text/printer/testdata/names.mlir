// flags: --allow-unregistered-dialect
%0:3 = "x.three"() : () -> (i1, i8, i16)
"x.regions"(%0#2) ({
}, {
^empty:
}, {
^entry(%a: i1):
  %b = "x.nest"() ({
  ^entry(%c: i8, %d: i8):
    %e = "x.use"(%a, %d) : (i1, i8) -> i1
  }) : () -> i1
  %late = "x.def"() : () -> f32
  "x.branch"()[^last, ^last, ^middle] : () -> ()
^middle(%f: i32):
  "x.branch"(%f)[^last] : (i32) -> ()
^unreachable:
  "x.branch"()[^last] : () -> ()
^last:
  "x.end"(%0#0) : (i1) -> ()
}, {
^entry(%g: i1):
  %h = "x.use"(%g) : (i1) -> i1
}) : (i16) -> ()

// -----

// The prefix of the default dialect is dropped only directly inside its owner.
module @outer {
  func.func @f(%n: index) -> index {
    %r = func.call @f(%n) : (index) -> index
    "x.region"() ({
      %s = builtin.unrealized_conversion_cast %r : index to (index) -> i64
      %t = func.call_indirect %s(%r) : (index) -> i64
    }) : () -> ()
    func.return %r : index
  }
  %u = builtin.unrealized_conversion_cast to i64
}

// -----

// Suffixes count up across names, and sibling regions reuse them.
func.func @conflicts(%x: i8) {
  %a, %b = arith.addui_extended %x, %x : i8, i1
  %c:2 = arith.addui_extended %a, %x : i8, i1
  "x.regions"() ({
    %d:2 = arith.mului_extended %c#0, %x : i8
    %e:2 = arith.mului_extended %d#0, %d#1 : i8
  }, {
    %d:2 = arith.addui_extended %x, %x : i8, i1
    %e:2 = arith.mului_extended %x, %x : i8
  }) : () -> ()
  %f:2 = arith.addui_extended %x, %x : i8, i1
  return
}
