package tensor_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// canonical returns the canonical form of a module, and how many rewrites led to it.
func canonical(t *testing.T, source string) (module ir.Operation, steps int) {
	t.Helper()
	c := core.NewContext()
	c.AllowUnregistered = true
	module, err := text.Parse(c, source, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	config := rewrite.DefaultConfig()
	config.Canonical, config.TopDown, config.Trace = true, true, func(string) { steps++ }
	if err = ir.Catch(rewrite.Greedy(module, config).Run); err == nil {
		err = verify.Operation(module)
	}
	if err != nil {
		t.Fatal(err)
	}
	return module, steps
}

// chain returns a function with n copies of link, whose verbs are the number of the copy and of the one before.
func chain(n int, link string) string {
	var b strings.Builder
	b.WriteString("func.func @f(%t0: tensor<?xi8>, %x: i8, %i: index) -> tensor<?xi8> {\n")
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&b, link, i, i-1)
	}
	fmt.Fprintf(&b, "return %%t%d : tensor<?xi8>\n}", n)
	return b.String()
}

func TestSizesAlongAChainAreFoundAtOnce(t *testing.T) {
	module, steps := canonical(t, chain(2000, `
		%%t%[1]d = tensor.insert %%x into %%t%[2]d[%%i] : tensor<?xi8>
		%%n%[1]d = tensor.dim %%t%[1]d, %%i : tensor<?xi8>
		"x.use"(%%n%[1]d) : (index) -> ()
	`))
	for op := range module.PreOrder() {
		if op.Name() == "tensor.dim" && !op.Operand(0).IsArgument() {
			t.Fatal("a size is still taken from an update")
		}
	}
	if steps > 100 {
		t.Errorf("it took %d rewrites", steps)
	}
}

func TestBodiesThatReadEachOtherStaySmall(t *testing.T) {
	module, _ := canonical(t, chain(40, `
		%%t%[1]d = tensor.generate %%i {
		^bb0(%%k: index):
			%%a = tensor.extract %%t%[2]d[%%k] : tensor<?xi8>
			%%b = tensor.extract %%t%[2]d[%%i] : tensor<?xi8>
			%%c = arith.muli %%a, %%b : i8
			tensor.yield %%c : i8
		} : tensor<?xi8>
	`))
	size := 0
	for range module.PreOrder() {
		size++
	}
	if size > 100_000 {
		t.Errorf("it grew to %d operations", size)
	}
}

func TestValuesThatDependOnThemselvesStayValid(t *testing.T) {
	canonical(t, `
		%c0 = arith.constant 0 : index
		%e = tensor.empty(%n) : tensor<?xindex>
		%n = tensor.dim %e, %c0 : tensor<?xindex>
		%a = tensor.insert %n into %b[%c0] : tensor<?xindex>
		%b = tensor.insert %n into %a[%c0] : tensor<?xindex>
		%m = tensor.dim %a, %c0 : tensor<?xindex>
		%p = tensor.cast %q : tensor<?xindex> to tensor<4xindex>
		%q = tensor.cast %p : tensor<4xindex> to tensor<?xindex>
		%s = tensor.insert_slice %e into %s[0] [%n] [1] : tensor<?xindex> into tensor<?xindex>
		"x.use"(%m, %q, %s) : (index, tensor<?xindex>, tensor<?xindex>) -> ()`)
}
