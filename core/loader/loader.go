// Package loader gives a context a user's dialect, which is a schema without Go code.
package loader

import (
	"errors"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Load checks the text of a schema and adds its dialect to c. It keeps source.
//
// gaps says, a line each, what the schema asks for that only Go code could
// supply; the dialect works without it. On an error, which is a *[schema.Error]
// unless c has a dialect of that name, c is unchanged.
func Load(c *ir.Context, source string) (d *ir.Dialect, gaps []string, err error) {
	loaded, err := schema.Load(source)
	if err != nil {
		return nil, nil, err
	}
	if c.Dialect(loaded.Name()) != nil {
		return nil, nil, errors.New("there is already a dialect named '" + loaded.Name() + "'")
	}
	d = &ir.Dialect{Dialect: loaded, Hooks: []any{syntaxHooks(loaded)}}

	// Literals may use the dialect's own types, so they are tried in a context that has it.
	trial := text.NewContext(append(slices.Clone(c.Dialects()), d))
	trial.Release = c.Release
	trial.SetMemoryLimit(trialMemory)
	k := checker{ctx: trial, dialect: d}
	if k.run(); k.fault != nil {
		return nil, nil, k.fault
	}
	var unknown []string
	for _, missing := range verify.Missing(trial, d) {
		if trait, ok := strings.CutPrefix(missing, "unknown trait "); ok && trait != functionSyntax {
			k.gap(d.Name(), "the trait "+trait)
			unknown = append(unknown, trait)
		}
	}
	d.Hooks = append(d.Hooks, verify.Hooks{Trait: uncheckedTraits(loaded, unknown), Node: nodeCheck})
	return d, k.gaps, c.AddDialect(d)
}

const trialMemory = 64 << 20

// uncheckedTraits keeps the checks that shipped dialects have for their own
// interfaces away from operations that they know nothing of. The hook is
// asked on behalf of other dialects too, so it claims only d's own known traits.
func uncheckedTraits(d *schema.Dialect, unknown []string) func(string) verify.TraitCheck {
	return func(trait string) verify.TraitCheck {
		uses := func(op string) bool { return d.Op(op).Has(trait) }
		if slices.Contains(unknown, trait) || !slices.ContainsFunc(d.OpNames(), uses) {
			return nil
		}
		return func(ir.Operation, *schema.Trait) error { return nil }
	}
}
