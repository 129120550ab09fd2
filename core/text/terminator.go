package text

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

// implicitTerminator returns the name of the terminator that the custom form of
// def may leave out, or "".
func implicitTerminator(def *ir.OpDef) string {
	if t := def.Schema.Trait("SingleBlockImplicitTerminator"); t != nil && len(t.Args) > 0 {
		return t.Args[0]
	}
	return ""
}

// ParseTerminatedRegion reads the next region of s, which may leave out its terminator.
func ParseTerminatedRegion(p *parser.Parser, s *ir.State, args ...parser.Argument) {
	region := p.Region(args...)
	EnsureTerminator(s, region)
	s.Regions = append(s.Regions, region)
}

// EnsureTerminator ends region with the implicit terminator of the operation in
// s, unless it ends with a terminator already. An empty region gets a block.
func EnsureTerminator(s *ir.State, region ir.Region) {
	c := s.Context()
	if region.IsEmpty() {
		region.Append(c.NewBlock())
	}
	block := region.Last()
	if block.Last().Is(ir.Terminator) {
		return
	}
	name := implicitTerminator(s.Def)
	if name == "" {
		return
	}
	terminator := ir.State{Def: c.OpDef(name), Loc: s.Loc}
	if spec := terminator.Def.Schema; spec != nil {
		for _, r := range spec.Regions {
			if !r.Variadic {
				terminator.Regions = append(terminator.Regions, ir.Region{})
			}
		}
	}
	op := c.Create(&terminator)
	for i := range op.NumRegions() {
		op.Region(i).Append(c.NewBlock())
	}
	block.Append(op)
}

// hasBareTerminator reports whether the entry block of r ends with a terminator
// that has no operands, results or attributes, and so need not be printed.
func hasBareTerminator(r ir.Region) bool {
	if r.IsEmpty() {
		return false
	}
	last := r.Entry().Last()
	return last.Is(ir.Terminator) && last.NumOperands()+last.NumResults()+len(last.Attrs().Entries()) == 0
}
