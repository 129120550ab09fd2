package rewrite

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Hooks is a dialect's folders and canonicalization patterns. Put a [Source] of it in
// [ir.Dialect.Hooks]. A package variable of named functions costs no code.
type Hooks struct {
	// Rules points to the text of the dialect's X.rules, and Functions are those that it calls.
	Rules     *string
	Functions []Function

	// Folders are tried in order, after the rules that are folds.
	Folders []Folder

	// Patterns are tried by benefit, and then in order, after rules of the same benefit.
	Patterns []Pattern

	// Indirect names the operations whose patterns upstream are all for their users, for [Missing].
	Indirect string

	// Materialize names the operation that makes a value a constant of a type, when one of
	// the dialect's operations folds to it, or returns "". That operation's only attribute,
	// if it has one, is given the value.
	Materialize func(value ir.Attribute, t ir.Type) string
}

// A Source gives a dialect's [Hooks]. If its type is the dialect's own, the linker drops the
// method, and with it the folders and patterns, from a program that rewrites nothing.
type Source interface{ Rewrites() *Hooks }

// HooksOf returns d's hooks, or nil. d may be nil.
func HooksOf(d *ir.Dialect) *Hooks {
	if source := ir.HooksOf[Source](d); source != nil {
		return source.Rewrites()
	}
	return nil
}

// A Folder finds what an operation's results are without building any operation.
type Folder struct {
	Name string
	Ops  string // as for a [Pattern]

	// Fold reports whether it has given a result for each of op's, through f, or else has
	// changed op's operands or attributes, or the order of its regions. It must change nothing else.
	Fold func(f *Folding, op ir.Operation) bool
}

// A Pattern rewrites an operation, or IR near it.
type Pattern struct {
	// Name is for diagnostics and the options of canonicalize. It is upstream's, if there is one.
	Name string

	// Ops has full names of operations, or traits, with spaces between. They may be of any
	// dialect. Without any, the pattern is for every operation.
	Ops string

	// Benefit puts patterns with a greater one first. Zero counts as 1.
	Benefit int

	// GoesWithFolds has a dialect's pattern apply wherever folders do, and not only in canonicalize.
	// It is for one that upstream has as a folder, although it builds operations.
	GoesWithFolds bool

	// Apply reports whether it has changed the IR, which it does only through r or else tells
	// r of. r inserts before op at first. If Apply is nil, [Driver.Next] offers op to its caller.
	Apply func(r *Rewriter, op ir.Operation) bool
}

// A step is a folder or a pattern, for one kind of operation.
type step struct {
	name    string // a label, and for a rule then a space and where it is
	benefit int
	rule    *rule
	fold    func(f *Folding, op ir.Operation) bool
	apply   func(r *Rewriter, op ir.Operation) bool
	index   int // in [Config.Patterns]

	goesWithFolds bool
}

// A plan is what the dialects have for one kind of operation in one context.
type plan struct {
	folds, patterns []step
	materialize     func(value ir.Attribute, t ir.Type) string
	isConstant      bool
}

func planOf(def *ir.OpDef) *plan {
	if p, ok := def.Rewrites.(*plan); ok {
		return p
	}
	return makePlan(def)
}

func makePlan(def *ir.OpDef) *plan {
	p := &plan{isConstant: def.Has("ConstantLike")}
	if def.Schema == nil {
		def.Rewrites = p
		return p
	}
	if own := HooksOf(def.Dialect); own != nil {
		p.materialize = own.Materialize
		for _, s := range readRules(def.Context(), def.Dialect, def.Name) {
			if s.rule.isFold {
				p.folds = append(p.folds, s)
			} else {
				p.patterns = append(p.patterns, s)
			}
		}
	}
	// As upstream, patterns for a trait come before those that name the operation, and folders after.
	for _, byTrait := range [...]bool{false, true} {
		for _, d := range def.Context().Dialects() {
			if d.IsLazy() && d != def.Dialect {
				continue
			}
			if hooks := HooksOf(d); hooks != nil {
				p.patterns = appendPatterns(p.patterns, hooks.Patterns, def, !byTrait)
				p.folds = appendFolders(p.folds, hooks.Folders, def, byTrait)
			}
		}
	}
	p.folds = appendFolders(p.folds, traitFolders, def, true)
	sortByBenefit(p.patterns)
	def.Rewrites = p
	return p
}

