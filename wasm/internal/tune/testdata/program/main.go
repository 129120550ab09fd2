// Program leaves and resumes functions in each way that the runtime has, inside loops.
package main

import (
	"runtime"

	_ "github.com/mlirkit/mlirkit/wasm/internal/collector"
)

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

// nestedRecoveries recovers in every tenth of many frames of one function, and moves the
// stack as it does.
//
//go:noinline
func nestedRecoveries(n int) (trace int) {
	defer func() {
		if n%10 == 0 && recover() != nil {
			runtime.GC()
			trace = n + deep(50*n)%7
		}
	}()
	if n > 0 {
		trace = 3*nestedRecoveries(n-1) + 1
	}
	if n%10 == 3 {
		panic(n)
	}
	return trace
}

//go:noinline
func panicsTwice() (caught int) {
	defer func() { caught += recover().(int) }()
	defer func() { panic(10 + fail(1, nil, nil, nil)) }()
	defer func() { caught = 100 * recover().(int) }()
	panic(1)
}

// Go reaches a promoted method through a tail call.
type (
	inner struct{}
	outer struct{ *inner }
)

//go:noinline
func (*inner) depth() int { return deep(3500) }

//go:noinline
func promoted(v interface{ depth() int }) int { return v.depth() }

type cell struct {
	next    *cell
	payload [40]int
}

// shuffleLists moves the only pointers to cells about while garbage is collected.
func shuffleLists() (sum int) {
	lists := make([]*cell, 64)
	for i := range 200_000 {
		from, to := i*7%64, i*13%61
		if c := lists[from]; c != nil && i%3 != 0 {
			lists[from] = c.next
			c.next, lists[to] = lists[to], c
		}
		if fresh := (&cell{lists[to], [40]int{39: i}}); i%8 == 0 {
			lists[to] = fresh
		}
	}
	for _, c := range lists {
		for ; c != nil; c = c.next {
			sum += c.payload[39]
		}
	}
	return sum
}

func main() {
	println(deep(3000), deferInLoop(), twoEntries(9), twoEntries(10))
	for how := range 6 {
		println(fail(how, nil, nil, "text"))
	}
	println(nestedRecoveries(40), panicsTwice(), promoted(outer{&inner{}}))
	checkMemory()
	hash := uint32(0)
	for n := range numbers {
		sink = append(sink[len(sink)/2:], make([]int, 20*n)) // collects garbage
		hash = hash*31 + uint32(n)
	}
	println(hash, shuffleLists())
}
