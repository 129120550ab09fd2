smt.solver() : () -> () {
  %b = smt.declare_fun "b" : !smt.bool
  %i = smt.declare_fun "i" : !smt.int
  %v = smt.declare_fun "v" : !smt.bv<8>
  %a = smt.declare_fun "a" : !smt.array<[!smt.int -> !smt.bv<8>]>
  %g = smt.declare_fun "g" : !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>
  %0 = smt.bv.add %v, %v : !smt.bv<8>
  %e0 = smt.eq %0, %0 : !smt.bv<8>
  smt.assert %e0
  %1 = smt.bv.and %v, %v : !smt.bv<8>
  %e1 = smt.eq %1, %1 : !smt.bv<8>
  smt.assert %e1
  %2 = smt.bv.ashr %v, %v : !smt.bv<8>
  %e2 = smt.eq %2, %2 : !smt.bv<8>
  smt.assert %e2
  %3 = smt.bv.lshr %v, %v : !smt.bv<8>
  %e3 = smt.eq %3, %3 : !smt.bv<8>
  smt.assert %e3
  %4 = smt.bv.mul %v, %v : !smt.bv<8>
  %e4 = smt.eq %4, %4 : !smt.bv<8>
  smt.assert %e4
  %5 = smt.bv.or %v, %v : !smt.bv<8>
  %e5 = smt.eq %5, %5 : !smt.bv<8>
  smt.assert %e5
  %6 = smt.bv.sdiv %v, %v : !smt.bv<8>
  %e6 = smt.eq %6, %6 : !smt.bv<8>
  smt.assert %e6
  %7 = smt.bv.shl %v, %v : !smt.bv<8>
  %e7 = smt.eq %7, %7 : !smt.bv<8>
  smt.assert %e7
  %8 = smt.bv.smod %v, %v : !smt.bv<8>
  %e8 = smt.eq %8, %8 : !smt.bv<8>
  smt.assert %e8
  %9 = smt.bv.srem %v, %v : !smt.bv<8>
  %e9 = smt.eq %9, %9 : !smt.bv<8>
  smt.assert %e9
  %10 = smt.bv.udiv %v, %v : !smt.bv<8>
  %e10 = smt.eq %10, %10 : !smt.bv<8>
  smt.assert %e10
  %11 = smt.bv.urem %v, %v : !smt.bv<8>
  %e11 = smt.eq %11, %11 : !smt.bv<8>
  smt.assert %e11
  %12 = smt.bv.xor %v, %v : !smt.bv<8>
  %e12 = smt.eq %12, %12 : !smt.bv<8>
  smt.assert %e12
  %13 = smt.bv.neg %v : !smt.bv<8>
  %e13 = smt.eq %13, %13 : !smt.bv<8>
  smt.assert %e13
  %14 = smt.bv.not %v : !smt.bv<8>
  %e14 = smt.eq %14, %14 : !smt.bv<8>
  smt.assert %e14
  %15 = smt.bv.cmp ule %v, %v : !smt.bv<8>
  smt.assert %15
  %16 = smt.bv.concat %v, %v : !smt.bv<8>, !smt.bv<8>
  %e16 = smt.eq %16, %16 : !smt.bv<16>
  smt.assert %e16
  %17 = smt.bv.extract %v from 5 : (!smt.bv<8>) -> !smt.bv<3>
  %e17 = smt.eq %17, %17 : !smt.bv<3>
  smt.assert %e17
  %18 = smt.bv.repeat 3 times %v {x.a} : !smt.bv<8>
  %e18 = smt.eq %18, %18 : !smt.bv<24>
  smt.assert %e18
  %19 = smt.array.broadcast %v : !smt.array<[!smt.int -> !smt.bv<8>]>
  %e19 = smt.eq %19, %19 : !smt.array<[!smt.int -> !smt.bv<8>]>
  smt.assert %e19
  %20 = smt.array.select %a[%i] : !smt.array<[!smt.int -> !smt.bv<8>]>
  %e20 = smt.eq %20, %20 : !smt.bv<8>
  smt.assert %e20
  %21 = smt.array.store %a[%i], %v : !smt.array<[!smt.int -> !smt.bv<8>]>
  %e21 = smt.eq %21, %21 : !smt.array<[!smt.int -> !smt.bv<8>]>
  smt.assert %e21
  %22 = smt.apply_func %g(%i, %b) : !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>
  %e22 = smt.eq %22, %22 : !smt.bv<8>
  smt.assert %e22
  %23 = smt.int.add %i, %i
  %e23 = smt.eq %23, %23 : !smt.int
  smt.assert %e23
  %24 = smt.int.div %i, %i
  %e24 = smt.eq %24, %24 : !smt.int
  smt.assert %e24
  %25 = smt.int.mod %i, %i
  %e25 = smt.eq %25, %25 : !smt.int
  smt.assert %e25
  %26 = smt.int.mul %i, %i
  %e26 = smt.eq %26, %26 : !smt.int
  smt.assert %e26
  %27 = smt.int.sub %i, %i
  %e27 = smt.eq %27, %27 : !smt.int
  smt.assert %e27
  %28 = smt.int.cmp lt %i, %i
  smt.assert %28
  %29 = smt.int.cmp le %i, %i
  smt.assert %29
  %30 = smt.int.cmp gt %i, %i
  smt.assert %30
  %31 = smt.int.cmp ge %i, %i
  smt.assert %31
  %32 = smt.and %b, %b
  smt.assert %32
  %33 = smt.or %b, %b
  smt.assert %33
  %34 = smt.xor %b, %b
  smt.assert %34
  %35 = smt.implies %b, %b
  smt.assert %35
  %36 = smt.not %b
  smt.assert %36
  %37 = smt.ite %b, %i, %i : !smt.int
  %e37 = smt.eq %37, %37 : !smt.int
  smt.assert %e37
  %38 = smt.eq %i, %i, %i {x.a} : !smt.int
  smt.assert %38
  %39 = smt.distinct %v, %v : !smt.bv<8>
  smt.assert %39
}

