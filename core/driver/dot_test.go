package driver

import (
	"strings"
	"testing"
)

func TestEmitDOT(t *testing.T) {
	const input = "func.func @f(%a: i32) -> i32 { return %a : i32 }"
	for flags, want := range map[string]string{
		"--emit-dot":         `"%arg0: i32\l"`,
		"--emit-dot=data":    `"%arg0: i32\l"`,
		"--emit-dot=control": `"func.return %arg0\l"`,
	} {
		if got := string(runWith(t, flags, input).Output); !strings.HasPrefix(got, "digraph {") || !strings.Contains(got, want) {
			t.Errorf("%s gave\n%s", flags, got)
		}
	}
	for _, flags := range []string{"--emit-dot=cfg", "--emit-dot --emit-bytecode"} {
		if _, err := ParseFlags(strings.Fields(flags)); err == nil {
			t.Errorf("%s was accepted", flags)
		}
	}
}
