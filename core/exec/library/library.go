// Package library is what compiled code has beside its own: the heap, printing, math, a formula
// for each scalar operation, and the threads and checks of the GPU simulator.
//
// All that is written in a small language, in the .def files, and compiled into a module as
// far as the module uses it. A definition starts a line:
//
//	const name = expression
//	def name...(a, b) = expression, ...    expanded where it is used, for any kinds and widths
//	def name...(a, b) { statement... }
//	func name(a i32, b f64) i64, f64 { statement... }
//
// Statements are Go's if, for with a condition, break, return and calls, and these:
//
//	a, b := expression, ...    names values
//	var a = expression         declares a variable, which = and += assign to
//	[address] = expression     stores an i32, which [address] loads
//
// Operators are Go's, with ?: and the unsigned shift >>>. They evaluate all their operands.
// An if on a constant is decided while compiling, and only such an if may hold the return of
// a def. A def works on wide values as on scalars, if its conditions are of all lanes; a func is
// called for each lane. The built-in functions are those of [code.OpNamed] and of [Func.builtin].
package library

import (
	_ "embed"
	"encoding/binary"
	"strings"
	"sync"

	"github.com/mlirkit/mlirkit/core/exec/code"
)

var (
	//go:embed heap.def
	heapSource string
	//go:embed print.def
	printSource string
	//go:embed formats.def
	formatsSource string
	//go:embed math.def
	mathSource string
	//go:embed scalars.def
	scalarsSource string
	//go:embed complex.def
	complexSource string
	//go:embed printf.def
	printfSource string
	//go:embed threads.def
	threadsSource string
	//go:embed meetings.def
	meetingsSource string
	//go:embed findings.def
	findingsSource string
	//go:embed shadows.def
	shadowsSource string
	//go:embed nvvm.def
	nvvmSource string
	//go:embed addresses.def
	addressesSource string
	//go:embed llvm.def
	llvmSource string
)

// A definition has its tokens from the one after its names on.
type definition struct {
	keyword string
	tokens  []string
	source  string
	once    sync.Once
}

var index struct {
	once        sync.Once
	definitions map[string]*definition
}

// lookUp returns nil if nothing has the name.
func lookUp(name string) *definition {
	index.once.Do(func() {
		index.definitions = map[string]*definition{}
		for _, source := range [...]string{
			heapSource, printSource, formatsSource, mathSource, scalarsSource, complexSource,
			nvvmSource,
			printfSource, threadsSource, meetingsSource, findingsSource, shadowsSource, addressesSource, llvmSource,
		} {
			indexSource(source)
		}
	})
	d := index.definitions[name]
	if d != nil {
		d.once.Do(func() { d.tokens = tokenize(d.source) })
	}
	return d
}

func indexSource(source string) {
	var last *definition
	for line := range strings.Lines(source) {
		keyword, rest, _ := strings.Cut(line, " ")
		if keyword == "const" || keyword == "def" || keyword == "func" {
			end := strings.IndexAny(rest, "(=")
			last = &definition{keyword: keyword, source: rest[end:]}
			for name := range strings.FieldsSeq(rest[:end]) {
				if index.definitions[name] != nil {
					panic("the library defines " + name + " twice")
				}
				index.definitions[name] = last
			}
		} else if last != nil {
			last.source += line
		}
	}
}

// Has reports whether the library has a definition of a name, such as that of an operation.
func Has(name string) bool { return lookUp(name) != nil }

// A Library is the part that one module has.
type Library struct {
	Module *code.Module

	host  *code.Func
	funcs map[string]*code.Func
	data  map[string]int64

	reserved map[int64]int64 // by the address of a name
}

// New returns the library of a new module.
func New() *Library {
	m := code.NewModule()
	host := m.Import("mlirkit", "write", []code.Kind{code.I32, code.I32}, nil)
	return &Library{Module: m, host: host, funcs: map[string]*code.Func{}, data: map[string]int64{}, reserved: map[int64]int64{}}
}

// Once returns the module's function of a name, which body writes if it is the first to be asked for.
func (l *Library) Once(name string, params, results []code.Kind, body func(*Func)) *code.Func {
	if l.funcs[name] == nil {
		f := l.NewFunc(params, results)
		l.funcs[name] = f.Func
		body(f)
	}
	return l.funcs[name]
}

// Data returns the address of bytes that are never changed.
func (l *Library) Data(bytes string) *code.Value {
	address, ok := l.data[bytes]
	if !ok {
		address = l.Module.Reserve(int64(len(bytes)), 16)
		l.Module.Initialize(address, []byte(bytes))
		l.data[bytes] = address
	}
	return code.Bits(code.I32, address)
}

// Text returns the address of a string with a zero after it.
func (l *Library) Text(text string) *code.Value { return l.Data(text + "\x00") }

// Finish puts the heap after all data, and exports the functions with which a host manages it.
// If the module can keep a memref from one call to the next, "reset" spares those that it has stored.
func (l *Library) Finish(keepsMemRefs bool) {
	reset := "reset"
	if keepsMemRefs {
		reset = "resetButKept"
	}
	first := l.Module.Reserve(0, 64)
	l.Module.Export("reset", l.Once(reset, nil, nil, func(f *Func) { f.Run(reset, code.Bits(code.I32, first)) }))
	l.Module.Export("allocate", l.function("allocateForHost"))
	start := binary.LittleEndian.AppendUint32(nil, uint32(first))
	for _, cell := range [...]string{"heapStart", "top"} {
		address, _ := (&Func{Library: l}).Get(cell).Int()
		l.Module.Initialize(address, start)
	}
}
