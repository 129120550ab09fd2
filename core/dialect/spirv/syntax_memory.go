package spirv

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// An access names the two attributes that say how memory is read or written.
type access struct{ flags, alignment string }

var (
	mainAccess   = access{"memory_access", "alignment"}
	sourceAccess = access{"source_memory_access", "source_alignment"}
)

// access = ("[" string ("," integer)? "]")?
func (a access) parse(p *parser.Parser, s *ir.State) {
	if !p.Accept("[") {
		return
	}
	if hasFlag(parseQuotedAttr(p, s, a.flags), "Aligned") {
		p.Expect(",")
		s.SetAttr(a.alignment, p.TypedAttribute(p.Context().Int(32)))
	}
	p.Expect("]")
}

func (a access) print(p *printer.Printer, op ir.Operation) {
	if flags := op.Attr(a.flags); !flags.IsNil() {
		if p.Print(` ["`, flags.EnumCase(), '"'); op.HasAttr(a.alignment) {
			p.Print(", ", op.IntAttr(a.alignment))
		}
		p.Byte(']')
	}
}

// parseClass reads the storage class that stands before a pointer, as a parameter holds it.
func parseClass(p *parser.Parser) ir.Node {
	return parseQuoted(p, "spirv.storage_class", "storage_class").Param("value")
}

func printPointer(p *printer.Printer, pointer ir.Value) {
	printQuoted(p, storageClass(pointer.Type()))
	p.Print(' ', pointer)
}

// Load = string ssa-use access dictionary? ":" type
func parseLoad(p *parser.Parser, s *ir.State) {
	class, pointer := parseClass(p), p.Operand()
	mainAccess.parse(p, s)
	p.AttrDict(s)
	t := p.ColonType()
	p.AddOperand(s, pointerTo(t, class), pointer)
	s.Types = append(s.Types, t)
	p.Repeatable()
}

func printLoad(p *printer.Printer, op ir.Operation) {
	printPointer(p, op.Operand(0))
	mainAccess.print(p, op)
	p.AttrDict(op.Attrs().Entries(), mainAccess.flags, mainAccess.alignment)
	p.Print(" : ", op.Result(0).Type())
}

// Store = string ssa-use "," ssa-use access ":" type
func parseStore(p *parser.Parser, s *ir.State) {
	class, operands := parseClass(p), p.CountedOperands(parser.Bare, 2)
	mainAccess.parse(p, s)
	t := p.ColonType()
	p.AddOperand(s, pointerTo(t, class), operands[0])
	p.AddOperand(s, t, operands[1])
	p.Repeatable()
}

func printStore(p *printer.Printer, op ir.Operation) {
	printPointer(p, op.Operand(0))
	p.Print(", ", op.Operand(1))
	mainAccess.print(p, op)
	p.Print(" : ", op.Operand(1).Type())
}

// CopyMemory = string ssa-use "," string ssa-use access ("," access)? ":" type dictionary?
func parseCopy(p *parser.Parser, s *ir.State) {
	targetClass, target := parseClass(p), p.Operand()
	p.Expect(",")
	sourceClass, source := parseClass(p), p.Operand()
	if mainAccess.parse(p, s); p.Accept(",") {
		sourceAccess.parse(p, s)
	}
	t := p.ColonType()
	p.AttrDict(s)
	p.AddOperand(s, pointerTo(t, targetClass), target)
	p.AddOperand(s, pointerTo(t, sourceClass), source)
}

func printCopy(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	printPointer(p, op.Operand(0))
	p.Text(", ")
	printPointer(p, op.Operand(1))
	mainAccess.print(p, op)
	if p.Text(", "); op.HasAttr(sourceAccess.flags) {
		sourceAccess.print(p, op)
	} else {
		mainAccess.print(p, op) // which SPIR-V then applies to both
	}
	p.Print(" : ", pointee(op.Operand(0).Type()))
}

