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
		Files:   regexp.MustCompile(`/core/dialect/internal/accomp/`),
		Owners:  regexp.MustCompile(`/core/dialect/\w+\.Hooks$`), // only lazy dialects have that function
		StandIn: "main.withoutMoreDialects",
	},
	{
		Files:   regexp.MustCompile(`/core/exec/compile/(gpu|xegpu|nvvm|nvgpu|rocdl|amdgpu|llvm)\w*\.go$`),
		Extends: 2,
		StandIn: "main.withoutSimulating",
	},
}
