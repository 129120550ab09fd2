package number

import (
	"math/bits"
	"slices"
)

// The operations in this file read magnitudes, and return new ones.

func compare(x, y Int) int {
	for i := max(len(x), len(y)) - 1; i >= 0; i-- {
		if a, b := x.Word(i), y.Word(i); a < b {
			return -1
		} else if a > b {
			return 1
		}
	}
	return 0
}

func add(x, y Int) Int {
	z := make(Int, max(len(x), len(y))+1)
	var carry uint64
	for i := range z {
		z[i], carry = bits.Add64(x.Word(i), y.Word(i), carry)
	}
	return z
}

// subtract returns x - y, which must not be negative.
func subtract(x, y Int) Int {
	z := make(Int, len(x))
	var borrow uint64
	for i := range z {
		z[i], borrow = bits.Sub64(x[i], y.Word(i), borrow)
	}
	return z
}

func multiply(x, y Int) Int {
	x, y = x.trim(), y.trim()
	z := make(Int, len(x)+len(y))
	for i, a := range x {
		var carry uint64
		for j, b := range y {
			high, low := bits.Mul64(a, b)
			low, c := bits.Add64(low, carry, 0)
			z[i+j], carry = bits.Add64(z[i+j], low, 0)
			carry += high + c
		}
		z[i+len(y)] = carry
	}
	return z
}

// shifted returns x * 2^n, rounded down.
func shifted(x Int, n int) Int {
	x, _ = slices.Clone(x).scale(n, 0)
	return x
}

// divideLong returns the quotient and the remainder of x by y, which is not zero.
func divideLong(x, y Int) (quotient, remainder Int) {
	// With the divisor's top bit set, a digit guessed from the top words is at most two too large.
	shift := -y.BitLen() & 63
	x, y = append(shifted(x.trim(), shift), 0), shifted(y.trim(), shift)
	n := len(y)
	quotient = make(Int, max(0, len(x)-n))
	for i := len(quotient) - 1; i >= 0; i-- {
		window, digit := x[i:i+n+1], ^uint64(0)
		if window[n] < y[n-1] {
			digit, _ = bits.Div64(window[n], window[n-1], y[n-1])
		}
		product := slices.Clone(y).mulAdd(digit, 0)
		for ; compare(product, window) > 0; digit-- {
			product = subtract(product, y)
		}
		copy(window, subtract(window, product))
		quotient[i] = digit
	}
	return quotient, shifted(x, -shift)
}

// squareRoot returns the root of x, rounded down.
func squareRoot(x Int) Int {
	root := make(Int, len(x))
	for i := (x.BitLen() - 1) / 2; i >= 0; i-- {
		if root[i/64] |= 1 << (i % 64); compare(multiply(root, root), x) > 0 {
			root[i/64] &^= 1 << (i % 64)
		}
	}
	return root
}
