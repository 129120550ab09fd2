// Program leaves and resumes functions in each way that the runtime has, inside loops.
package main

import "runtime"

var sink [][]int

//go:noinline
func deep(n int) (sum int) {
	var frame [32]int
	for i := range 2 {
		for j := range 2 {
			if frame[i+j] = n; n > 0 && i == 1 && j == 0 {
				sum += deep(n - 1) // moves the stack
			}
			sum += frame[i+j]
		}
	}
	return sum
}

//go:noinline
func fail(how int, p *int, list []int, v any) (survived int) {
	defer func() {
		if recover() != nil {
			survived = how + 1
		}
	}()
	switch how {
	case 0:
		return *p
	case 1:
		return list[how]
	case 2:
		return how / len(list)
	case 3:
		return v.(int)
	case 4:
		return len(list[how:])
	}
	panic(how)
}

//go:noinline
func deferInLoop() (sum int) {
	for i := range 5 {
		defer func() { recover(); sum += i }()
	}
	panic("once")
}

//go:noinline
func twoEntries(n int) (steps int) {
	if n%2 == 0 {
		goto second
	}
first:
	runtime.Gosched()
	steps++
second:
	if n--; n > 0 {
		goto first
	}
	return steps
}

func pairs(yield func(int, int) bool) {
	for i := 0; i < 30; i++ {
		for j := 0; j < i; j++ {
			if j%7 == 3 {
				continue
			}
			if runtime.Gosched(); !yield(i, j) {
				return
			}
		}
	}
}

func main() {
	println(deep(3000), deferInLoop(), twoEntries(9), twoEntries(10))
	for how := range 6 {
		println(fail(how, nil, nil, "text"))
	}
	numbers := make(chan int)
	go func() {
		defer close(numbers)
		for i, j := range pairs {
			if numbers <- i*100 + j; i == 25 {
				runtime.Goexit()
			}
		}
	}()
	hash := uint32(0)
	for n := range numbers {
		sink = append(sink[len(sink)/2:], make([]int, 20*n)) // collects garbage
		hash = hash*31 + uint32(n)
	}
	println(hash)
}
