package gpu

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// A level is one tier of a launch's hierarchy. It has three identifiers and
// three sizes among the body's arguments, and three size operands.
type level struct {
	keyword    string
	ids, sizes int // the first of each among the arguments
	operands   int // the first, counted from the end of the dependencies
}

var (
	blocks   = level{"blocks", 0, 6, 0}
	threads  = level{"threads", 3, 9, 3}
	clusters = level{"clusters", 12, 15, 6}
)

// How many identifiers and sizes the body of a launch starts with.
const (
	plainIndices   = 12
	clusterIndices = 18
)

// numClusterSizes returns how many of its three cluster sizes a launch has.
func numClusterSizes(op ir.Operation) int {
	return op.Count("clusterSizeX") + op.Count("clusterSizeY") + op.Count("clusterSizeZ")
}

func numIndices(launch ir.Operation) int {
	if numClusterSizes(launch) == 3 {
		return clusterIndices
	}
	return plainIndices
}

// parseLaunch reads a gpu.launch.
//
//	launch = async level? level level ("dynamic_shared_memory_size" ssa-use)?
//	         ("module" "(" symbol ")")? ("function" "(" symbol ")")?
//	         attributions attributions region dictionary?
func parseLaunch(p *parser.Parser, s *ir.State) {
	c, pos := p.Context(), p.Pos()
	token, dependencies := parseAsync(p)
	if !token.IsNil() {
		p.AddOperandsOfType(s, token, dependencies...)
		s.Types = append(s.Types, token)
	} else if len(dependencies) > 0 || p.NumResults() > 0 {
		p.Failf(pos, "needs to be marked 'async' to have dependencies or a result")
	}

	var indices [clusterIndices]parser.Argument
	var sizes [clusterIndices / 2]parser.Operand
	var cluster, shared int64 // the lengths of the optional operand groups
	count := plainIndices
	if p.At(clusters.keyword) {
		count, cluster = clusterIndices, 1
		clusters.parse(p, indices[:], sizes[:])
	}
	blocks.parse(p, indices[:], sizes[:])
	threads.parse(p, indices[:], sizes[:])
	p.AddOperandsOfType(s, c.Index(), sizes[:count/2]...)
	if p.Accept("dynamic_shared_memory_size") {
		p.AddOperand(s, c.Int(32), p.Operand())
		shared = 1
	}
	for _, name := range [...]string{"module", "function"} {
		if p.Accept(name) {
			p.Expect("(")
			s.SetAttr(name, text.ParseAttrOf(p, "FlatSymbolRefAttr", ir.Type{}))
			p.Expect(")")
		}
	}

	workgroup := parseAttributions(p, "workgroup", parser.WithType)
	s.SetAttr(workgroupCount, c.I64(int64(len(workgroup))))
	private := parseAttributions(p, "private", parser.WithType)
	s.Regions = append(s.Regions, p.Region(slices.Concat(indices[:count], workgroup, private)...))
	p.AttrDict(s)

	// Appended and not set, so that the parser refuses sizes in the dictionary.
	segments := []int64{int64(len(dependencies)), 1, 1, 1, 1, 1, 1, cluster, cluster, cluster, shared}
	s.Attrs = append(s.Attrs, c.Named(ir.OperandSegmentSizes, c.DenseI32Array(segments)))
}

// parse fills in the level's part of a launch's arguments and size operands.
//
//	level = keyword "(" ssa-id "," ssa-id "," ssa-id ")" "in" "(" size "," size "," size ")"
//	size = ssa-id "=" ssa-use
func (l *level) parse(p *parser.Parser, args []parser.Argument, operands []parser.Operand) {
	index := p.Context().Index()
	p.Expect(l.keyword)
	pos, count := p.Pos(), 0
	p.ListIn(parser.Paren, " in operand list", func() {
		if id := p.ValueName(); count < 3 {
			args[l.ids+count] = parser.Argument{Operand: id, Type: index}
		}
		count++
	})
	p.Expect("in")
	p.Expect("(")
	for i := range 3 {
		if i > 0 {
			p.Expect(",")
		}
		args[l.sizes+i] = parser.Argument{Operand: p.ValueName(), Type: index}
		p.Expect("=")
		operands[l.operands+i] = p.Operand()
	}
	p.Expect(")")
	if count != 3 {
		p.Failf(pos, "%s expects 3 arguments, but got %d", l.keyword, count)
	}
}

