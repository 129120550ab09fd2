package affine

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// An access is a memref and the inputs of the map that gives a position in it.
type access struct {
	memref parser.Operand
	inputs []parser.Operand
}

// parseAccess reads an access, and gives s its map as the named attribute.
//
//	access ::= ssa-use "[" (affine-expr ("," affine-expr)*)? "]"
func parseAccess(p *parser.Parser, s *ir.State, name string) access {
	memref := p.Operand()
	m, inputs := p.AffineMapOfOperands(parser.Square)
	s.SetAttr(name, m.Attribute)
	return access{memref, inputs}
}

// addTo appends the operands of a, whose memref has type t.
func (a access) addTo(p *parser.Parser, s *ir.State, t ir.Type) {
	p.AddOperand(s, t, a.memref)
	p.AddOperandsOfType(s, p.Context().Index(), a.inputs...)
}

// printAccess writes a space and the access that starts at an operand and has
// the named map. It returns the index of the operand that follows.
func printAccess(p *printer.Printer, op ir.Operation, memref int, name string) int {
	m := op.Attr(name).AffineMap()
	var room [8]ir.Value
	inputs := room[:0]
	for i := range m.NumInputs() {
		inputs = append(inputs, op.Operand(memref+1+i))
	}
	p.Byte(' ')
	p.Value(op.Operand(memref))
	p.Byte('[')
	p.AffineMapOfValues(m, inputs)
	p.Byte(']')
	return memref + 1 + len(inputs)
}

// movesVector tells the vector loads and stores from those of one element.
func movesVector(def *ir.OpDef) bool {
	return def.Name == "affine.vector_load" || def.Name == "affine.vector_store"
}

// parseTransferTypes reads the end of a load or a store. Only a vector's type is
// spelled.
//
//	transfer-types ::= dictionary? ":" memref-type ("," vector-type)?
func parseTransferTypes(p *parser.Parser, s *ir.State) (memref, value ir.Type) {
	p.AttrDict(s)
	p.Expect(":")
	memref = text.ParseTypeOf(p, "MemRefType")
	if !movesVector(s.Def) {
		return memref, memref.Elem()
	}
	p.Expect(",")
	return memref, text.ParseTypeOf(p, "VectorType")
}

func printTransferTypes(p *printer.Printer, op ir.Operation, memref, value ir.Value) {
	p.AttrDict(op.Attrs().Entries(), "map")
	p.Text(" : ")
	p.Type(memref.Type())
	if movesVector(op.Def()) {
		p.Print(", ", value.Type())
	}
}

// load ::= access transfer-types
func parseLoad(p *parser.Parser, s *ir.State) {
	p.Repeatable()
	source := parseAccess(p, s, "map")
	memref, value := parseTransferTypes(p, s)
	source.addTo(p, s, memref)
	s.Types = append(s.Types, value)
}

func printLoad(p *printer.Printer, op ir.Operation) {
	printAccess(p, op, 0, "map")
	printTransferTypes(p, op, op.Operand(0), op.Result(0))
}

// store ::= ssa-use "," access transfer-types
func parseStore(p *parser.Parser, s *ir.State) {
	p.Repeatable()
	stored := p.Operand()
	p.Expect(",")
	target := parseAccess(p, s, "map")
	memref, value := parseTransferTypes(p, s)
	p.AddOperand(s, value, stored)
	target.addTo(p, s, memref)
}

func printStore(p *printer.Printer, op ir.Operation) {
	p.Print(' ', op.Operand(0), ',')
	printAccess(p, op, 1, "map")
	printTransferTypes(p, op, op.Operand(1), op.Operand(0))
}

// prefetch ::= access "," ("read" | "write") "," "locality" "<" integer ">" ","
// ("data" | "instr") dictionary? ":" memref-type
func parsePrefetch(p *parser.Parser, s *ir.State) {
	target := parseAccess(p, s, "map")
	target.addTo(p, s, ParsePrefetchHints(p, s))
}

func printPrefetch(p *printer.Printer, op ir.Operation) {
	printAccess(p, op, 0, "map")
	PrintPrefetchHints(p, op, "map")
}

