func.func @assertions(%c: i1) {
  %true = arith.constant true
  %false = arith.constant false
  cf.assert %true, "holds"
  cf.assert %false, "fails"
  cf.assert %c, "unknown"
  return
}

func.func @straight(%x: i8) -> i8 {
  cf.br ^last(%x : i8)
^first(%a: i8):
  return %a : i8
^last(%b: i8):
  %0 = arith.addi %b, %b : i8
  cf.br ^first(%0 : i8)
}

func.func @through_empty_blocks(%c: i1, %d: i1, %x: i8, %y: i8) -> i8 {
  cf.cond_br %c weights([3, 5]), ^work, ^other
^work:
  %0 = arith.muli %x, %y : i8
  cf.br ^swap(%0, %x : i8, i8)
^other:
  cf.cond_br %d weights([1, 9]), ^swap(%x, %y : i8, i8), ^end(%y, %y : i8, i8)
^swap(%a: i8, %b: i8):
  cf.br ^end(%b, %a : i8, i8)
^end(%p: i8, %q: i8):
  %1 = arith.subi %p, %q : i8
  return %1 : i8
}

func.func @endless(%c: i1) {
  cf.cond_br %c, ^one, ^two
^one:
  cf.br ^two
^two:
  cf.br ^one
}

func.func @constant_condition(%x: i8, %y: i8) -> i8 {
  %false = arith.constant false
  cf.cond_br %false, ^yes, ^no
^yes:
  return %x : i8
^no:
  return %y : i8
}

func.func @one_successor(%c: i1, %x: i8, %y: i8) -> (i8, i8) {
  cf.cond_br %c, ^end(%x, %x : i8, i8), ^end(%x, %y : i8, i8)
^end(%a: i8, %b: i8):
  return %a, %b : i8, i8
}

func.func @asked_again(%c: i1, %x: i8, %y: i8) -> (i8, i1) {
  cf.cond_br %c, ^yes, ^no
^yes:
  return %x, %c : i8, i1
^no:
  %0 = arith.extui %c : i1 to i8
  cf.cond_br %c, ^never, ^always
^never:
  return %y, %c : i8, i1
^always:
  return %0, %c : i8, i1
}

func.func @asked_again_later(%c: i1, %x: i8, %y: i8) -> i8 {
  cf.cond_br %c, ^again, ^end(%x : i8)
^again:
  cf.cond_br %c, ^end(%y : i8), ^end(%x : i8)
^end(%a: i8):
  return %a : i8
}

func.func @asked_before(%c: i1, %x: i8, %y: i8) -> i8 {
  cf.br ^first
^second:
  cf.cond_br %c, ^yes, ^no
^first:
  cf.cond_br %c, ^second, ^no
^yes:
  return %x : i8
^no:
  return %y : i8
}

func.func @unreachable(%c: i1, %x: i8) -> i8 {
  cf.cond_br %c, ^never, ^end
^never:
  ub.unreachable
^end:
  return %x : i8
}

func.func @cases_like_default(%n: i8, %x: i8, %y: i8) -> i8 {
  cf.switch %n : i8, [default: ^end(%x : i8), 1: ^end(%x : i8), 2: ^end(%y : i8), 3: ^last]
^last:
  cf.switch %x : i8, [default: ^end(%n : i8), 4: ^end(%n : i8)]
^end(%a: i8):
  return %a : i8
}

func.func @constant_case(%x: i8, %y: i8) -> i8 {
  %n = arith.constant -2 : i8
  cf.switch %n : i8, [default: ^end(%x : i8), 1: ^end(%n : i8), -2: ^end(%y : i8)]
^end(%a: i8):
  return %a : i8
}

func.func @switched_again(%n: i8, %x: i8, %y: i8) -> i8 {
  cf.switch %n : i8, [default: ^neither, 0: ^zero, 1: ^end(%x : i8)]
^zero:
  cf.switch %n : i8, [default: ^end(%x : i8), 0: ^end(%y : i8)]
^neither:
  cf.switch %n : i8, [default: ^end(%n : i8), 1: ^end(%y : i8), 2: ^end(%x : i8)]
^end(%a: i8):
  return %a : i8
}
