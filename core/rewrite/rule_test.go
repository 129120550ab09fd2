package rewrite_test

import (
	"os"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

type source rewrite.Hooks

func (s source) Rewrites() *rewrite.Hooks { return (*rewrite.Hooks)(&s) }

// readAsArith parses rules that may call arith's functions.
func readAsArith(rules string) (names []string, err error) {
	c := core.NewContext()
	hooks := *rewrite.HooksOf(c.Dialect("arith"))
	hooks.Rules, hooks.Patterns = &rules, nil
	err = ir.Catch(func() error {
		names = rewrite.Names(c, &ir.Dialect{Dialect: c.Dialect("arith").Dialect, Hooks: []any{source(hooks)}})
		return nil
	})
	return names, err
}

func TestFaultyRules(t *testing.T) {
	for rule, want := range map[string]string{
		"fold (addd x 0) => x":                               "the name of an operation",
		"fold (math.absi x) => x":                            "an operation of the dialect",
		"fold (addi x) => x":                                 "a term for each operand",
		"fold (addi x 0) => y":                               "a variable that the pattern has",
		"fold (addi x 0) x":                                  "'=>'",
		"fold (addi x 0) => x, x":                            "a term for each result",
		"fold (addi x 0) => x x":                             "the end of the line",
		"fold (addi x 0) => (subi x x)":                      "the matched operation",
		"fold (addi x 0) if wide(x) => x":                    "a known function",
		"fold (addi x 0) if root.overflow => x":              "an attribute of a matched operation",
		"fold (cmpi predicat=eq x x) => 1":                   "an attribute of the operation",
		"fold (cmpi predicate=same x x) => 1":                "a case of the enum",
		"fold (addi x 0) => [constant x]":                    "a term for each operand",
		"Name (addi _ _) => eval":                            "a fold of an operation",
		"Name " + strings.Repeat("(negf ", 1000) + "x) => x": "less nesting",
	} {
		if _, err := readAsArith("# a comment\n\n" + rule); err == nil || !strings.Contains(err.Error(), "(arith.rules:3): expected "+want) {
			t.Errorf("%.40s: want %q, got %.200v", rule, want, err)
		}
	}
}

// Any panic but a refusal fails.
func FuzzRules(f *testing.F) {
	rules, err := os.ReadFile("../dialect/arith/arith.rules")
	if err != nil {
		f.Fatal(err)
	}
	for line := range strings.Lines(string(rules)) {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, rules string) {
		if names, err := readAsArith(rules); err == nil && len(names) > strings.Count(rules, "=>") {
			t.Errorf("%q has %d rules", rules, len(names))
		}
	})
}
