package code

import (
	"encoding/binary"
	"errors"
	"slices"
)

// A Func is a function that is being written. A value may be used wherever its
// definition is sure to have run.
type Func struct {
	Module  *Module
	Index   int // in the module's table
	Params  []*Value
	Results []Kind

	// Work counts the instructions so far. A user may add to it.
	Work int64

	signature int
	instrs    []*instr
	depth     int // of the open blocks
	nesting   int // of the calls of Nested

	obtain, release *Func // the frame of a coroutine
}

// An instr pushes its operands, runs its code and pops its results.
type instr struct {
	operands, results []*Value
	code              []byte
	role              role
}

type role uint8

const (
	pure role = iota // may be dropped if its result is unused
	effect
	loopStart
	loopRestart
	loopEnd
	suspension
)

//go:noinline
func (f *Func) emit(r role, code []byte, operands ...*Value) *instr {
	in := &instr{operands: operands, code: code, role: r}
	f.instrs = append(f.instrs, in)
	f.Work++
	return in
}

// compute adds a pure instruction, whose result is one register.
//
//go:noinline
func (f *Func) compute(k Kind, isWide bool, code []byte, operands ...*Value) *Value {
	v := &Value{Kind: k, IsWide: isWide}
	f.emit(pure, code, operands...).results = []*Value{v}
	return v
}

// A Var is a variable. It keeps the kind and the width of its first value.
type Var struct {
	f       *Func
	storage *Value
}

// Var declares a variable.
func (f *Func) Var(first *Value) Var {
	v := Var{f, &Value{Kind: first.Settled().Kind}}
	if first.IsWide {
		v.storage = joined(v.storage.Kind, func(int) *Value { return &Value{Kind: first.Kind, IsWide: true} })
	}
	v.Set(first)
	return v
}

// Get returns what v holds now.
func (v Var) Get() *Value {
	s := v.storage
	if !s.IsWide {
		return v.f.compute(s.Kind, false, nil, s)
	}
	return joined(s.Kind, func(half int) *Value { return v.f.compute(s.Kind, true, nil, v.f.register(s, half)) })
}

// Set assigns to v.
func (v Var) Set(x *Value) {
	f, s := v.f, v.storage
	if x = x.As(s.Kind); !s.IsWide {
		f.emit(effect, nil, x).results = []*Value{s}
		return
	}
	for half := range x.Kind.registers() {
		f.emit(effect, nil, f.register(x, half)).results = []*Value{f.register(s, half)}
	}
}

// Measure returns the work of what body writes, and drops that.
func (f *Func) Measure(body func()) int64 {
	count, before := len(f.instrs), f.Work
	body()
	work := f.Work - before
	f.instrs, f.Work = f.instrs[:count], before
	return work
}

// A Label is the end of a block or the start of a loop, for the code inside it.
type Label int

// Open starts a block, which [Func.Close] ends.
func (f *Func) Open() Label { return f.open(effect, 0x02) }

func (f *Func) open(r role, opcode byte, operands ...*Value) Label {
	f.emit(r, []byte{opcode, 0x40}, operands...)
	f.depth++
	return Label(f.depth)
}

// Close ends the innermost block.
func (f *Func) Close() { f.close(effect) }

func (f *Func) close(r role) {
	f.emit(r, []byte{0x0b})
	f.depth--
}

// MostNested bounds the loops and choices around any code, and so the stack that writing it takes.
const MostNested = 800

// ErrNesting is the panic of a function that goes past [MostNested].
var ErrNesting = errors.New("has loops and branches that nest too deeply")

// Nested calls what writes one level of nested code.
func (f *Func) Nested(body func()) {
	if f.nesting++; f.nesting > MostNested {
		panic(ErrNesting)
	}
	body()
	f.nesting--
}

// Loop writes a loop, which ends unless body jumps to its label.
func (f *Func) Loop(body func(again Label)) {
	f.Nested(func() { body(f.open(loopStart, 0x03)) })
	f.close(loopEnd)
}

// Rejoin says that a later iteration of the innermost loop may skip to here, so that the
// values defined so far must last through it.
func (f *Func) Rejoin() { f.emit(loopRestart, nil) }

// If writes a choice. otherwise may be nil. A branch that a constant rules out is not called.
func (f *Func) If(condition *Value, then, otherwise func()) {
	if n, ok := condition.Int(); ok {
		if n != 0 {
			f.Nested(then)
		} else if otherwise != nil {
			f.Nested(otherwise)
		}
		return
	}
	f.open(effect, 0x04, condition)
	f.Nested(then)
	if otherwise != nil {
		f.emit(effect, []byte{0x05})
		f.Nested(otherwise)
	}
	f.Close()
}

func (f *Func) label(dst []byte, l Label) []byte {
	return binary.AppendUvarint(dst, uint64(f.depth-int(l)))
}

// Jump goes to a label.
func (f *Func) Jump(l Label) { f.emit(effect, f.label([]byte{0x0c}, l)) }

// JumpIf goes to a label if a condition holds.
func (f *Func) JumpIf(condition *Value, l Label) {
	if !condition.Is(0) {
		f.emit(effect, f.label([]byte{0x0d}, l), condition)
	}
}

// Switch goes to the label at an index, or else to the last. It takes a variable because it may
// start a loop with a [Func.Rejoin], where a value would overwrite one that must last.
func (f *Func) Switch(index Var, labels []Label) {
	code := append([]byte{0x0e}, unsigned(len(labels)-1)...)
	for _, l := range labels {
		code = f.label(code, l)
	}
	f.emit(effect, code, index.storage)
}

// Trap ends the host's call.
func (f *Func) Trap() { f.emit(effect, []byte{0x00}) }

// Return leaves the function. A function with results must not reach its end.
func (f *Func) Return(results ...*Value) {
	if results = slices.Clone(results); f.obtain != nil {
		results = append(results, Int(0))
	}
	for i, k := range f.Results {
		results[i] = results[i].As(k)
	}
	f.emit(effect, []byte{0x0f}, results...)
}

// Call calls a function, once for each lane if an argument is wide.
func (f *Func) Call(callee *Func, arguments ...*Value) []*Value {
	arguments = slices.Clone(arguments)
	for i, p := range callee.Params {
		arguments[i] = arguments[i].As(p.Kind)
	}
	return f.byLane(arguments, func(scalars []*Value) []*Value {
		return f.call(append([]byte{0x10}, unsigned(callee.Index)...), scalars, callee.Results)
	})
}

// CallAt calls the function at an index of the table.
func (f *Func) CallAt(index *Value, arguments []*Value, results []Kind) []*Value {
	code := append([]byte{0x11}, unsigned(f.Module.typeOf(Kinds(arguments), results))...)
	return f.call(append(code, 0), append(slices.Clip(arguments), index), results)
}

func (f *Func) call(code []byte, operands []*Value, kinds []Kind) []*Value {
	in := f.emit(effect, code, operands...)
	for _, k := range kinds {
		in.results = append(in.results, &Value{Kind: k})
	}
	return slices.Clone(in.results)
}