func (l *level) print(p *printer.Printer, op ir.Operation) {
	body, first := op.Region(0).Entry(), op.Count("asyncDependencies")+l.operands
	p.Print(" ", l.keyword, "(", body.Arg(l.ids), ", ", body.Arg(l.ids+1), ", ", body.Arg(l.ids+2), ") in (")
	for i := range 3 {
		p.Comma(i)
		p.Print(body.Arg(l.sizes+i), " = ", op.Operand(first+i))
	}
	p.Byte(')')
}

// fitsLaunch reports whether the body's ids and sizes are indices.
func fitsLaunch(op ir.Operation) bool {
	for i := range numIndices(op) {
		if !op.Region(0).Entry().Arg(i).Type().IsIndex() {
			return false
		}
	}
	return numClusterSizes(op)%3 == 0 && fitsWorkgroupCount(op) && (op.NumResults() > 0 || op.Count("asyncDependencies") == 0)
}

func printLaunch(p *printer.Printer, op ir.Operation) {
	if op.NumResults() > 0 {
		p.Byte(' ')
		printAsync(p, true, op.Values("asyncDependencies"))
	}
	count := numIndices(op)
	if count == clusterIndices {
		clusters.print(p, op)
	}
	blocks.print(p, op)
	threads.print(p, op)
	if size := op.Value("dynamicSharedMemorySize"); !size.IsNil() {
		p.Print(" dynamic_shared_memory_size ", size)
	}
	for _, name := range [...]string{"module", "function"} {
		if symbol := op.Attr(name); !symbol.IsNil() {
			p.Print(" ", name, "(", symbol, ")")
		}
	}
	workgroup, private := attributions(op, count)
	printAttributions(p, "workgroup", workgroup, ir.Attribute{})
	printAttributions(p, "private", private, ir.Attribute{})
	p.Byte(' ')
	p.Region(op.Region(0), printer.Terminators)
	p.AttrDict(op.Attrs().Entries(), ir.OperandSegmentSizes, workgroupCount, "module", "function")
}

// parseSizeType reads the one type of a gpu.launch_func's sizes. args holds the
// type of the grid sizes, the first cluster size, and the types of all three.
//
//	size-type = (":" type)?
func parseSizeType(p *parser.Parser, _ *ir.State, args []text.Arg) {
	t := p.Context().Index()
	if p.Accept(":") {
		t = p.Type()
	}
	args[0].AddTypes(t)
	if len(args[1].Operands) > 0 {
		for i := 2; i < len(args); i++ {
			args[i].AddTypes(t)
		}
	}
}

// fitsClusterSizes reports whether a launch has no cluster sizes, or all
// three, of the one type that is spelled.
func fitsClusterSizes(op ir.Operation) bool {
	t, x := op.TypeOf("gridSizeX"), op.TypeOf("clusterSizeX")
	return numClusterSizes(op) == 0 || x == t && op.TypeOf("clusterSizeY") == t && op.TypeOf("clusterSizeZ") == t
}

func printSizeType(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if t := args[0].Type(); !t.IsIndex() {
		p.Print(": ", t)
	}
}

// kernel-operands = ("args" "(" (ssa-use ":" type ("," ssa-use ":" type)*)? ")")?
func parseKernelOperands(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if p.Accept("args") {
		p.ListIn(parser.Paren, " in argument list", func() {
			args[0].Operands = append(args[0].Operands, p.Operand())
			args[1].AddTypes(p.ColonType())
		})
	}
}

func printKernelOperands(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if len(args[0].Values) == 0 {
		return
	}
	p.Text("args(")
	for i, v := range args[0].Values {
		p.Comma(i)
		p.Print(v, " : ", v.Type())
	}
	p.Byte(')')
}
