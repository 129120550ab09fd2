func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  %0 = smt.bv.add %v, %v : !smt.bv<8>
  %1 = smt.bv.and %v, %v : !smt.bv<8>
  %2 = smt.bv.ashr %v, %v : !smt.bv<8>
  %3 = smt.bv.lshr %v, %v : !smt.bv<8>
  %4 = smt.bv.mul %v, %v : !smt.bv<8>
  %5 = smt.bv.or %v, %v : !smt.bv<8>
  %6 = smt.bv.sdiv %v, %v : !smt.bv<8>
  %7 = smt.bv.shl %v, %v : !smt.bv<8>
  %8 = smt.bv.smod %v, %v : !smt.bv<8>
  %9 = smt.bv.srem %v, %v : !smt.bv<8>
  %10 = smt.bv.udiv %v, %v : !smt.bv<8>
  %11 = smt.bv.urem %v, %v : !smt.bv<8>
  %12 = smt.bv.xor %v, %v : !smt.bv<8>
  %13 = smt.bv.neg %v : !smt.bv<8>
  %14 = smt.bv.not %v : !smt.bv<8>
  %15 = smt.bv.cmp ule %v, %v : !smt.bv<8>
  %16 = smt.bv.concat %v, %v : !smt.bv<8>, !smt.bv<8>
  %17 = smt.bv.extract %v from 5 : (!smt.bv<8>) -> !smt.bv<3>
  %18 = smt.bv.repeat 3 times %v {x.a} : !smt.bv<8>
  %19 = smt.array.broadcast %v : !smt.array<[!smt.int -> !smt.bv<8>]>
  %20 = smt.array.select %a[%i] : !smt.array<[!smt.int -> !smt.bv<8>]>
  %21 = smt.array.store %a[%i], %v : !smt.array<[!smt.int -> !smt.bv<8>]>
  %22 = smt.apply_func %g(%i, %b) : !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  %0 = smt.int.add %i, %i
  %1 = smt.int.div %i, %i
  %2 = smt.int.mod %i, %i
  %3 = smt.int.mul %i, %i
  %4 = smt.int.sub %i, %i
  %5 = smt.int.cmp lt %i, %i
  %6 = smt.int.cmp le %i, %i
  %7 = smt.int.cmp gt %i, %i
  %8 = smt.int.cmp ge %i, %i
  %9 = smt.and %b, %b
  %10 = smt.or %b, %b
  %11 = smt.xor %b, %b
  %12 = smt.implies %b, %b
  %13 = smt.not %b
  %14 = smt.ite %b, %i, %i : !smt.int
  %15 = smt.eq %i, %i, %i {x.a} : !smt.int
  %16 = smt.distinct %v, %v : !smt.bv<8>
  %17 = smt.int.abs %i
  %18 = smt.bv2int %v : !smt.bv<8>
  %19 = smt.bv2int %v signed : !smt.bv<8>
  %20 = smt.int2bv %i : !smt.bv<4>
  return
}

// -----

func.func @f() {
  %0 = smt.int.constant 0
  %1 = smt.int.constant -0
  %2 = smt.int.constant 7
  %3 = smt.int.constant 8
  %4 = smt.int.constant -8
  %5 = smt.int.constant -9
  %6 = smt.int.constant 007
  %7 = smt.int.constant 0xff
  %8 = smt.int.constant 0x0f
  %9 = smt.int.constant 99
  %10 = smt.int.constant -123456789012345678901234567890
  %11 = smt.bv.constant #smt.bv<1> : !smt.bv<1>
  %12 = smt.bv.constant #smt.bv<-1> : !smt.bv<1>
  %13 = smt.bv.constant #smt.bv<0> : !smt.bv<3>
  %14 = smt.bv.constant #smt.bv<255> : !smt.bv<8>
  %15 = smt.bv.constant #smt.bv<-128> : !smt.bv<8>
  %16 = smt.bv.constant #smt.bv<127> : !smt.bv<8>
  %17 = smt.bv.constant #smt.bv<18446744073709551615> : !smt.bv<64>
  %18 = smt.bv.constant #smt.bv<9223372036854775808> : !smt.bv<65>
  %19 = smt.bv.constant #smt.bv<633825300114114700748351602688> : !smt.bv<100>
  %20 = smt.bv.constant #smt.bv<-5> : !smt.bv<200>
  %21 = smt.constant true
  %22 = smt.constant false
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  %0 = smt.forall ["x", "y"] weight 3 attributes {x.a} {
  ^bb0(%x: !smt.int, %y: !smt.int):
    %less = smt.int.cmp lt %x, %y
    smt.yield %less : !smt.bool
  } patterns {
  ^bb0(%x: !smt.int, %y: !smt.int):
    %sum = smt.int.add %x, %y
    smt.yield %sum : !smt.int
  }, {
  ^bb0(%x: !smt.int, %y: !smt.int):
    %product = smt.int.mul %x, %y
    %rest = smt.int.mod %x, %y
    smt.yield %product, %rest : !smt.int, !smt.int
  }
  %14 = smt.exists no_pattern {
    smt.yield %b : !smt.bool
  }
  return
}

// -----

func.func @f(%n: i32) {
  %0 = smt.solver(%n) : (i32) -> i32 {
  ^bb0(%m: i32):
    smt.set_logic "QF_BV"
    %1 = smt.declare_fun "a name" : !smt.bool
    %2 = smt.declare_fun : !smt.sort<"pair"[!smt.int, !smt.sort<"key">]>
    %3 = smt.declare_fun "" : !smt.array<[!smt.func<(!smt.int) !smt.int> -> !smt.bool]>
    smt.push 2
    smt.assert %1
    smt.pop 2
    smt.check sat {} unknown {} unsat {}
    %4 = smt.check sat {
      smt.yield %m : i32
    } unknown {
      smt.yield %m : i32
    } unsat {
      smt.yield %m : i32
    } -> i32
    smt.reset
    smt.yield %4 : i32
  }
  smt.solver() : () -> () {}
  return
}
