// Package tune rewrites a WebAssembly module that Go's linker wrote, so that it is
// smaller, compiles sooner and runs faster. It does not change what the module
// computes, only what it asks of its host: see system.go.
//
// Go must be able to leave a function and enter it again, to switch goroutines or to
// move a stack. So it makes each function one loop around a table of all its basic
// blocks, and every jump goes through that table. To an engine, any block may then
// follow any other. This package recovers the real loops and branches, and keeps a way
// in only for the places where the runtime resumes. If the program starts no
// goroutine, its own functions need none: see direct.go.
//
// It can also arrange the module so that a host may compile parts of it on first use: see parts.go.
package tune

import (
	"errors"
	"fmt"
	"go/version"
)

// GoRelease is the release of Go whose code and runtime this package knows. Before you
// raise it, compare the two releases' cmd/internal/obj/wasm and runtime/asm_wasm.s.
const GoRelease = "go1.26"

// Stats says what [Module] did.
type Stats struct {
	Functions int
	Rewritten int // the others are assembly, or have a loop with two entries
	Direct    int // those that are never left to be resumed; none if the program starts goroutines

	// StopsTheWorld says that the program collects garbage with gcstoptheworld=1, so
	// that direct functions have lost their write barriers.
	StopsTheWorld bool

	Code []int // the bytes of code in the base, and then in each part
}

// Module returns the rewritten module. wasm must have its name section, which the
// result has only if keepNames is set. It is then not divided into parts.
func Module(wasm []byte, keepNames bool, parts ...Part) (tuned []byte, stats Stats, err error) {
	defer func() {
		if fault, ok := recover().(error); ok {
			err = fmt.Errorf("not a module of Go's linker: %w", fault)
		}
	}()
	m := readModule(wasm)
	if len(m.names) == 0 {
		return nil, stats, errors.New("the module has no names: link it without -s")
	}
	if version.Lang(m.goVersion) != GoRelease {
		return nil, stats, fmt.Errorf("the module was built by %q, but only the code of %s can be rewritten: build with GOTOOLCHAIN=%[2]s.8",
			m.goVersion, GoRelease)
	}
	m.spareHost()
	stats.Functions = len(m.bodies)
	calls := newCalls(m)
	stats.Direct, stats.StopsTheWorld = len(calls.direct), calls.stopsTheWorld
	for index := m.imports; index < m.imports+stats.Functions; index++ {
		locals, code := readBody(*m.body(index))
		f := readFunction(locals, calls.simplify(code), calls, calls.direct[index])
		if top := nest(f); top != nil {
			*m.body(index) = emit(f, top)
			stats.Rewritten++
		} else if calls.direct[index] {
			return nil, stats, fmt.Errorf("%s cannot be rewritten after all", m.names[index])
		}
		if calls.direct[index] && calls.hasDefer(code) {
			calls.catchRecoveries(index)
		}
	}
	calls.announceRecoveries()
	if len(parts) > 0 && !keepNames {
		tuned, stats.Code = divide(m, parts).write()
		return tuned, stats, nil
	}
	return m.write(keepNames), stats, nil
}
