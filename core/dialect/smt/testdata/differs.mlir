func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.bv.extract' op range to be extracted is too big, expected range starting at index 4294967295 of length 3 requires input width of at least 4294967298, but the input width is only 8}}
  %0 = smt.bv.extract %v from -1 : (!smt.bv<8>) -> !smt.bv<3>
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{only bit-vectors can be concatenated}}
  %0 = smt.bv.concat %i, %i : !smt.int, !smt.int
  return
}

// -----

func.func @f(%v: !smt.bv<4611686018427387904>) {
  // expected-error @below {{the width of the concatenation must fit into 63 bits}}
  %0 = smt.bv.concat %v, %v : !smt.bv<4611686018427387904>, !smt.bv<4611686018427387904>
  return
}

// -----

module {
  func.func @f() {
    %c-3_bv4294967296 = smt.bv.constant #smt.bv<-3> : !smt.bv<4294967296>
    %0 = smt.bv.repeat 2 times %c-3_bv4294967296 : !smt.bv<4294967296>
    return
  }
}
