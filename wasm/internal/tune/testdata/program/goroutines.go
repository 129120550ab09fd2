//go:build goroutines

package main

import "runtime"

func numbers(yield func(int) bool) {
	made := make(chan int)
	go func() {
		defer close(made)
		for i, j := range pairs {
			if made <- i*100 + j; i == 25 {
				runtime.Goexit()
			}
		}
	}()
	for n := range made {
		yield(n)
	}
}
