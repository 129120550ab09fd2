// Package grow makes room in lists that may get very long.
package grow

// Doubling returns s with room for n more elements. It doubles a full slice, whereas append and
// [slices.Grow] add a quarter to a long one, and so copy it five times over.
func Doubling[T any](s []T, n int) []T {
	if cap(s)-len(s) < n {
		return append(make([]T, 0, 2*len(s)+8*n), s...)
	}
	return s
}
