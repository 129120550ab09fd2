package number

import "math/bits"

// The operations in this file overwrite their receiver and grow it by append,
// so a caller that starts from an array on its stack does not allocate.

// trim drops the high zero words.
func (x Int) trim() Int {
	for len(x) > 0 && x[len(x)-1] == 0 {
		x = x[:len(x)-1]
	}
	return x
}

// clearAbove clears the bits from width up, which must all lie in the last word.
func (x Int) clearAbove(width int) {
	x[len(x)-1] &= ^uint64(0) >> uint(64*len(x)-width)
}

// negate takes the two's complement in width bits, which end in the last word.
func (x Int) negate(width int) {
	var borrow uint64
	for i, word := range x {
		x[i], borrow = bits.Sub64(0, word, borrow)
	}
	x.clearAbove(width)
}

// mulAdd returns x*factor + carry.
func (x Int) mulAdd(factor, carry uint64) Int {
	for i, word := range x {
		high, low := bits.Mul64(word, factor)
		x[i], carry = bits.Add64(low, carry, 0)
		carry += high
	}
	if carry != 0 {
		x = append(x, carry)
	}
	return x
}

// divide returns the quotient and the remainder of x by divisor.
func (x Int) divide(divisor uint64) (Int, uint64) {
	var remainder uint64
	for i := len(x) - 1; i >= 0; i-- {
		x[i], remainder = bits.Div64(remainder, x[i], divisor)
	}
	return x.trim(), remainder
}

// shiftLeft returns x * 2^n.
func (x Int) shiftLeft(n int) Int {
	x = x.mulAdd(1<<(n%64), 0)
	if words := n / 64; words > 0 {
		for range words {
			x = append(x, 0)
		}
		copy(x[words:], x)
		clear(x[:words])
	}
	return x
}

// shiftRight returns x / 2^n, rounded down, and whether a set bit was lost.
func (x Int) shiftRight(n int) (z Int, inexact bool) {
	words, shift := n/64, uint(n%64)
	if words >= len(x) {
		return x[:0], !x.IsZero()
	}
	inexact = !x[:words].IsZero() || x[words]<<(64-shift) != 0
	for i := words; i < len(x); i++ {
		x[i-words] = x[i]>>shift | x.Word(i+1)<<(64-shift)
	}
	return x[:len(x)-words].trim(), inexact
}

// powersOfFive holds each power of five that fits in a word.
var powersOfFive = [...]uint64{
	1, 5, 25, 125, 625, 3125, 15625, 78125, 390625, 1953125, 9765625, 48828125,
	244140625, 1220703125, 6103515625, 30517578125, 152587890625, 762939453125,
	3814697265625, 19073486328125, 95367431640625, 476837158203125,
	2384185791015625, 11920928955078125, 59604644775390625, 298023223876953125,
	1490116119384765625, 7450580596923828125,
}

// scale returns x * 2^twos * 5^fives, rounded down, and whether it was rounded.
func (x Int) scale(twos, fives int) (z Int, inexact bool) {
	const step = len(powersOfFive) - 1
	for n := fives; n > 0; n -= step {
		x = x.mulAdd(powersOfFive[min(n, step)], 0)
	}
	if twos > 0 {
		x = x.shiftLeft(twos)
	} else if twos < 0 {
		x, inexact = x.shiftRight(-twos)
	}
	for n := -fives; n > 0; n -= step {
		var remainder uint64
		x, remainder = x.divide(powersOfFive[min(n, step)])
		inexact = inexact || remainder != 0
	}
	return x, inexact
}
