package library

import "github.com/mlirkit/mlirkit/core/exec/code"

// A Func is a function that can use the library.
//
// Its loops can be interrupted. They count their instructions down from a number, the
// fuel, and ask the host whether to go on when that is spent.
type Func struct {
	*code.Func
	Library *Library

	// Given has the values of the names that formulas leave open.
	Given map[string]int64

	// Fault numbers a failure of the operation at hand.
	Fault func(kind, message string) int

	// Fail, if it is not nil, writes what a failure does in place of ending the call.
	Fail func(fault int)

	fuel        code.Var
	isMeasuring bool
	charges     int // how often fuel has been taken for work that Func.Work leaves out
}

// NewFunc adds a function to the module.
func (l *Library) NewFunc(params, results []code.Kind) *Func {
	return &Func{Func: l.Module.NewFunc(params, results), Library: l}
}

// NewThread adds a coroutine for the threads of a launch. See [code.Module.NewCoroutine].
func (l *Library) NewThread(params, results []code.Kind) *Func {
	return &Func{Func: l.Module.NewCoroutine(params, results, l.function("need"), l.function("free")), Library: l}
}

// Run expands or calls a definition.
//
//go:noinline
func (f *Func) Run(name string, arguments ...*code.Value) []*code.Value {
	switch d := lookUp(name); {
	case d == nil:
		return f.builtin(name, arguments)
	case d.keyword == "func":
		return f.Call(f.Library.function(name), arguments...)
	default:
		return f.expand(d, arguments)
	}
}

// Get is [Func.Run] for a definition with one result.
//
//go:noinline
func (f *Func) Get(name string, arguments ...*code.Value) *code.Value {
	return f.Run(name, arguments...)[0]
}

// Require ends the call with a fault unless ok holds.
func (f *Func) Require(ok *code.Value, kind, message string) {
	f.If(f.Not(f.All(ok)), func() {
		if fault := f.Fault(kind, message); f.Fail != nil {
			f.Fail(fault)
		} else {
			f.Run("fail", code.Int(int64(fault)))
		}
	}, nil)
}

// Obtain returns the block that a function of the heap gives, and fails if it has no room.
func (f *Func) Obtain(allocator string, arguments ...*code.Value) *code.Value {
	address := f.Get(allocator, arguments...)
	f.Require(f.Do(code.Ne, address, code.Int(0)), "out of bounds",
		`needs more memory than is left of the sandbox's 4 GiB; backend="llvm" has no such limit`)
	return address
}

// Enter takes over the fuel from the caller. It must come before any loop.
func (f *Func) Enter() { f.fuel = f.Var(f.Get("takeFuel")) }

// Leave hands the fuel back.
func (f *Func) Leave() {
	f.Charge(code.Int(f.Work))
	f.Run("giveFuel", f.fuel.Get())
}

// Lend passes the fuel to the function that call calls.
func (f *Func) Lend(call func()) {
	f.Run("giveFuel", f.fuel.Get())
	call()
	f.fuel.Set(f.Get("takeFuel"))
	f.Tick(1)
}

// Tick takes fuel for so many instructions, and asks the host whether to go on if it is spent.
func (f *Func) Tick(work int64) {
	f.Charge(code.Int(work))
	f.If(f.isSpent(), f.refuel, nil)
}

// Charge takes fuel for so many instructions.
func (f *Func) Charge(work *code.Value) {
	f.fuel.Set(f.Sub(f.fuel.Get(), work))
	f.charges++
}

func (f *Func) isSpent() *code.Value { return f.Do(code.Lt, f.fuel.Get(), code.Int(0)) }
func (f *Func) refuel()              { f.fuel.Set(f.Get("poll")) }

// mostUnpolled is how many instructions a loop of known length may run without asking the host.
const mostUnpolled = 1 << 20

// Repeat writes a loop that goes on while the Bool that body returns holds.
func (f *Func) Repeat(body func() *code.Value, carried ...code.Var) {
	exit := f.Open()
	// The call is outside of the inner loop, which so keeps its values in registers.
	f.Loop(func(resume code.Label) {
		f.Loop(func(again code.Label) {
			work := f.Work
			more := body()
			f.Charge(code.Int(f.Work - work + 1))
			f.JumpIf(f.Not(more), exit)
			f.JumpIf(f.Not(f.isSpent()), again)
		})
		f.aside(carried, f.refuel)
		f.Jump(resume)
	})
	f.Close()
}

