package text

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// ParseTerminatedRegion reads the next region of s, which may leave out its terminator.
func ParseTerminatedRegion(p *parser.Parser, s *ir.State, args ...parser.Argument) {
	region := p.Region(args...)
	EnsureTerminator(s, region)
	s.Regions = append(s.Regions, region)
}

// ParseThenElse reads two such regions. The second is empty if it is left out.
//
//	then-else = region ("else" region)?
func ParseThenElse(p *parser.Parser, s *ir.State) {
	if ParseTerminatedRegion(p, s); p.Accept("else") {
		ParseTerminatedRegion(p, s)
	} else {
		s.Regions = append(s.Regions, ir.Region{})
	}
}

// PrintBody writes a space and a region without its arguments, and with its terminator only if that yields values.
func PrintBody(p *printer.Printer, region ir.Region, yields bool) {
	var parts printer.RegionParts
	if yields {
		parts = printer.Terminators
	}
	p.Byte(' ')
	p.Region(region, parts)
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
	name := s.Def.ImplicitTerminator()
	if name == "" || block.Last().Name() == name {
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
