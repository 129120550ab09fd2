package std

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect"
	"github.com/mlirkit/mlirkit/core/ir"
)

// genericForm is [parser.Legacy.Generic]. The operations around those of the four
// legacy dialects are LLVM 22's, so their forms of 2021 are revised as they are read.
func genericForm(name string) (actual string, revise func(*ir.State)) {
	switch name {
	case "module":
		return "builtin.module", reviseModule
	case "module_terminator":
		return name, func(*ir.State) {} // its module erases it
	case "func":
		return "func.func", reviseFunction
	case "affine.for":
		return name, reviseAffineFor
	case "scf.parallel":
		return name, reviseParallel
	}
	if !isBuiltIn(name) {
		return name, nil
	}
	return name, reviseSegments
}

// isBuiltIn reports whether an operation's name starts with that of a shipped dialect.
func isBuiltIn(op string) bool {
	namespace, _, _ := strings.Cut(op, ".")
	return namespace == "std" || slices.ContainsFunc(dialect.All(), func(d *ir.Dialect) bool { return d.Name() == namespace })
}

func rename(s *ir.State, old, name string) {
	if value := s.Attr(old); !value.IsNil() {
		s.SetAttr(old, ir.Attribute{})
		s.SetAttr(name, value)
	}
}

// bodyOf returns the first block of the first region, or nil.
func bodyOf(s *ir.State) ir.Block {
	if len(s.Regions) == 0 || s.Regions[0].IsNil() {
		return ir.Block{}
	}
	return s.Regions[0].Entry()
}

// eraseTerminator erases the last operation of b, which may be nil, if that has the
// given name and no parts. It returns where it was.
func eraseTerminator(b ir.Block, name string) (loc ir.Location, erased bool) {
	if b.IsNil() || b.IsEmpty() {
		return loc, false
	}
	last := b.Last()
	if last.Name() != name || last.NumOperands()+last.NumResults()+last.NumRegions()+last.NumSuccessors() > 0 {
		return loc, false
	}
	loc = last.Loc()
	return loc, last.Erase() == nil
}

func reviseSegments(s *ir.State) {
	if !s.Def.Is(ir.OperandSegments) || s.Def.Is(ir.Legacy) {
		return
	}
	if sizes := s.Def.LegacySegments(s.Attr(ir.LegacySegmentSizes)); sizes != nil {
		s.SetAttr(ir.LegacySegmentSizes, s.Context().DenseI32Array(sizes))
	}
	rename(s, ir.LegacySegmentSizes, ir.OperandSegmentSizes)
}

func reviseModule(s *ir.State) { eraseTerminator(bodyOf(s), "module_terminator") }

func reviseFunction(s *ir.State) {
	rename(s, "type", "function_type")
	signature := s.Attr("function_type").TypeValue()
	gatherAttrs(s, "arg", "arg_attrs", len(signature.Inputs()))
	gatherAttrs(s, "result", "res_attrs", len(signature.Results()))
}

// gatherAttrs moves the dictionaries "arg0", "arg1", ... into one array.
func gatherAttrs(s *ir.State, prefix, name string, count int) {
	c, before := s.Context(), len(s.Attrs)
	all := slices.Repeat([]ir.Attribute{c.Dictionary(nil)}, count)
	s.Attrs = slices.DeleteFunc(s.Attrs, func(e ir.NamedAttr) bool {
		digits, isNumbered := strings.CutPrefix(e.Name(), prefix)
		i, err := strconv.Atoi(digits)
		if !isNumbered || err != nil || i < 0 || i >= count || e.Value.Kind() != ir.DictionaryAttr {
			return false
		}
		all[i] = e.Value
		return true
	})
	if len(s.Attrs) < before {
		s.SetAttr(name, c.Array(all))
	}
}

// reviseAffineFor gives the operands segments, which the maps implied in 2021.
func reviseAffineFor(s *ir.State) {
	lower, upper := s.Attr("lower_bound"), s.Attr("upper_bound")
	if lower.Kind() != ir.AffineMapAttr || upper.Kind() != ir.AffineMapAttr {
		reviseSegments(s)
		return
	}
	rename(s, "lower_bound", "lowerBoundMap")
	rename(s, "upper_bound", "upperBoundMap")
	m, n := lower.AffineMap().NumInputs(), upper.AffineMap().NumInputs()
	s.SetOperandSegments(m, n, len(s.Operands)-m-n)
}

// reviseParallel merges the scf.reduce operations in the body, which had one value
// each, into the terminator that scf.yield was.
func reviseParallel(s *ir.State) {
	reviseSegments(s)
	c, body := s.Context(), bodyOf(s)
	loc, erased := eraseTerminator(body, "scf.yield")
	if !erased {
		return
	}
	var reductions []ir.Operation
	merged := ir.State{Def: c.OpDef("scf.reduce"), Loc: loc}
	for op := range body.Ops() {
		if op.Name() == "scf.reduce" && op.NumOperands() == 1 && op.NumRegions() == 1 && op.NumResults() == 0 {
			reductions = append(reductions, op)
			merged.Operands, merged.Regions = append(merged.Operands, op.Operand(0)), append(merged.Regions, ir.Region{})
		}
	}
	terminator := c.Create(&merged)
	body.Append(terminator)
	for i, op := range reductions {
		terminator.Region(i).TakeBlocks(op.Region(0))
		_ = op.Erase() // it has no results
	}
}
