package acc

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// This file has the syntax of the clauses that apply to types of device.

func noDevice(c *ir.Context) ir.Attribute { return accomp.Enum(c, deviceType, "none") }

// device = ("[" attribute "]")?
func parseDevice(p *parser.Parser) ir.Attribute {
	if !p.Accept("[") {
		return noDevice(p.Context())
	}
	device := p.Attribute()
	p.Expect("]")
	return device
}

func printDevice(p *printer.Printer, device ir.Attribute) {
	if bitOf(device) != anyDevice {
		p.Print(" [", device, "]")
	}
}

// parseEach reads items, and returns the array of their device types.
//
//	each = (item device),+
func parseEach(p *parser.Parser, item func()) ir.Attribute {
	var devices []ir.Attribute
	p.List(parser.Bare, func() {
		item()
		devices = append(devices, parseDevice(p))
	})
	return p.Context().Array(devices)
}

func printEach(p *printer.Printer, devices ir.Attribute, item func(i int)) {
	for i, device := range devices.Elems() {
		p.Comma(i)
		item(i)
		printDevice(p, device)
	}
}

// devices = "[" attribute,+ "]"
func parseDevices(p *parser.Parser) ir.Attribute {
	var devices []ir.Attribute
	p.Expect("[")
	p.List(parser.Bare, func() { devices = append(devices, p.Attribute()) })
	p.Expect("]")
	return p.Context().Array(devices)
}

// parseBare returns the array of the device types for which a clause is just its keyword.
// It calls rest to read what the others have, if there are any.
//
//	bare = ("(" (devices | devices "," rest | rest) ")")?
func parseBare(p *parser.Parser, rest func()) ir.Attribute {
	c := p.Context()
	if !p.Accept("(") {
		return c.Array([]ir.Attribute{noDevice(c)})
	}
	bare, more := c.Array(nil), true
	if p.At("[") {
		bare, more = parseDevices(p), p.Accept(",")
	}
	if more {
		rest()
	}
	p.Expect(")")
	return bare
}

// printBare writes what parseBare reads. others has the device types of the rest.
func printBare(p *printer.Printer, bare, others ir.Attribute, rest func()) {
	devices, more := bare.Elems(), len(others.Elems()) > 0
	if !more && len(devices) == 1 && bitOf(devices[0]) == anyDevice {
		return
	}
	p.Byte('(')
	if len(devices) > 0 {
		p.Byte('[')
		p.Attrs(devices)
		if p.Byte(']'); more {
			p.Text(", ")
		}
	}
	rest()
	p.Byte(')')
}

// operands = (typed-operand device),+
func parseOperands(p *parser.Parser, _ *ir.State, args []text.Arg) {
	args[2].Attr = parseEach(p, func() { accomp.ParseTyped(p, &args[0], &args[1]) })
}

func printOperands(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	printEach(p, args[2].Attr, func(i int) { accomp.PrintTyped(p, args[0].Values[i]) })
}

func parseOperandsOrBare(p *parser.Parser, s *ir.State, args []text.Arg) {
	if bare := parseBare(p, func() { parseOperands(p, s, args) }); len(bare.Elems()) > 0 {
		args[3].Attr = bare
	}
}

func printOperandsOrBare(p *printer.Printer, op ir.Operation, args []text.Arg) {
	printBare(p, args[3].Attr, args[2].Attr, func() { printOperands(p, op, args) })
}

// parseBraced reads segments, whose content adds to operands, and returns their device types and lengths.
//
//	braced = ("{" content "}" device),+
func parseBraced(p *parser.Parser, operands *text.Arg, content func()) (devices, sizes ir.Attribute) {
	var lengths []int64
	devices = parseEach(p, func() {
		before := len(operands.Operands)
		p.Expect("{")
		content()
		p.Expect("}")
		lengths = append(lengths, int64(len(operands.Operands)-before))
	})
	return devices, p.Context().DenseI32Array(lengths)
}

// printBraced writes what parseBraced reads. label gives the text before an operand.
func printBraced(p *printer.Printer, values []ir.Value, devices, sizes ir.Attribute, label func(segment, first, i int) string) {
	next := 0
	printEach(p, devices, func(segment int) {
		p.Byte('{')
		for first := next; next < first+int(sizes.Ints()[segment]); next++ {
			p.Comma(next - first)
			p.Text(label(segment, first, next))
			accomp.PrintTyped(p, values[next])
		}
		p.Byte('}')
	})
}

func parseTypedList(p *parser.Parser, args []text.Arg) {
	p.List(parser.Bare, func() { accomp.ParseTyped(p, &args[0], &args[1]) })
}

// segments = ("{" typed-operand,+ "}" device),+
func parseSegments(p *parser.Parser, _ *ir.State, args []text.Arg) {
	args[2].Attr, args[3].Attr = parseBraced(p, &args[0], func() { parseTypedList(p, args) })
}

func printSegments(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	printBraced(p, args[0].Values, args[2].Attr, args[3].Attr, func(_, _, _ int) string { return "" })
}

