package sparsetensor

import (
	"math/bits"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "sparse_tensor.iterate":
		return text.OpSyntax{Parse: parseIterate, Print: printIterate, Fits: fitsIterate}
	case "sparse_tensor.coiterate":
		return text.OpSyntax{Parse: parseCoiterate, Print: printCoiterate, Fits: fitsCoiterate}
	}
	return text.OpSyntax{}
}

// parseMembers returns the set of the places that have a name, the names, and how many places there are.
//
//	members = (ssa-id | "_"),+
func parseMembers(p *parser.Parser, d parser.Delimiter) (set uint64, names []parser.Argument, places int) {
	p.ExplainAt(p.NamePos(), `expecting SSA value or "_" for level coordinates`, func() {
		p.List(d, func() {
			if !p.Accept("_") {
				if places >= maxMembers {
					p.Failf(p.Pos(), "only the first %d places can have a value", maxMembers)
				}
				set, names = set|1<<places, append(names, p.Argument(parser.NameOnly))
			}
			places++
		})
	})
	return set, names, places
}

func printMembers(p *printer.Printer, set uint64, names verify.Span, places int) {
	for i := range places {
		if p.Comma(i); set>>i&1 == 0 {
			p.Byte('_')
		} else {
			p.Value(names.At(0))
			names = names.From(1)
		}
	}
}

// parseHeader reads what follows the spaces of a loop. It returns their types, and the arguments
// that come before the iterators.
//
//	header = ("at" "(" members? ")")? ("iter_args" assignment-list)? ":" types ("->" result-types)?
func parseHeader(p *parser.Parser, s *ir.State, spaces []parser.Operand, inParens bool) (types []ir.Type, args []parser.Argument) {
	var used uint64
	var coordinates []parser.Argument
	var inits []parser.Operand
	if p.Accept("at") {
		used, coordinates, _ = parseMembers(p, parser.Paren)
	}
	s.Attrs = append(s.Attrs, p.Context().Named(usedLevels, p.Context().I64(int64(used))))
	carries := p.Accept("iter_args")
	if carries {
		args, inits = p.Assignments()
	}
	if p.Expect(":"); inParens {
		p.Expect("(")
	}
	if types = p.Types(); inParens {
		p.Expect(")")
	}
	if len(types) != len(spaces) {
		p.Failf(p.NamePos(), "mismatch in number of iteration space operands and iteration space types")
	}
	if slices.ContainsFunc(types, func(t ir.Type) bool { return !t.Is(spaceName) }) {
		p.Failf(p.NamePos(), "expected sparse_tensor.iter_space type for iteration space operands")
	}
	if carries {
		s.Types = append(s.Types, p.ArrowTypes()...)
	}
	if p.AddOperands(s, p.NamePos(), types, spaces); len(inits) != len(s.Types) {
		p.Failf(p.NamePos(), "mismatch in number of iteration arguments and return values")
	}
	p.AddOperands(s, p.NamePos(), s.Types, inits)
	for i := range args {
		args[i].Type = s.Types[i]
	}
	for i := range coordinates {
		coordinates[i].Type = p.Context().Index()
	}
	return types, slices.Concat(args, coordinates)
}

// printHeader writes up to the colon.
func printHeader(p *printer.Printer, op ir.Operation) {
	args := verify.Args(op.Region(0))
	if used := op.Attr(usedLevels).Uint(); used != 0 {
		p.Text(" at(")
		printMembers(p, used, args.From(op.NumResults()), int(depth(op)))
		p.Byte(')')
	}
	text.PrintAssignments(p, " iter_args", args, verify.Group(op, "initArgs"))
	p.Text(" : ")
}

// fitsHeader reports whether a region's arguments are the carried values, indices for the
// coordinates, and so many more.
func fitsHeader(op ir.Operation, region, iterators int) bool {
	used, rest := op.Attr(usedLevels), verify.Args(op.Region(region)).From(op.NumResults())
	count := bits.OnesCount64(used.Uint())
	return used.Type().IsInt(64) && (count == 0 || depth(op) <= maxMembers) && rest.Len() == count+iterators && rest.Slice(0, count).AllIndices()
}

