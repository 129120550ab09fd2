func.func @branches(%b: i1, %i: i32, %f: f32) {
  cf.assert %b, "must \"hold\"" {tag}
  cf.br ^first
^first:
  cf.br ^second(%i, %f : i32, f32) {tag}
^second(%0: i32, %1: f32):
  cf.cond_br %b, ^first, ^third
^third:
  cf.cond_br %b weights([9, 1]), ^second(%0, %1 : i32, f32), ^last(%0 : i32)
^last(%2: i32):
  return
}

// -----

func.func @switches(%b: i1, %h: i16, %i: i32, %u: ui32, %f: f32, %w: i128) {
  cf.switch %b : i1, [default: ^narrow]
^narrow:
  cf.switch %h : i16, [
    default: ^wide(%i : i32),
    -7: ^narrow,
    65537: ^pair(%f, %i : f32, i32),
    0x10: ^wide(%i : i32)
  ] {tag}
^wide(%0: i32):
  cf.switch %w : i128, [default: ^narrow, 9223372036854775807: ^pair(%f, %0 : f32, i32)]
^pair(%1: f32, %2: i32):
  cf.switch %u : ui32, [default: ^narrow, 4294967295: ^last]
^last:
  return
}

// -----

func.func @boolean_cases(%bit: i1, %byte: i8) {
  cf.switch %bit : i1, [default: ^next, true: ^next, false: ^next]
^next:
  cf.switch %byte : i8, [default: ^end, true: ^end, false: ^end]
^end:
  return
}
