package tune

import "regexp"

const server = "github.com/mlirkit/mlirkit/core/protocol/server.(*Server)."

// GuestParts are the parts of mlirkit.wasm, in the order of their numbers.
var GuestParts = []Part{
	{
		Files:   regexp.MustCompile(`/core/(rewrite|eval|shaped|pass)/|/core/dialect/\w+/(fold|fuse|lower)\w*\.go$|/server/(passes|rewriting\w*)\.go$`),
		Doors:   []string{server + "passes", server + "patterns"},
		StandIn: "main.withoutRewriting",
	},
	{
		Files:   regexp.MustCompile(`/core/exec/|/server/exec\w*\.go$`),
		Doors:   []string{server + "exec"},
		StandIn: "main.withoutRunning",
	},
	{
		Files: regexp.MustCompile(`/core/dialect/(acc|amx|arm\w+|async|emitc|internal/accomp|irdl|ml_?program|mpi|omp|pdl\w*|ptr|quant|shard|smt|` +
			`sparse\w*|spirv|tosa|transform|wasmssa|x86vector)/`),
		StandIn: "main.withoutMoreDialects",
	},
}