// iterate = ssa-id "in" ssa-use header region dictionary?
func parseIterate(p *parser.Parser, s *ir.State) {
	iterators := p.Arguments(parser.Bare, parser.NameOnly)
	p.Expect("in")
	spaces := p.Operands(parser.Bare)
	if len(iterators) != len(spaces) {
		p.Failf(p.NamePos(), "mismatch in number of sparse iterators and sparse spaces")
	}
	types, args := parseHeader(p, s, spaces, false)
	if len(iterators) != 1 {
		p.Failf(p.NamePos(), "expected only one iterator/iteration space")
	}
	iterators[0].Type = iteratorOf(types[0])
	text.ParseTerminatedRegion(p, s, append(args, iterators[0])...)
	p.AttrDict(s)
}

func printIterate(p *printer.Printer, op ir.Operation) {
	args := verify.Args(op.Region(0))
	p.Print(' ', args.At(args.Len()-1), " in ", op.Operand(0))
	printHeader(p, op)
	p.Print(op.Operand(0).Type(), ' ')
	p.OptionalArrowTypes(op.ResultTypes())
	text.PrintBody(p, op.Region(0), op.NumResults() > 0)
	p.AttrDict(op.Attrs().Entries(), usedLevels)
}

func fitsIterate(op ir.Operation) bool { return fitsHeader(op, 0, 1) }

// coiterate = "(" ssa-use-list ")" header ("case" members region)* dictionary?
func parseCoiterate(p *parser.Parser, s *ir.State) {
	spaces := p.Operands(parser.Paren)
	types, args := parseHeader(p, s, spaces, true)
	s.SetOperandSegments(len(spaces), len(s.Types))
	var cases []int64
	for p.Accept("case") {
		set, iterators, places := parseMembers(p, parser.Bare)
		if places > len(spaces) {
			p.Failf(p.NamePos(), "parsed more value than expected.")
		}
		cases = append(cases, int64(set))
		for i := range iterators {
			iterators[i].Type, set = iteratorOf(types[bits.TrailingZeros64(set)]), set&(set-1)
		}
		text.ParseTerminatedRegion(p, s, slices.Concat(args, iterators)...)
	}
	s.Attrs = append(s.Attrs, p.Context().Named("cases", p.Context().I64Array(cases)))
	p.AttrDict(s)
}

func printCoiterate(p *printer.Printer, op ir.Operation) {
	spaces := verify.Group(op, "iterSpaces")
	p.Print(" (", spaces.Values(), ')')
	printHeader(p, op)
	p.Print('(', spaces.Types(), ')')
	p.OptionalArrowTypes(op.ResultTypes())
	shared := verify.Args(op.Region(0)).Slice(0, op.NumResults()+bits.OnesCount64(op.Attr(usedLevels).Uint())).Values()
	for r, set := range op.Attr("cases").Elems() {
		p.ShadowRegionArgs(op.Region(r), shared)
		p.Newline()
		p.Text("case ")
		printMembers(p, set.Uint(), verify.Args(op.Region(r)).From(len(shared)), spaces.Len())
		text.PrintBody(p, op.Region(r), op.NumResults() > 0)
	}
	p.AttrDict(op.Attrs().Entries(), usedLevels, "cases", ir.OperandSegmentSizes)
}

func fitsCoiterate(op ir.Operation) bool {
	cases, spaces := op.Attr("cases").Elems(), verify.Group(op, "iterSpaces")
	if len(cases) == 0 || len(cases) != op.NumRegions() || spaces.Len() > maxMembers {
		return false
	}
	for r, attr := range cases {
		set, args := attr.Uint(), verify.Args(op.Region(r))
		if set == 0 || !attr.Type().IsInt(64) || bits.Len64(set) > spaces.Len() || !fitsHeader(op, r, bits.OnesCount64(set)) {
			return false
		}
		for ; set != 0; set &= set - 1 {
			if args.Type(args.Len()-bits.OnesCount64(set)) != iteratorOf(spaces.Type(bits.TrailingZeros64(set))) {
				return false
			}
		}
	}
	return true
}