// aside keeps a few float variables in memory while body runs. No register holds a float through a
// call, and an engine that finds one needed after a call keeps it on the stack in the loop before.
func (f *Func) aside(variables []code.Var, body func()) {
	const room = 8 // of 32 bytes each
	var restores []func()
	for _, v := range variables {
		x := v.Get()
		if !x.Kind.IsFloat() || len(restores) == room {
			continue
		}
		place := f.Shifted(code.At(f.Get("shelf")), 32*len(restores))
		if x.IsWide {
			place = code.Row(place.Address, x.Kind.Size())
		}
		f.Store(place, x, x.Kind.Size())
		// As an integer, it is not taken for the value that was stored.
		restores = append(restores, func() { v.Set(f.Reinterpret(f.Load(place, x.Kind^code.F32, x.Kind.Size()))) })
	}
	body()
	for _, restore := range restores {
		restore()
	}
}

// Trips returns how often a loop runs, and whether constants say so.
func Trips(from, to, step *code.Value) (int64, bool) {
	a, knowsA := from.Int()
	b, knowsB := to.Int()
	s, knowsS := step.Int()
	if !knowsA || !knowsB || !knowsS || s <= 0 || a < 0 || b < 0 {
		return 0, false
	}
	if b <= a {
		return 0, true
	}
	return (b-a-1)/s + 1, true
}

// A counted loop takes its fuel after each stretch of so many iterations.
const stretch = 1024

// Count writes a loop over the I64s from one up to another, which less compares. carried has the variables that body updates.
func (f *Func) Count(less code.Op, from, to, step *code.Value, body func(i *code.Value), carried ...code.Var) {
	f.count(less, from.As(code.I64), to.As(code.I64), step, step.Is(1), body, carried)
}

func (f *Func) count(less code.Op, from, to, step *code.Value, meetsEnd bool, body func(i *code.Value), carried []code.Var) {
	trips, isKnown := Trips(from, to, step)
	if trips == 1 {
		f.Nested(func() { body(from) })
		return
	}
	leadsOn := func(i, end *code.Value) *code.Value {
		if meetsEnd {
			return f.Do(code.Ne, f.Add(i, step), end)
		}
		return f.Do(code.LtU, step, f.Sub(end, i)) // the next may have wrapped around
	}
	f.If(f.Do(less, from, to), func() {
		counter, isShort := f.Var(from), isKnown && trips <= stretch
		distance, ok := step.Int()
		if !ok || distance <= 0 || distance > 1<<32 {
			f.Repeat(func() *code.Value {
				i := counter.Get()
				body(i)
				counter.Set(f.Add(i, step))
				return leadsOn(i, to)
			}, carried...)
			return
		}
		f.Loop(func(resume code.Label) {
			start, end := counter.Get(), to
			if !isShort {
				end = f.Add(start, f.Do(code.MinU, f.Sub(to, start), code.Int(stretch*distance)))
			}
			var i *code.Value
			work, charges := f.Work, f.charges
			f.Loop(func(again code.Label) {
				i = counter.Get()
				body(i)
				counter.Set(f.Add(i, step))
				more := leadsOn(i, end)
				if charges != f.charges {
					more = f.Do(code.And, more, f.Not(f.isSpent()))
				}
				f.JumpIf(more, again)
			})
			if work = f.Work - work; isShort && charges == f.charges && trips*work < mostUnpolled {
				f.Work += (trips - 1) * work
				return
			}
			f.Charge(f.Mul(f.Do(code.DivU, f.Sub(counter.Get(), start), step), code.Int(work)))
			f.If(leadsOn(i, to), func() {
				f.If(f.isSpent(), func() { f.aside(carried, f.refuel) }, nil)
				f.Jump(resume)
			}, nil)
		})
		if !isKnown || trips > mostUnrolledTrips {
			f.aside(carried, func() {})
		}
	}, nil)
}

// Each is [Func.Count] from zero, in steps of one.
func (f *Func) Each(count *code.Value, body func(i *code.Value)) {
	f.Count(code.Lt, code.Int(0), count, code.Int(1), body)
}

// A short loop is unrolled if that takes at most so many instructions.
const mostUnrolledTrips, mostUnrolledWork = 8, 160

// Sweep is [Func.Count] for an innermost loop whose steps end just at its bound. A short one is unrolled.
func (f *Func) Sweep(from, to *code.Value, step int64, body func(i *code.Value), carried ...code.Var) {
	from, to = from.As(code.I64), to.As(code.I64)
	trips, unrolls := Trips(from, to, code.Int(step))
	if unrolls = unrolls && trips <= mostUnrolledTrips && !f.isMeasuring; unrolls && trips > 1 {
		// The loops inside are not measured meanwhile, which would double the time at each level.
		f.isMeasuring = true
		unrolls = trips*f.Measure(func() { body(from) }) <= mostUnrolledWork
		f.isMeasuring = false
	}
	if !unrolls {
		f.count(code.Lt, from, to, code.Int(step), true, body, carried)
		return
	}
	f.Nested(func() {
		for trip := range trips {
			body(f.Add(from, code.Int(trip*step)))
		}
	})
}
