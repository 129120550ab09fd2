package memref_test

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/text"
)

// A large scope is not searched again for each change, and its allocation dies only after the first search.
func TestLargeScopeIsInlinedInTheEnd(t *testing.T) {
	const store = "memref.store %x, %m[] : memref<i8>\n"
	module, err := text.Parse(core.NewContext(), `func.func @f(%m: memref<i8>, %x: i8) {
		memref.alloca_scope {
			`+strings.Repeat(store, 500)+`
			%unread = memref.alloca() : memref<i8>
			memref.store %x, %unread[] : memref<i8>
		}
		`+store+`return
	}`, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	config := rewrite.DefaultConfig()
	config.Canonical, config.TopDown = true, true
	if err := rewrite.Greedy(module, config).Run(); err != nil {
		t.Fatal(err)
	}
	counts := map[string]int{}
	for op := range module.PreOrder() {
		counts[op.Name()]++
	}
	if counts["memref.alloca_scope"] != 0 || counts["memref.store"] != 501 {
		t.Errorf("what is left is %v", counts)
	}
}
