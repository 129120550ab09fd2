package printer_test

import (
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

const toySchema = `schema 1
dialect toy

op toy.custom CustomOp
  default_dialect toy

op toy.scope ScopeOp
  traits IsolatedFromAbove

op toy.end EndOp
  traits Terminator

type toy.record RecordType
  param name string

attr toy.box BoxAttr
  param value attr optional

attr toy.v2 V2Attr
  param value attr optional
`

// toy is a syntax whose operation toy.custom prints whatever a test wants.
type toy struct {
	custom  func(*printer.Printer, ir.Operation)
	results func(*printer.Namer, ir.Operation)
}

func (s *toy) OpPrinter(op ir.Operation, _ bool) func(*printer.Printer, ir.Operation) {
	if op.Name() == "toy.custom" {
		return s.custom
	}
	return nil
}

func (s *toy) PrintDefined(p *printer.Printer, n ir.Node) {
	p.Text(n.Def().Name[len("toy."):])
	if !n.Is("toy.record") {
		if value := n.Param("value"); !value.IsNil() {
			p.Print("<", value, ">")
		}
		return
	}
	p.Print("<", n.Param("name").Text())
	if p.Enter(n) {
		body, _ := n.Body()
		for _, field := range body {
			p.Text(", ")
			p.Unprefixed(field)
		}
		p.Leave()
	}
	p.Byte('>')
}

func (s *toy) NameResults(names *printer.Namer, op ir.Operation) {
	if s.results != nil {
		s.results(names, op)
	}
}

func (s *toy) NameBlockArgs(*printer.Namer, ir.Region) {}

func (s *toy) Alias(n ir.Node) string {
	if n.Is("toy.v2") {
		return "v2"
	}
	return ""
}

// A bench builds IR by hand, valid or not.
type bench struct {
	testing.TB
	*ir.Context
	toy
}

func newBench(t testing.TB) *bench {
	dialect, err := schema.Load(toySchema)
	if err != nil {
		t.Fatal(err)
	}
	return &bench{TB: t, Context: ir.NewContext(nil, []*ir.Dialect{{Dialect: dialect}})}
}

// add creates an operation at the end of block, which may be nil.
func (b *bench) add(block ir.Block, name string, s ir.State) ir.Operation {
	s.Def = b.OpDef(name)
	op := b.Create(&s)
	if !block.IsNil() {
		block.Append(op)
	}
	return op
}

// nest adds an operation with one block and returns both.
func (b *bench) nest(block ir.Block, name string, results ...ir.Type) (ir.Operation, ir.Block) {
	op, body := b.add(block, name, ir.State{Types: results, Regions: make([]ir.Region, 1)}), b.NewBlock()
	op.Region(0).Append(body)
	return op, body
}

func (b *bench) holding(a ir.Attribute) ir.Operation {
	return b.add(ir.Block{}, "x.op", ir.State{Attrs: []ir.NamedAttr{b.Named("a", a)}})
}

func (b *bench) record(name string) ir.Type { return b.DefinedType("toy.record", b.Str(name).Node) }

func (b *bench) text(out []byte, err error) string {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
	return string(out)
}

func (b *bench) expect(op ir.Operation, options printer.Options, want string) {
	b.Helper()
	b.same(b.text(printer.AppendOp([]byte("kept:"), op, &b.toy, options)), "kept:"+want)
}

func (b *bench) same(got, want string) {
	b.Helper()
	if got != want {
		b.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
