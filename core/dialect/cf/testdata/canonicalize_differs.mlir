// The first case of a value counts, so dropping it would uncover the second.
func.func @repeated_case(%n: i8, %x: i8, %y: i8) -> i8 {
  cf.switch %n : i8, [default: ^end(%x : i8), 1: ^end(%x : i8), 1: ^end(%y : i8)]
^end(%a: i8):
  return %a : i8
}
func.func @repeated_case.want(%n: i8, %x: i8, %y: i8) -> i8 {
  cf.switch %n : i8, [default: ^end(%x : i8), 1: ^end(%x : i8), 1: ^end(%y : i8)]
^end(%a: i8):
  return %a : i8
}
