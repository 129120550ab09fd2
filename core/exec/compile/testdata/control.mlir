func.func @fibonacci(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  cf.switch %n : i32, [default: ^more, 0: ^done(%n : i32), 1: ^done(%one : i32)]
^more:
  %n1 = arith.subi %n, %one : i32
  %n2 = arith.subi %n, %two : i32
  %self = func.constant @fibonacci : (i32) -> i32
  %a = func.call @fibonacci(%n1) : (i32) -> i32
  %b = func.call_indirect %self(%n2) : (i32) -> i32
  %sum = arith.addi %a, %b : i32
  cf.br ^done(%sum : i32)
^done(%r: i32):
  return %r : i32
}

// Its loop has two entries, and a loop inside.
func.func @tangle(%start: i64, %left: i1) -> i64 {
  %one = arith.constant 1 : i64
  %seven = arith.constant 7 : i64
  %limit = arith.constant 5000 : i64
  cf.cond_br %left, ^a(%start : i64), ^b(%start : i64)
^a(%x: i64):
  %twice = arith.addi %x, %x : i64
  cf.br ^inner(%twice : i64)
^inner(%w: i64):
  %next = arith.addi %w, %one : i64
  %rest = arith.remsi %next, %seven : i64
  %again = arith.cmpi ne, %rest, %one : i64
  cf.cond_br %again, ^inner(%next : i64), ^after
^after:
  %both = arith.addi %next, %x : i64
  cf.br ^b(%both : i64)
^b(%y: i64):
  %z = arith.addi %y, %seven : i64
  %more = arith.cmpi slt, %z, %limit : i64
  cf.cond_br %more, ^a(%z : i64), ^end
^end:
  %ok = arith.cmpi sgt, %z, %start : i64
  cf.assert %ok, "it grew"
  return %z : i64
}

func.func @structured(%n: index) {
  %c0 = index.constant 0
  %c1 = index.constant 1
  %c3 = index.constant 3
  %yes = index.bool.constant true
  %sum, %most = scf.parallel (%i, %j) = (%c0, %c1) to (%n, %n) step (%c3, %c1) init (%c0, %c0) -> (index, index) {
    %p = index.mul %i, %j
    scf.reduce(%p, %j : index, index) {
    ^add(%a: index, %b: index):
      %s = index.add %a, %b
      scf.reduce.return %s : index
    }, {
    ^max(%a: index, %b: index):
      %s = index.maxs %a, %b
      scf.reduce.return %s : index
    }
  }
  vector.print %sum : index
  vector.print %most : index
  %steps = scf.while (%x = %n, %count = %c0) : (index, index) -> index {
    %more = index.cmp ugt(%x, %count)
    scf.condition(%more) %count : index
  } do {
  ^body(%count: index):
    %next = index.add %count, %c3
    scf.yield %n, %next : index, index
  }
  vector.print %steps : index
  scf.for %i = %c0 to %c3 step %c1 {
    %r = scf.index_switch %i -> index
    case 2 { scf.yield %sum : index }
    case 0 {
      %inner = scf.execute_region -> index {
        cf.cond_br %yes, ^one, ^other
      ^one:
        scf.yield %steps : index
      ^other:
        %poison = ub.poison : index
        scf.yield %poison : index
      }
      scf.yield %inner : index
    }
    default { scf.yield %i : index }
    scf.if %yes { vector.print %r : index }
  }
  %low = arith.constant 100 : i8
  %high = arith.constant 200 : i8
  %step = arith.constant 45 : i8
  scf.for unsigned %i = %low to %high step %step : i8 { vector.print %i : i8 }
  scf.for %i = %high to %step step %step : i8 { vector.print %i : i8 }
  return
}

func.func @affine(%n: index) {
  %zero = arith.constant 0 : index
  %m = memref.alloca() : memref<40xindex>
  %total = affine.for %i = max affine_map<()[n] -> (-3, -n)>()[%n] to min affine_map<()[n] -> (n, 9)>()[%n] step 2
      iter_args(%t = %zero) -> index {
    %a = affine.apply affine_map<(i)[n] -> (i floordiv 2 + (i ceildiv 3) * 10 + (i mod 4) * 100 + n)>(%i)[%n]
    affine.prefetch %m[%i + 3], read, locality<1>, data : memref<40xindex>
    affine.store %a, %m[%i + 3] : memref<40xindex>
    %b = affine.if affine_set<(i) : (i - 2 >= 0, i mod 3 == 0)>(%i) -> index {
      %least = affine.min affine_map<(i)[n] -> (i * 5, n)>(%i)[%n]
      affine.yield %least : index
    } else {
      %read = affine.load %m[%i + 3] : memref<40xindex>
      affine.yield %read : index
    }
    %next = index.add %t, %b
    affine.yield %next : index
  }
  vector.print %total : index
  %sum, %product = affine.parallel (%i, %j) = (0, max(1, symbol(%n) - 9)) to (3, min(symbol(%n), 6)) step (1, 2)
      reduce ("addi", "mulf") -> (i32, f32) {
    %most = affine.max affine_map<(i, j) -> (i * 3, j)>(%i, %j)
    %x = arith.index_cast %most : index to i32
    %y = arith.sitofp %x : i32 to f32
    affine.yield %x, %y : i32, f32
  }
  vector.print %sum : i32
  vector.print %product : f32
  %back = affine.apply affine_map<()[n] -> (-n * 7)>()[%n]
  %parts:3 = affine.delinearize_index %back into (%n, 4) : index, index, index
  vector.print %parts#0 : index
  vector.print %parts#1 : index
  vector.print %parts#2 : index
  %whole = affine.linearize_index [%parts#2, %parts#1, %parts#1] by (5, %n, 30) : index
  vector.print %whole : index
  return
}

func.func @printing() {
  %floats = arith.constant dense<[0.0, -0.0, 1.0e-5, 123456.5, 999999.5, 1234567.0, 0.0001, 4.9e-324, 1.7976931348623157e308]> : vector<9xf64>
  vector.print %floats : vector<9xf64>
  %narrow = arith.constant dense<[0.1, 65504.0, 0xFC00, 0x7E00]> : vector<4xf16>
  vector.print %narrow : vector<4xf16>
  %minus = arith.constant -1 : i8
  %unsigned = builtin.unrealized_conversion_cast %minus : i8 to ui8
  vector.print %unsigned : ui8
  %z = complex.constant [0.1 : f32, -2.5 : f32] : complex<f32>
  %re = complex.re %z : complex<f32>
  vector.print %re : f32
  return
}

func.func @main() {
  %twenty = arith.constant 20 : i32
  %f = call @fibonacci(%twenty) : (i32) -> i32
  vector.print %f : i32
  %three = arith.constant 3 : i64
  %yes = arith.constant true
  %no = arith.constant false
  %a = call @tangle(%three, %yes) : (i64, i1) -> i64
  %b = call @tangle(%three, %no) : (i64, i1) -> i64
  vector.print %a : i64
  vector.print %b : i64
  %n = arith.constant 11 : index
  call @structured(%n) : (index) -> ()
  call @affine(%n) : (index) -> ()
  call @printing() : () -> ()
  return
}
