package affine_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Each link of a chain is used, so work that is repeated for each use is
// quadratic, or exponential where a link reads its predecessor twice.
func TestLongChainsVerifyInLinearTime(t *testing.T) {
	const links = 30000
	const (
		sum     = "%v{next} = arith.addi %v{last}, %v{last} : index\n"
		apply   = "%v{next} = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%v{last}, %v{last})\n"
		cast    = "%m{next} = memref.cast %m{last} : memref<?xf32> to memref<?xf32>\n%v{next} = memref.dim %m{next}, %zero : memref<?xf32>\n"
		asDim   = "affine.store %x, %m0[%v{next}] : memref<?xf32>\n"
		asSym   = "affine.store %x, %m0[symbol(%v{next})] : memref<?xf32>\n"
		asInput = "affine.apply affine_map<()[s0] -> (s0)>()[%v{next}]\n"
	)
	for _, test := range []struct{ name, start, link, end, fault string }{
		{name: "symbols", start: "%n", link: sum + asSym},
		{name: "dimensions", start: "%i", link: apply + asDim},
		{name: "neither", start: "%i", link: sum + asInput},
		{name: "casts", start: "%n", link: cast + asSym},
		{name: "only the end is used", start: "%i", link: apply, end: asSym, fault: "cannot be used as a symbol"},
	} {
		t.Run(test.name, func(t *testing.T) {
			var source strings.Builder
			fmt.Fprintf(&source, `func.func @f(%%n: index, %%x: f32) {
				%%zero = arith.constant 0 : index
				affine.for %%i = 0 to 8 {
				%%m0 = memref.alloc(%%n) : memref<?xf32>
				%%v0 = affine.apply affine_map<(d0) -> (d0)>(%s)
			`, test.start)
			write := func(pattern string, i int) {
				source.WriteString(strings.ReplaceAll(strings.ReplaceAll(pattern, "{last}", fmt.Sprint(i-1)), "{next}", fmt.Sprint(i)))
			}
			for i := 1; i <= links; i++ {
				write(test.link, i)
			}
			write(test.end+"}\nreturn\n}", links)

			start := time.Now()
			module, err := text.Parse(core.NewContext(), source.String(), text.ParseOptions{SkipVerify: true})
			if err != nil {
				t.Fatal(err)
			}
			parsed := time.Now()
			err = verify.Operation(module)
			if (err == nil) != (test.fault == "") || err != nil && !strings.Contains(err.Error(), test.fault) {
				t.Errorf("got error %v, want %q", err, test.fault)
			}
			parsing, verifying := parsed.Sub(start), time.Since(parsed)
			t.Logf("parsed in %v, verified in %v", parsing, verifying)
			if verifying > 20*parsing+time.Second {
				t.Error("verification is too slow")
			}
		})
	}
}

func TestRolesAreNotKeptBetweenRuns(t *testing.T) {
	module, err := text.Parse(core.NewContext(), `func.func @f(%n: index) {
		affine.for %i = 0 to 8 {
			%twice = arith.addi %n, %n : index
			affine.for %j = 0 to %twice {}
		}
		return
	}`, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for op := range module.PreOrder() {
		if op.Name() == "arith.addi" {
			op.SetOperand(0, op.Block().Arg(0))
		}
	}
	if err := verify.Operation(module); err == nil || !strings.Contains(err.Error(), "cannot be used as a symbol") {
		t.Errorf("got error %v for a bound that depends on a loop counter", err)
	}
}
