func.func @arithmetic(%n: index) {
  index.add %n, %n
  index.and %n, %n
  index.ceildivs %n, %n
  index.ceildivu %n, %n
  index.divs %n, %n
  index.divu %n, %n
  index.floordivs %n, %n
  index.maxs %n, %n
  index.maxu %n, %n
  index.mins %n, %n
  index.minu %n, %n
  index.mul %n, %n
  index.or %n, %n
  index.rems %n, %n
  index.remu %n, %n
  index.shl %n, %n
  index.shrs %n, %n
  index.shru %n, %n
  index.sub %n, %n
  index.xor %n, %n
  return
}

// -----

func.func @comparisons(%n: index) {
  index.cmp eq(%n, %n)
  index.cmp ne(%n, %n)
  index.cmp slt(%n, %n)
  index.cmp sle(%n, %n)
  index.cmp sgt(%n, %n)
  index.cmp sge(%n, %n)
  index.cmp ult(%n, %n)
  index.cmp ule(%n, %n)
  index.cmp ugt(%n, %n)
  index.cmp uge(%n, %n)
  return
}

// -----

func.func @values(%n: index, %u: ui32) {
  index.constant 12
  index.constant -12
  index.constant {tag} 12
  index.bool.constant true
  index.bool.constant false
  index.sizeof
  index.casts %n : index to si8
  index.casts %u : ui32 to index
  index.castu %n : index to si8
  index.castu %u : ui32 to index
  return
}