// SubgroupBlockWrite = string ssa-use "," ssa-use ":" type
func parseBlockWrite(p *parser.Parser, s *ir.State) {
	class, operands := parseClass(p), p.CountedOperands(parser.Bare, 2)
	t := p.ColonType()
	p.AddOperand(s, pointerTo(componentOf(t), class), operands[0])
	p.AddOperand(s, t, operands[1])
}

func printBlockWrite(p *printer.Printer, op ir.Operation) {
	printPointer(p, op.Operand(0))
	p.Print(", ", op.Operand(1), " : ", op.Operand(1).Type())
}

// decorations = ("bind" "(" integer "," integer ")" | "built_in" "(" string ")")? dictionary? ":" pointer-type
func parseDecoratedPointer(p *parser.Parser, s *ir.State) ir.Type {
	switch i32 := p.Context().Int(32); {
	case p.Accept("bind"):
		p.Expect("(")
		s.SetAttr("descriptor_set", p.TypedAttribute(i32))
		p.Expect(",")
		s.SetAttr("binding", p.TypedAttribute(i32))
		p.Expect(")")
	case p.Accept("built_in"):
		p.Expect("(")
		s.SetAttr("built_in", text.ParseAttrOf(p, "StringAttr", ir.Type{}))
		p.Expect(")")
	}
	p.AttrDict(s)
	p.Expect(":")
	pos := p.Pos()
	t := p.Type()
	if !t.Is(pointerType) {
		p.Failf(pos, "expected spirv.ptr type")
	}
	return t
}

// imply adds an attribute that the syntax implies, so that the parser refuses a second one.
func imply(s *ir.State, name string, value ir.Attribute) {
	s.Attrs = append(s.Attrs, s.Context().Named(name, value))
}

// Variable = ("init" "(" ssa-use ")")? decorations
func parseVariable(p *parser.Parser, s *ir.State) {
	var initial parser.Operand
	if p.Accept("init") {
		p.Expect("(")
		initial = p.Operand()
		p.Expect(")")
	}
	t := parseDecoratedPointer(p, s)
	if !initial.IsNil() {
		p.AddOperand(s, pointee(t), initial)
	}
	imply(s, "storage_class", p.Context().DefinedAttr("spirv.storage_class", t.Param("storageClass")))
	s.Types = append(s.Types, t)
}

func printVariable(p *printer.Printer, op ir.Operation) {
	if op.NumOperands() > 0 {
		p.Print(" init(", op.Operand(0), ')')
	}
	p.AttrDict(op.Attrs().Entries(), "storage_class")
	p.Print(" : ", op.Result(0).Type())
}

func fitsVariable(op ir.Operation) bool {
	return op.NumOperands() == 0 || op.Operand(0).Type() == pointee(op.Result(0).Type())
}

// GlobalVariable = symbol-name ("initializer" "(" symbol-name ")")? decorations
func parseGlobal(p *parser.Parser, s *ir.State) {
	if s.SetAttr(ir.SymbolName, p.SymbolName()); p.Accept("initializer") {
		p.Expect("(")
		s.SetAttr("initializer", parseReference(p))
		p.Expect(")")
	}
	imply(s, "type", p.Context().TypeAttr(parseDecoratedPointer(p, s)))
}

func printGlobal(p *printer.Printer, op ir.Operation) {
	printName(p, op)
	if initial := op.Attr("initializer"); !initial.IsNil() {
		p.Print(" initializer(", initial, ')')
	}
	shown := []string{ir.SymbolName, "initializer", "type"}
	if op.HasAttr("descriptor_set") && op.HasAttr("binding") {
		p.Print(" bind(", op.IntAttr("descriptor_set"), ", ", op.IntAttr("binding"), ')')
		shown = append(shown, "descriptor_set", "binding")
	} else if op.HasAttr("built_in") {
		p.Print(" built_in(", op.Attr("built_in"), ')')
		shown = append(shown, "built_in")
	}
	p.AttrDict(op.Attrs().Entries(), shown...)
	p.Print(" : ", op.Attr("type").TypeValue())
}
