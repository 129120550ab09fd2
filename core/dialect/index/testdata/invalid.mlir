func.func @no_index(%i: i32) {
  // expected-error @+1 {{operand type 'i32' and result type 'i8' are cast incompatible}}
  index.casts %i : i32 to i8
  return
}

// -----

func.func @two_indices(%n: index) {
  // expected-error @+1 {{operand type 'index' and result type 'index' are cast incompatible}}
  index.castu %n : index to index
  return
}
