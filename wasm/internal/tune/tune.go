// Package tune rewrites a WebAssembly module that Go's linker wrote, so that it is
// smaller, compiles sooner and runs faster. It does not change what the module does.
//
// Go must be able to leave a function and enter it again, to switch goroutines or to
// move a stack. So it makes each function one loop around a table of all its basic
// blocks, and every jump goes through that table. To an engine, any block may then
// follow any other. This package recovers the real loops and branches, and keeps a way
// in only for the places where the runtime resumes.
package tune

import (
	"errors"
	"fmt"
)

// Stats says what [Module] did.
type Stats struct {
	Functions int
	Rewritten int // the others are assembly, or have a loop with two entries
}

// Module returns the rewritten module. wasm must have its name section, which the
// result has only if keepNames is set.
func Module(wasm []byte, keepNames bool) (tuned []byte, stats Stats, err error) {
	defer func() {
		if fault, ok := recover().(error); ok {
			err = fmt.Errorf("not a module of Go's linker: %w", fault)
		}
	}()
	m := readModule(wasm)
	if len(m.names) == 0 {
		return nil, stats, errors.New("the module has no names: link it without -s")
	}
	calls := newCalls(m)
	stats.Functions = len(m.bodies)
	for i := range stats.Functions {
		f := readFunction(m.bodies[i], calls)
		if f == nil {
			continue
		}
		if top := nest(f); top != nil {
			m.bodies[i] = emit(f, top)
			stats.Rewritten++
		}
	}
	return m.write(keepNames), stats, nil
}
