//go:build !goroutines

package main

func numbers(yield func(int) bool) {
	for i, j := range pairs {
		if !yield(i*100+j) || i == 25 {
			return
		}
	}
}