smt.solver() : () -> () {
  %0 = smt.int.constant 0
  %e0 = smt.eq %0, %0 : !smt.int
  smt.assert %e0
  %1 = smt.int.constant -0
  %e1 = smt.eq %1, %1 : !smt.int
  smt.assert %e1
  %2 = smt.int.constant 7
  %e2 = smt.eq %2, %2 : !smt.int
  smt.assert %e2
  %3 = smt.int.constant 8
  %e3 = smt.eq %3, %3 : !smt.int
  smt.assert %e3
  %4 = smt.int.constant -8
  %e4 = smt.eq %4, %4 : !smt.int
  smt.assert %e4
  %5 = smt.int.constant -9
  %e5 = smt.eq %5, %5 : !smt.int
  smt.assert %e5
  %6 = smt.int.constant 007
  %e6 = smt.eq %6, %6 : !smt.int
  smt.assert %e6
  %7 = smt.int.constant 0xff
  %e7 = smt.eq %7, %7 : !smt.int
  smt.assert %e7
  %8 = smt.int.constant 0x0f
  %e8 = smt.eq %8, %8 : !smt.int
  smt.assert %e8
  %9 = smt.int.constant 99
  %e9 = smt.eq %9, %9 : !smt.int
  smt.assert %e9
  %10 = smt.int.constant -123456789012345678901234567890
  %e10 = smt.eq %10, %10 : !smt.int
  smt.assert %e10
  %11 = smt.bv.constant #smt.bv<1> : !smt.bv<1>
  %e11 = smt.eq %11, %11 : !smt.bv<1>
  smt.assert %e11
  %12 = smt.bv.constant #smt.bv<-1> : !smt.bv<1>
  %e12 = smt.eq %12, %12 : !smt.bv<1>
  smt.assert %e12
  %13 = smt.bv.constant #smt.bv<0> : !smt.bv<3>
  %e13 = smt.eq %13, %13 : !smt.bv<3>
  smt.assert %e13
  %14 = smt.bv.constant #smt.bv<255> : !smt.bv<8>
  %e14 = smt.eq %14, %14 : !smt.bv<8>
  smt.assert %e14
  %15 = smt.bv.constant #smt.bv<-128> : !smt.bv<8>
  %e15 = smt.eq %15, %15 : !smt.bv<8>
  smt.assert %e15
  %16 = smt.bv.constant #smt.bv<127> : !smt.bv<8>
  %e16 = smt.eq %16, %16 : !smt.bv<8>
  smt.assert %e16
  %17 = smt.bv.constant #smt.bv<18446744073709551615> : !smt.bv<64>
  %e17 = smt.eq %17, %17 : !smt.bv<64>
  smt.assert %e17
  %18 = smt.bv.constant #smt.bv<9223372036854775808> : !smt.bv<65>
  %e18 = smt.eq %18, %18 : !smt.bv<65>
  smt.assert %e18
  %19 = smt.bv.constant #smt.bv<633825300114114700748351602688> : !smt.bv<100>
  %e19 = smt.eq %19, %19 : !smt.bv<100>
  smt.assert %e19
  %20 = smt.bv.constant #smt.bv<-5> : !smt.bv<200>
  %e20 = smt.eq %20, %20 : !smt.bv<200>
  smt.assert %e20
  %21 = smt.constant true
  smt.assert %21
  %22 = smt.constant false
  smt.assert %22
}

smt.solver() : () -> () {
  smt.set_logic "ALL"
  %s = smt.declare_fun "tmp_0" : !smt.sort<"key">
  %t = smt.declare_fun : !smt.sort<"pair"[!smt.int, !smt.sort<"key">]>
  %b = smt.declare_fun "" : !smt.bool
  %q = smt.forall ["x", "y"] weight 3 attributes {x.a} {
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
  %nested = smt.exists {
  ^bb0(%z: !smt.bool):
    %both = smt.and %z, %q
    %inner = smt.forall ["x"] {
    ^bb0(%w: !smt.bool):
      %either = smt.or %w, %z, %b
      %twice = smt.xor %either, %either
      smt.yield %twice : !smt.bool
    }
    %all = smt.and %both, %both, %inner
    smt.yield %all : !smt.bool
  }
  %not = smt.not %b
  %last = smt.and %not, %nested, %not
  smt.push 1
  smt.assert %last
  smt.check sat {} unknown {} unsat {}
  smt.pop 1
  smt.reset
}
