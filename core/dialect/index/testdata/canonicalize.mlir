func.func @bits()
    -> (index, index, index, index, index, index, index, index, index, index, index, index) {
  %a = index.constant -45
  %b = index.constant 6
  %0 = index.add %a, %b
  %1 = index.sub %a, %b
  %2 = index.mul %a, %b
  %3 = index.and %a, %b
  %4 = index.or %a, %b
  %5 = index.xor %a, %b
  %6 = index.shl %a, %b
  %7 = index.shrs %a, %b
  %8 = index.maxs %a, %b
  %9 = index.maxu %a, %b
  %10 = index.mins %a, %b
  %11 = index.minu %a, %b
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11
    : index, index, index, index, index, index, index, index, index, index, index, index
}

func.func @quotients()
    -> (index, index, index, index, index, index, index, index) {
  %a = index.constant -45
  %b = index.constant 6
  %c = index.constant 45
  %0 = index.divs %a, %b
  %1 = index.ceildivs %a, %b
  %2 = index.floordivs %a, %b
  %3 = index.rems %a, %b
  %4 = index.divu %c, %b
  %5 = index.ceildivu %c, %b
  %6 = index.remu %c, %b
  %7 = index.shru %c, %b
  return %0, %1, %2, %3, %4, %5, %6, %7
    : index, index, index, index, index, index, index, index
}

// These depend on the width of an index, or are undefined.
func.func @widths()
    -> (index, index, index, index, i1) {
  %big = index.constant 4294967298
  %three = index.constant 3
  %far = index.constant 32
  %zero = index.constant 0
  %0 = index.divu %big, %three
  %1 = index.maxs %big, %three
  %2 = index.shl %three, %far
  %3 = index.rems %three, %zero
  %4 = index.cmp ult(%big, %three)
  return %0, %1, %2, %3, %4
    : index, index, index, index, i1
}

func.func @casts()
    -> (index, index, i1, i32) {
  %a = arith.constant -3 : i8
  %b = index.constant 7
  %0 = index.casts %a : i8 to index
  %1 = index.castu %a : i8 to index
  %2 = index.castu %b : index to i1
  %3 = index.casts %b : index to i32
  return %0, %1, %2, %3
    : index, index, i1, i32
}

func.func @neutral(%x: index)
    -> (index, index, index, index) {
  %zero = index.constant 0
  %one = index.constant 1
  %0 = index.add %zero, %x
  %1 = index.sub %x, %zero
  %2 = index.mul %x, %one
  %3 = index.mul %x, %zero
  return %0, %1, %2, %3
    : index, index, index, index
}

func.func @chains(%x: index)
    -> (index, index, index, index, index, index, index, index, index) {
  %a = index.constant 12
  %b = index.constant 10
  %add = index.add %x, %a
  %0 = index.add %add, %b
  %mul = index.mul %x, %a
  %1 = index.mul %mul, %b
  %and = index.and %x, %a
  %2 = index.and %and, %b
  %or = index.or %x, %a
  %3 = index.or %or, %b
  %xor = index.xor %x, %a
  %4 = index.xor %xor, %b
  %maxs = index.maxs %x, %a
  %5 = index.maxs %maxs, %b
  %maxu = index.maxu %x, %a
  %6 = index.maxu %maxu, %b
  %mins = index.mins %x, %a
  %7 = index.mins %mins, %b
  %minu = index.minu %x, %a
  %8 = index.minu %minu, %b
  return %0, %1, %2, %3, %4, %5, %6, %7, %8
    : index, index, index, index, index, index, index, index, index
}

func.func @comparisons(%x: index, %y: index)
    -> (i1, i1, i1, i1, i1, i1, i1, i1) {
  %zero = index.constant 0
  %a = index.constant 12
  %d = index.sub %x, %y
  %high = index.maxs %x, %a
  %low = index.minu %x, %zero
  %0 = index.cmp slt(%zero, %a)
  %1 = index.cmp sge(%x, %x)
  %2 = index.cmp ugt(%x, %x)
  %3 = index.cmp eq(%d, %zero)
  %4 = index.cmp ne(%zero, %d)
  %5 = index.cmp ne(%high, %zero)
  %6 = index.cmp uge(%low, %a)
  %7 = index.cmp sgt(%high, %a)
  return %0, %1, %2, %3, %4, %5, %6, %7
    : i1, i1, i1, i1, i1, i1, i1, i1
}
