package spirv

import (
	"slices"
	"strconv"

	"github.com/mlirkit/mlirkit/core/dialect/cf"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opSyntax(op string) text.OpSyntax {
	switch mnemonic(op) {
	case "module":
		return text.OpSyntax{Parse: parseModule, Print: printModule}
	case "func", "ARM.Graph":
		return text.OpSyntax{Parse: parseFunction, Print: printFunction}
	case "EntryPoint", "ARM.GraphEntryPoint":
		return text.OpSyntax{Parse: parseEntryPoint, Print: printEntryPoint, Fits: fitsEntryPoint}
	case "ExecutionMode":
		return text.OpSyntax{Parse: parseExecutionMode, Print: printExecutionMode, Fits: hasOnlyInherent}
	case "GlobalVariable":
		return text.OpSyntax{Parse: parseGlobal, Print: printGlobal}
	case "SpecConstant":
		return text.OpSyntax{Parse: parseSpecConstant, Print: printSpecConstant, Fits: fitsSpecConstant}
	case "SpecConstantComposite":
		return text.OpSyntax{Parse: parseSpecComposite, Print: printSpecComposite, Fits: fitsSpecComposite}
	case "EXT.SpecConstantCompositeReplicate":
		return text.OpSyntax{Parse: parseSpecReplicate, Print: printSpecReplicate, Fits: fitsSpecReplicate}

	case "Variable":
		return text.OpSyntax{Parse: parseVariable, Print: printVariable, Fits: fitsVariable}
	case "Load":
		return text.OpSyntax{Parse: parseLoad, Print: printLoad}
	case "Store":
		return text.OpSyntax{Parse: parseStore, Print: printStore, Fits: hasOnlyInherent}
	case "CopyMemory":
		return text.OpSyntax{Parse: parseCopy, Print: printCopy, Fits: hasOnlyInherent}
	case "INTEL.SubgroupBlockWrite":
		return text.OpSyntax{Parse: parseBlockWrite, Print: printBlockWrite, Fits: hasOnlyInherent}

	case "BranchConditional":
		return text.OpSyntax{Parse: parseBranch, Print: printBranch, Fits: hasOnlyInherent}
	case "Switch":
		return text.OpSyntax{Fits: fitsSwitch}
	case "mlir.loop":
		return structuredSyntax("loop_control")
	case "mlir.selection":
		return structuredSyntax("selection_control")

	case "Constant":
		return text.OpSyntax{Parse: parseConstant, Print: printConstant, Fits: fitsConstant}
	case "SpecConstantOperation":
		return text.OpSyntax{Parse: parseWrapper, Print: printWrapper, Fits: fitsWrapper}
	case "CompositeExtract":
		return text.OpSyntax{Parse: parseExtract, Print: printExtract, Fits: hasOnlyInherent}
	case "CompositeInsert":
		return text.OpSyntax{Parse: parseInsert, Print: printInsert, Fits: hasOnlyInherent}
	case "GL.FClamp", "GL.SClamp", "GL.UClamp", "GL.Fma":
		return text.OpSyntax{Parse: parseTernary, Print: printTernary}
	case "IAddCarry", "ISubBorrow", "SMulExtended", "UMulExtended":
		return text.OpSyntax{Parse: parseExtended, Print: printExtended}
	}
	return text.OpSyntax{}
}

// hasOnlyInherent is the condition of a syntax that has no dictionary.
func hasOnlyInherent(op ir.Operation) bool { return hasNoOtherAttr(op, "") }

// hasNoOtherAttr reports whether op has no discardable attribute but the named one.
func hasNoOtherAttr(op ir.Operation, name string) bool {
	return !slices.ContainsFunc(op.Attrs().Entries(), func(e ir.NamedAttr) bool { return e.Name() != name && !op.Def().IsInherent(e.Name()) })
}

func directive(name string) text.Directive {
	if name == "ImageOperands" {
		return text.Directive{Arity: 1, Parse: parseImageOperands, Print: printImageOperands}
	}
	return cf.Directive(name)
}

// image-operands = ("[" string "]")?
func parseImageOperands(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if p.Accept("[") {
		args[0].Attr = parseQuoted(p, "spirv.image_operands", "image_operands")
		p.Expect("]")
	}
}

func printImageOperands(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if flags := args[0].Attr; !flags.IsNil() {
		p.Print(`["`, flags.EnumCase(), `"]`)
	}
}

func resultNames(op string) text.ResultNamer {
	switch op {
	case constantOp:
		return nameConstant
	case addressOp:
		return func(names *printer.Namer, op ir.Operation) {
			names.Set(op.Result(0), op.Attr("variable").SymbolRoot()+"_addr")
		}
	}
	return nil
}

// nameConstant suggests %true, %cst4_i32, %cst_f32 or %cst_vec_4xf32.
func nameConstant(names *printer.Namer, op ir.Operation) {
	name, t, value := "cst", op.Result(0).Type(), op.Attr("value")
	switch {
	case t.IsInt(1):
		name = strconv.FormatBool(value.Bool())
	case t.Signedness() == ir.Unsigned:
		name += strconv.FormatUint(value.Uint(), 10) + "_" + t.String()
	case t.IsInteger():
		name += strconv.FormatInt(value.Int(), 10) + "_" + t.String()
	case t.IsFloat():
		name += "_" + t.String()
	case t.IsVector():
		name += "_vec_" + strconv.FormatInt(t.Shape()[0], 10) + "x" + t.Elem().String()
	}
	names.Set(op.Result(0), name)
}

// Constant = attribute (":" type)?
func parseConstant(p *parser.Parser, s *ir.State) {
	value := p.Attribute()
	t := value.Type()
	if needsType(value) || t.Is(tensorType) && p.At(":") {
		t = p.ColonType()
	}
	s.SetAttr("value", value)
	s.Types = append(s.Types, t)
	p.Repeatable()
}

// needsType reports whether the type of a constant must follow its value.
func needsType(value ir.Attribute) bool {
	t := value.Type()
	return t.IsNil() || t.Kind() == ir.NoneType || t.IsTensor()
}

func printConstant(p *printer.Printer, op ir.Operation) {
	p.Print(' ', op.Attr("value"))
	if t := op.Result(0).Type(); t.Is(arrayType) {
		p.Print(" : ", t)
	}
}

func fitsConstant(op ir.Operation) bool {
	value := op.Attr("value")
	return hasOnlyInherent(op) && (!op.Result(0).Type().Is(arrayType) || needsType(value) || value.Type().Is(tensorType))
}

// SpecConstantOperation = "wraps" generic-operation dictionary?
func parseWrapper(p *parser.Parser, s *ir.State) {
	p.Expect("wraps")
	c, pos := p.Context(), p.Pos()
	body, block := p.NewRegion(), c.NewBlock()
	body.Append(block)
	wrapped := p.GenericOp(block)
	if wrapped.NumResults() == 0 {
		p.Failf(pos, "expected an operation that has a result")
	}
	block.Append(c.Create(&ir.State{Def: c.OpDef("spirv.mlir.yield"), Loc: wrapped.Loc(), Operands: wrapped.Results()[:1]}))
	s.Loc, s.Types, s.Regions = wrapped.Loc(), append(s.Types, wrapped.Result(0).Type()), append(s.Regions, body)
	p.AttrDict(s)
}

func printWrapper(p *printer.Printer, op ir.Operation) {
	wrapped := op.Region(0).Entry().First()
	p.Text(" wraps ")
	p.Quoted(wrapped.Name())
	p.GenericBody(wrapped)
	p.AttrDict(op.Attrs().Entries())
}

func fitsWrapper(op ir.Operation) bool {
	block := op.Region(0).Entry()
	value, yield := block.First().Result(0), block.Last()
	return block.NumArgs() == 0 && yield.Operand(0) == value && value.Type() == op.Result(0).Type() && hasOnlyInherent(yield)
}

// CompositeExtract = ssa-use array-attribute ":" type
func parseExtract(p *parser.Parser, s *ir.State) {
	composite := p.Operand()
	pos := p.Pos()
	indices := p.Attribute()
	t := p.ColonType()
	p.AddOperand(s, t, composite)
	part, err := partAt(t, indices)
	p.Check(pos, err)
	s.SetAttr("indices", indices)
	s.Types = append(s.Types, part)
}

func printExtract(p *printer.Printer, op ir.Operation) {
	p.Print(' ', op.Operand(0), op.Attr("indices"), " : ", op.Operand(0).Type())
}

// CompositeInsert = ssa-use "," ssa-use array-attribute ":" type "into" type
func parseInsert(p *parser.Parser, s *ir.State) {
	operands := p.CountedOperands(parser.Bare, 2)
	s.SetAttr("indices", p.Attribute())
	object := p.ColonType()
	p.Expect("into")
	composite := p.Type()
	p.AddOperand(s, object, operands[0])
	p.AddOperand(s, composite, operands[1])
	s.Types = append(s.Types, composite)
}

func printInsert(p *printer.Printer, op ir.Operation) {
	p.Print(' ', op.Operand(0), ", ", op.Operand(1), op.Attr("indices"), " : ", op.Operand(0).Type(), " into ", op.Operand(1).Type())
}

// ternary = ssa-use-list dictionary? ":" type | "(" ssa-use-list ")" dictionary? ":" function-type
func parseTernary(p *parser.Parser, s *ir.State) {
	pos := p.Pos()
	isMixed := p.Accept("(")
	operands := p.Operands(parser.Bare)
	if isMixed {
		p.Expect(")")
	}
	p.AttrDict(s)
	switch t := p.ColonType(); {
	case !isMixed:
		p.AddOperandsOfType(s, t, operands...)
		s.Types = append(s.Types, t)
	case t.Kind() != ir.FunctionType:
		p.Failf(pos, "expected function type")
	default:
		p.AddOperands(s, pos, t.Inputs(), operands)
		s.Types = append(s.Types, t.Results()...)
	}
}

func printTernary(p *printer.Printer, op ir.Operation) {
	t := op.Result(0).Type()
	if !verify.Operands(op).HasTypes([]ir.Type{t, t, t}) {
		p.GenericBody(op)
		return
	}
	p.Print(' ', op.Operands())
	p.AttrDict(op.Attrs().Entries())
	p.Print(" : ", t)
}

// extended = dictionary? ssa-use-list ":" struct-type
func parseExtended(p *parser.Parser, s *ir.State) {
	p.AttrDict(s)
	operands := p.Operands(parser.Bare)
	p.Expect(":")
	pos := p.Pos()
	t := p.Type()
	if !t.Is(structType) || numParts(t) != 2 {
		p.Failf(pos, "expected spirv.struct type with two members")
	}
	p.AddOperands(s, pos, []ir.Type{partOf(t, 0), partOf(t, 0)}, operands)
	s.Types = append(s.Types, t)
}

func printExtended(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	p.AttrDict(op.Attrs().Entries())
	p.Print(op.Operands(), " : ", op.Result(0).Type())
}
