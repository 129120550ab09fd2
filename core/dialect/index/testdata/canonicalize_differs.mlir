// A difference that wraps has the wrong sign, and an unsigned one has none.
func.func @difference(%x: index, %y: index) -> (i1, i1) {
  %zero = index.constant 0
  %d = index.sub %x, %y
  %0 = index.cmp slt(%d, %zero)
  %1 = index.cmp ugt(%d, %zero)
  return %0, %1 : i1, i1
}
func.func @difference.want(%x: index, %y: index) -> (i1, i1) {
  %zero = index.constant 0
  %d = index.sub %x, %y
  %0 = index.cmp slt(%d, %zero)
  %1 = index.cmp ugt(%d, %zero)
  return %0, %1 : i1, i1
}

// The least index has no negative.
func.func @least() -> index {
  %a = index.constant -9223372036854775808
  %b = index.constant 4
  %0 = index.ceildivs %a, %b
  return %0 : index
}
func.func @least.want() -> index {
  %0 = index.constant -2305843009213693952
  return %0 : index
}
