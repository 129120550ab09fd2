package tune

import "regexp"

// GuestParts are the parts of mlirkit.wasm, in the order of their numbers.
var GuestParts = []Part{
	{
		Files:   regexp.MustCompile(`/core/(rewrite|eval|shaped|pass)/|/core/dialect/\w+/(fold|fuse|lower)\w*\.go$|/server/(passes|rewriting\w*)\.go$`),
		StandIn: "main.withoutRewriting",
	},
	{
		Files:   regexp.MustCompile(`/core/exec/|/server/exec\w*\.go$`),
		StandIn: "main.withoutRunning",
	},
	{
		Files: regexp.MustCompile(`/core/dialect/(acc|amx|arm\w+|async|emitc|internal/accomp|irdl|ml_?program|mpi|omp|pdl\w*|ptr|quant|shard|smt|` +
			`sparse\w*|spirv|tosa|transform|wasmssa|x86vector)/`),
		StandIn: "main.withoutMoreDialects",
	},
}