// wait = bare, where rest = ("{" ("devnum" ":")? typed-operand,+ "}" device),+
func parseWait(p *parser.Parser, _ *ir.State, args []text.Arg) {
	args[5].Attr = parseBare(p, func() {
		var numbered []ir.Attribute
		args[2].Attr, args[3].Attr = parseBraced(p, &args[0], func() {
			hasNumber := p.Accept("devnum")
			if numbered = append(numbered, p.Context().Bool(hasNumber)); hasNumber {
				p.Expect(":")
			}
			parseTypedList(p, args)
		})
		args[4].Attr = p.Context().Array(numbered)
	})
}

func printWait(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	printBare(p, args[5].Attr, args[2].Attr, func() {
		printBraced(p, args[0].Values, args[2].Attr, args[3].Attr, func(segment, first, i int) string {
			if i == first && args[4].Attr.Elems()[segment].Bool() {
				return "devnum: "
			}
			return ""
		})
	})
}

// gangWords has the keyword for each case of #acc.gang_arg_type.
var gangWords = [...]string{"num", "dim", "static"}

// gang = bare, where rest = ("{" (("num" | "dim" | "static") "=" typed-operand),+ "}" device),+
func parseGang(p *parser.Parser, _ *ir.State, args []text.Arg) {
	c, hasParentheses := p.Context(), p.At("(")
	if hasParentheses {
		args[3].Attr, args[4].Attr = c.Array(nil), c.DenseI32Array(nil)
	}
	var kinds []ir.Attribute
	content := func() {
		fault := "expect at least one of num, dim or static values"
		for more := true; more; fault = "new value expected after comma" {
			kind := slices.Index(gangWords[:], p.Token())
			if kind < 0 {
				p.Failf(p.Pos(), "%s", fault)
			}
			p.Next()
			p.Expect("=")
			accomp.ParseTyped(p, &args[0], &args[1])
			kinds = append(kinds, accomp.EnumOf(c, "acc.gang_arg_type", uint64(kind)))
			more = p.Accept(",") || slices.Index(gangWords[:], p.Token()) > kind // in their order, they need no commas
		}
	}
	args[5].Attr = parseBare(p, func() { args[3].Attr, args[4].Attr = parseBraced(p, &args[0], content) })
	if hasParentheses {
		args[2].Attr = c.Array(kinds)
	}
}

func printGang(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	printBare(p, args[5].Attr, args[3].Attr, func() {
		printBraced(p, args[0].Values, args[3].Attr, args[4].Attr, func(_, _, i int) string {
			return gangWords[args[2].Attr.Elems()[i].Int()] + "="
		})
	})
}

// parseBind fills in the symbols, the strings, and then the device types of each.
//
//	bind = ((symbol-reference | string) device),+
func parseBind(p *parser.Parser, _ *ir.State, args []text.Arg) {
	var lists [4][]ir.Attribute
	p.List(parser.Bare, func() {
		pos, name, i := p.Pos(), p.Attribute(), 0
		if constraint.HasStorage(name.Node, "StringAttr") {
			i = 1
		} else if !constraint.HasStorage(name.Node, "SymbolRefAttr") {
			p.Failf(pos, "expected a symbol or a string to bind to")
		}
		lists[i], lists[i+2] = append(lists[i], name), append(lists[i+2], parseDevice(p))
	})
	for i, list := range lists {
		args[i].Attr = p.Context().Array(list)
	}
}

func printBind(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	devices := slices.Concat(args[2].Attr.Elems(), args[3].Attr.Elems())
	for i, name := range slices.Concat(args[0].Attr.Elems(), args[1].Attr.Elems()) {
		p.Comma(i)
		p.Attr(name)
		printDevice(p, devices[i])
	}
}

// routine-gang = bare, where rest = ("dim" ":" attribute device),+
func parseRoutineGang(p *parser.Parser, _ *ir.State, args []text.Arg) {
	args[0].Attr = parseBare(p, func() {
		var dims []ir.Attribute
		args[2].Attr = parseEach(p, func() {
			p.Expect("dim")
			p.Expect(":")
			dims = append(dims, p.Attribute())
		})
		args[1].Attr = p.Context().Array(dims)
	})
}

func printRoutineGang(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	printBare(p, args[0].Attr, args[2].Attr, func() {
		printEach(p, args[2].Attr, func(i int) { p.Print("dim: ", args[1].Attr.Elems()[i]) })
	})
}

// level = ("(" devices ")")?
func parseLevel(p *parser.Parser, _ *ir.State, args []text.Arg) {
	args[0].Attr = parseBare(p, func() { p.FailMissing("expected only a list of device types") })
}

func printLevel(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	printBare(p, args[0].Attr, ir.Attribute{}, func() {})
}

func fitsRoutine(op ir.Operation) bool {
	length := func(name string) int { return len(op.Attr(name).Elems()) }
	// A clause is printed if one of its attributes is there, and must then have something to show.
	shows := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return length(name) > 0 }) || !slices.ContainsFunc(names, op.HasAttr)
	}
	for _, name := range [...]string{"bindIdName", "bindStrName", "gangDim"} {
		if length(name) != length(name+"DeviceType") {
			return false
		}
	}
	return shows("bindIdName", "bindStrName", "bindIdNameDeviceType", "bindStrNameDeviceType") &&
		shows("gang", "gangDim", "gangDimDeviceType") && shows("worker") && shows("vector") && shows("seq")
}