// ParsePrefetchHints reads all that follows the indices of a prefetch, and
// returns the memref's type.
func ParsePrefetchHints(p *parser.Parser, s *ir.State) ir.Type {
	c := p.Context()
	p.Expect(",")
	mode := p.Keyword()
	p.Expect(",")
	p.Expect("locality")
	p.Expect("<")
	s.SetAttr("localityHint", text.ParseAttrOf(p, "IntegerAttr", c.Int(32)))
	p.Expect(">")
	p.Expect(",")
	cache := p.Keyword()
	p.AttrDict(s)
	p.Expect(":")
	t := text.ParseTypeOf(p, "MemRefType")
	if mode != "read" && mode != "write" {
		p.Failf(p.NamePos(), "rw specifier has to be 'read' or 'write'")
	}
	if cache != "data" && cache != "instr" {
		p.Failf(p.NamePos(), "cache type has to be 'data' or 'instr'")
	}
	s.SetAttr("isWrite", c.Bool(mode == "write"))
	s.SetAttr("isDataCache", c.Bool(cache == "data"))
	return t
}

// PrintPrefetchHints writes what [ParsePrefetchHints] reads, leaving the elided
// attributes out of the dictionary.
func PrintPrefetchHints(p *printer.Printer, op ir.Operation, elided ...string) {
	mode, cache := "read", "instr"
	if op.Attr("isWrite").Bool() {
		mode = "write"
	}
	if op.Attr("isDataCache").Bool() {
		cache = "data"
	}
	p.Print(", ", mode, ", locality<", op.Attr("localityHint").Int(), ">, ", cache)
	p.AttrDict(op.Attrs().Entries(), append(elided, "isWrite", "localityHint", "isDataCache")...)
	p.Print(" : ", op.Operand(0).Type())
}

// dma-start ::= access "," access "," access "," ssa-use ("," ssa-use "," ssa-use)?
// ":" type "," type "," type
func parseDMAStart(p *parser.Parser, s *ir.State) {
	var accesses [len(dmaParts)]access
	for i := range dmaParts {
		accesses[i] = parseAccess(p, s, dmaParts[i].mapName)
		p.Expect(",")
	}
	count := p.Operand()
	var stride []parser.Operand
	if p.Accept(",") {
		stride = p.Operands(parser.Bare)
	}
	if len(stride) != 0 && len(stride) != 2 {
		p.Failf(p.NamePos(), "expected two stride related operands")
	}
	types, index := p.ColonTypes(), p.Context().Index()
	if len(types) != len(accesses) {
		p.Failf(p.NamePos(), "expected three types")
	}
	for i, a := range accesses {
		a.addTo(p, s, types[i])
	}
	p.AddOperand(s, index, count)
	p.AddOperandsOfType(s, index, stride...)
}

func fitsDMAStart(op ir.Operation) bool {
	next := 0
	for i := range dmaParts {
		next += 1 + op.Attr(dmaParts[i].mapName).AffineMap().NumInputs()
	}
	return len(op.Attrs().Entries()) == len(dmaParts) &&
		!slices.ContainsFunc(op.OperandTypes()[next:], func(t ir.Type) bool { return !t.IsIndex() })
}

func printDMAStart(p *printer.Printer, op ir.Operation) {
	var types [len(dmaParts)]ir.Type
	next := 0
	for i := range dmaParts {
		types[i] = op.Operand(next).Type()
		next = printAccess(p, op, next, dmaParts[i].mapName)
		p.Byte(',')
	}
	p.Byte(' ')
	p.Operands(op, next, op.NumOperands())
	p.Text(" : ")
	p.Types(types[:])
}

// dma-wait ::= access "," ssa-use ":" memref-type
func parseDMAWait(p *parser.Parser, s *ir.State) {
	tag := parseAccess(p, s, tagMap)
	p.Expect(",")
	count, t := p.Operand(), p.ColonType()
	tag.addTo(p, s, t)
	p.AddOperand(s, p.Context().Index(), count)
	if t.Kind() != ir.MemRefType {
		p.Failf(p.NamePos(), "expected tag to be of memref type")
	}
}

func fitsDMAWait(op ir.Operation) bool {
	count := 1 + op.Attr(tagMap).AffineMap().NumInputs()
	return len(op.Attrs().Entries()) == 1 && op.NumOperands() == count+1 && op.Operand(count).Type().IsIndex()
}

func printDMAWait(p *printer.Printer, op ir.Operation) {
	count := printAccess(p, op, 0, tagMap)
	p.Print(", ", op.Operand(count), " : ", op.Operand(0).Type())
}
