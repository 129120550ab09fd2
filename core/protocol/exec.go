package protocol

// The private commands that prepare IR for running, and compile it.
const (
	// op, name of a step of core/exec -> the changes, as for CmdErase
	// A step that fails may have done some of its work.
	CmdPrepareRun Command = FirstExecCommand + iota

	// func.func or kernel, CompileFlags -> a WebAssembly module, and a list of the locations of its faults
	CmdCompile
)

// The flags of CmdCompile.
const (
	CompileUnchecked = 1 << iota // leave out the checks of sizes, indices and divisors
	CompileFused                 // the engine has relaxed SIMD
)

// CompileSubgroupShift is where the flags of CmdCompile have the size of a GPU's subgroups, or 0.
const CompileSubgroupShift = 8