func isFor(ops string, def *ir.OpDef, byTrait bool) bool {
	if !byTrait {
		return iface.Names(ops, def.Name)
	}
	isWanted := ops == ""
	for start, end := 0, 0; start < len(ops); start = end + 1 {
		isTrait := true
		for end = start; end < len(ops) && ops[end] != ' '; end++ {
			isTrait = isTrait && ops[end] != '.'
		}
		if ops[start:end] == def.Name {
			return false // it comes by name
		}
		isWanted = isWanted || isTrait && def.Has(ops[start:end])
	}
	return isWanted
}

func appendFolders(steps []step, folders []Folder, def *ir.OpDef, byTrait bool) []step {
	for _, f := range folders {
		if isFor(f.Ops, def, byTrait) {
			steps = append(steps, step{name: f.Name, fold: f.Fold})
		}
	}
	return steps
}

func appendPatterns(steps []step, patterns []Pattern, def *ir.OpDef, byTrait bool) []step {
	for i, p := range patterns {
		if isFor(p.Ops, def, byTrait) {
			if p.Benefit == 0 {
				p.Benefit = 1
			}
			steps = append(steps, step{name: p.Name, benefit: p.Benefit, apply: p.Apply, index: i, goesWithFolds: p.GoesWithFolds})
		}
	}
	return steps
}

// sortByBenefit is stable. The lists are short, and the library's sort would be more code.
func sortByBenefit(steps []step) {
	for i := range steps {
		for j := i; j > 0 && steps[j].benefit > steps[j-1].benefit; j-- {
			steps[j], steps[j-1] = steps[j-1], steps[j]
		}
	}
}

// Names returns those of all rules, folders and patterns of one of c's dialects, as
// [Rewriter.Trace] is given them. It refuses a faulty rule.
func Names(c *ir.Context, d *ir.Dialect) (names []string) {
	hooks := HooksOf(d)
	if hooks == nil {
		return nil
	}
	for _, s := range readRules(c, d, "") {
		names = append(names, s.name)
	}
	for _, f := range hooks.Folders {
		names = append(names, f.Name)
	}
	for _, p := range hooks.Patterns {
		names = append(names, p.Name)
	}
	return names
}

// Missing lists what upstream has for d's operations and c's dialects lack, as in "fold arith.addi"
// and "canonicalize scf.if". Neither a constant nor an operation's traits need any, and nor does
// a lazy dialect.
func Missing(c *ir.Context, d *ir.Dialect) (missing []string) {
	if d.IsLazy() {
		return nil
	}
	for _, name := range d.OpNames() {
		missing = appendMissing(missing, c.OpDef(name))
	}
	return missing
}

// appendMissing appends what [Missing] lists for one kind of operation, which has a schema.
func appendMissing(missing []string, def *ir.OpDef) []string {
	hooks, p, wanted := HooksOf(def.Dialect), planOf(def), def.Schema.Hooks
	if def.Has("ConstantLike") {
		return missing
	}
	if wanted&schema.HookFold != 0 && len(p.folds) == len(appendFolders(nil, traitFolders, def, true)) {
		missing = append(missing, "fold "+def.Name)
	}
	if wanted&schema.HookCanonicalize != 0 && len(p.patterns) == 0 && (hooks == nil || !iface.Names(hooks.Indirect, def.Name)) {
		missing = append(missing, "canonicalize "+def.Name)
	}
	return missing
}
