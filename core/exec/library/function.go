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

	fuel    code.Var
	charges int // how often fuel has been taken for work that Func.Work leaves out
}

// NewFunc adds a function to the module.
func (l *Library) NewFunc(params, results []code.Kind) *Func {
	return &Func{Func: l.Module.NewFunc(params, results), Library: l}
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
	f.If(f.Not(f.All(ok)), func() { f.Run("fail", code.Int(int64(f.Fault(kind, message)))) }, nil)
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

// Repeat writes a loop that goes on while the Bool that body returns holds. trips is how
// often it runs, or 0 if that is not known.
func (f *Func) Repeat(trips int64, body func() *code.Value) {
	exit := f.Open()
	// The call is outside of the inner loop, which so keeps its values in registers.
	f.Loop(func(resume code.Label) {
		isBrief := false
		f.Loop(func(again code.Label) {
			work, charges := f.Work, f.charges
			more := body()
			work = f.Work - work + 1
			if isBrief = trips > 0 && charges == f.charges && trips < mostUnpolled/work; isBrief {
				f.JumpIf(more, again)
				f.Work += (trips - 1) * work
				return
			}
			f.Charge(code.Int(work))
			f.JumpIf(f.Not(more), exit)
			f.JumpIf(f.Not(f.isSpent()), again)
		})
		if !isBrief {
			f.refuel()
			f.Jump(resume)
		}
	})
	f.Close()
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

// Count writes a loop over the I64s from one up to another, which less compares.
func (f *Func) Count(less code.Op, from, to, step *code.Value, body func(i *code.Value)) {
	from, to = from.As(code.I64), to.As(code.I64)
	trips, _ := Trips(from, to, step)
	if trips == 1 {
		body(from)
		return
	}
	f.If(f.Do(less, from, to), func() {
		counter := f.Var(from)
		f.Repeat(trips, func() *code.Value {
			i := counter.Get()
			body(i)
			next := f.Add(i, step)
			if counter.Set(next); step.Is(1) {
				return f.Do(code.Ne, next, to)
			}
			return f.Do(code.LtU, step, f.Sub(to, i)) // the next may have wrapped around
		})
	}, nil)
}

// Each is [Func.Count] from zero, in steps of one.
func (f *Func) Each(count *code.Value, body func(i *code.Value)) {
	f.Count(code.Lt, code.Int(0), count, code.Int(1), body)
}

// A short loop is unrolled if that takes at most so many instructions.
const mostUnrolledTrips, mostUnrolledWork = 8, 160

// Sweep is [Func.Count] for an innermost loop over an array, which is too short to need interrupting.
func (f *Func) Sweep(from, to *code.Value, step int64, body func(i *code.Value)) {
	from, to = from.As(code.I64), to.As(code.I64)
	trips, isKnown := Trips(from, to, code.Int(step))
	if isKnown && (trips <= 1 || trips <= mostUnrolledTrips && trips*f.Measure(func() { body(from) }) <= mostUnrolledWork) {
		for trip := range trips {
			body(f.Add(from, code.Int(trip*step)))
		}
		return
	}
	f.If(f.Do(code.Lt, from, to), func() {
		counter, work := f.Var(from), f.Work
		f.Loop(func(again code.Label) {
			i := counter.Get()
			body(i)
			next := f.Add(i, code.Int(step))
			counter.Set(next)
			f.JumpIf(f.Do(code.Lt, next, to), again)
		})
		if work = f.Work - work; isKnown && trips < mostUnpolled/work {
			f.Work += (trips - 1) * work
		} else {
			f.Charge(f.Mul(f.Sub(to, from), code.Int(work/step+1)))
		}
	}, nil)
}
