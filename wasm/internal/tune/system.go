package tune

import (
	"fmt"
	"slices"
)

// Go's runtime asks about its standard files as it starts. As it dies, which it does
// without memory, it sleeps and then traps. None of that is safe in every host: wasmtime
// serves files and sleeps on threads of its own, which a forked process lacks, and catches
// a trap as a signal, whose handler the program may have replaced since.

const (
	errnoSuccess       = 0
	errnoBadDescriptor = 8

	exitStatus = 2 // that of any Go program that dies
)

// spareHost answers those calls of WASI inside the module, and has the runtime exit where
// it would trap. A sleep ends at once, with no event; the runtime then looks at the clock.
func (m *module) spareHost() {
	m.answer("runtime", "poll_oneoff", 4, errnoSuccess)
	m.answer("syscall", "fd_fdstat_get", 2, errnoBadDescriptor)

	exit := writer{opI32Const, exitStatus}
	exit.op(opCall, m.imported("proc_exit"))
	m.replace("runtime.abort", instruction{op: opUnreachable}, append(exit, opUnreachable))
}

// answer puts a constant in the place of a package's call of WASI, if it has that call.
func (m *module) answer(pkg, name string, parameters int, errno byte) {
	if index := m.imported(name); index >= 0 {
		constant := append(slices.Repeat(writer{opDrop}, parameters), opI32Const, errno)
		m.replace(pkg+"."+name, instruction{op: opCall, arg: int64(index)}, constant)
	}
}

// imported returns the index of one of WASI's functions, or -1.
func (m *module) imported(name string) int {
	r := reader(m.section(sectionImport).content)
	for index := range r.unsigned() {
		from, field := string(r.sized()), string(r.sized())
		if from == "wasi_snapshot_preview1" && field == name {
			return index
		}
		r.byte()     // a function
		r.unsigned() // its type
	}
	return -1
}

// replace puts other code in the place of an instruction's first use in a function.
func (m *module) replace(function string, old instruction, with writer) {
	for index, name := range m.names {
		if name != function || index < m.imports {
			continue
		}
		locals, code := readBody(*m.body(index))
		if at := slices.IndexFunc(code, old.is); at >= 0 {
			code[at].raw = with
			w := writer(locals)
			w.instructions(code)
			*m.body(index) = w
			return
		}
	}
	panic(fmt.Errorf("%s is not as expected", function))
}

func (in instruction) is(other instruction) bool { return in.op == other.op && in.arg == other.arg }
