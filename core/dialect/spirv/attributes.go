package spirv

import (
	"math"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Each of these names both a class, and the discardable attribute that is of that class.
const (
	decoration    = "spirv.decoration"
	entryPointABI = "spirv.entry_point_abi"
	targetEnv     = "spirv.target_env"
	variableABI   = "spirv.interface_var_abi"
)

func refuseUnknownAttr(p *parser.Parser, selfType ir.Type) ir.Attribute {
	switch {
	case !selfType.IsNil():
		p.Failf(p.Pos(), "unexpected type")
	case p.AtKeyword() && p.Context().AttrDef("spirv."+p.Token()) == nil:
		p.Failf(p.Pos(), "unknown SPIR-V attribute kind: %s", p.Token())
	}
	return ir.Attribute{}
}

// vce = version "," "[" capability-list? "]" "," "[" extension-list? "]"
func parseTriple(p *parser.Parser, def *schema.Def) []ir.Node {
	list := func(param, unknown string) ir.Node {
		var cases []ir.Attribute
		p.Expect(",")
		p.List(parser.Square, func() { cases = append(cases, parseCase(p, enumOf(def, param), unknown).AsAttr()) })
		return p.Context().Array(cases).Node
	}
	return []ir.Node{
		parseCase(p, enumOf(def, "version"), "unknown version: %s"),
		list("capabilities", "unknown capability: %s"),
		list("extensions", "unknown extension: %s"),
	}
}

func printTriple(p *printer.Printer, n ir.Node) {
	p.Text(caseOf(n, "version"))
	for _, param := range []string{"capabilities", "extensions"} {
		p.Text(", [")
		for i, item := range n.AttrParam(param).Elems() {
			word, _ := enumOf(n.Def(), param).Format(item.Uint())
			p.Comma(i)
			p.Text(word)
		}
		p.Byte(']')
	}
}

// target_env = vce "," ("api" "=" keyword ",")? (vendor (":" device-type (":" integer)?)? ",")? resource-limits
func parseTargetEnv(p *parser.Parser, def *schema.Def) []ir.Node {
	var api, vendor, device, id ir.Node
	triple := text.ParseAttrOf(p, "spirv.vce", ir.Type{})
	if p.Expect(","); p.Accept("api") {
		p.Expect("=")
		api = parseCase(p, enumOf(def, "clientAPI"), "unknown client API: %s")
		p.Expect(",")
	}
	if p.AtKeyword() {
		if vendor = parseCase(p, enumOf(def, "vendorID"), "unknown vendor: %s"); p.Accept(":") {
			if device = parseCase(p, enumOf(def, "deviceType"), "unknown device type: %s"); p.Accept(":") {
				id = p.Context().I64(p.Int(32, true)).Node
			}
		}
		p.Expect(",")
	}
	return []ir.Node{triple.Node, text.ParseAttrOf(p, "spirv.resource_limits", ir.Type{}).Node, api, vendor, device, id}
}

func printTargetEnv(p *printer.Printer, n ir.Node) {
	p.Node(n.Param("triple"))
	if api := caseOf(n, "clientAPI"); api != "Unknown" {
		p.Print(", api=", api)
	}
	const unknownID = math.MaxInt32
	vendor, device, id := caseOf(n, "vendorID"), caseOf(n, "deviceType"), n.AttrParam("deviceID").Int()
	switch {
	case id != unknownID:
		p.Print(", ", vendor, ':', device, ':', id)
	case device != "Unknown":
		p.Print(", ", vendor, ':', device)
	case vendor != "Unknown":
		p.Print(", ", vendor)
	}
	p.Print(", ", n.Param("limits"))
}

// interface_var_abi = "(" integer "," integer ")" ("," storage-class)?
func parseVariableABI(p *parser.Parser, def *schema.Def) []ir.Node {
	number := func(before, what string) ir.Node {
		p.Expect(before)
		value, ok := p.OptionalInt(32, true)
		if !ok {
			p.Failf(p.Pos(), "missing %s", what)
		}
		return p.Context().I64(value).Node
	}
	params := []ir.Node{number("(", "descriptor set"), number(",", "binding")}
	if p.Expect(")"); p.Accept(",") {
		params = append(params, parseCase(p, enumOf(def, "storageClass"), unknownStorageClass))
	}
	return params
}

func printVariableABI(p *printer.Printer, n ir.Node) {
	p.Print('(', n.AttrParam("descriptorSet").Int(), ", ", n.AttrParam("binding").Int(), ')')
	if !n.Param("storageClass").IsNil() {
		p.Print(", ", caseOf(n, "storageClass"))
	}
}

func attrCheck(string) verify.AttrCheck { return verifyOpAttr }

func verifyOpAttr(op ir.Operation, attr ir.NamedAttr) error {
	switch name := attr.Name(); {
	case name != entryPointABI && name != targetEnv:
		return op.PlainErrorf("found unsupported '%s' attribute on operation", name)
	case attr.Value.Is(name):
		return nil
	case name == entryPointABI:
		return op.PlainErrorf("'%s' attribute must be an entry point ABI attribute", name)
	default:
		return op.PlainErrorf("'%s' must be a spirv::TargetEnvAttr", name)
	}
}

func argAttrCheck(string) verify.ParamAttrCheck {
	return func(function ir.Operation, i int, attr ir.NamedAttr) error {
		inputs, _ := verify.FunctionType(function)
		return checkParamAttr(function, inputs[i], attr)
	}
}

func resultAttrCheck(string) verify.ParamAttrCheck {
	return func(function ir.Operation, i int, attr ir.NamedAttr) error {
		if function.Name() != graphOp {
			return function.PlainErrorf("cannot attach SPIR-V attributes to region result which is not part of a spirv::GraphARMOp type")
		}
		_, results := verify.FunctionType(function)
		return checkParamAttr(function, results[i], attr)
	}
}

// checkParamAttr checks an attribute of an argument or a result of type t.
func checkParamAttr(function ir.Operation, t ir.Type, attr ir.NamedAttr) error {
	switch name := attr.Name(); {
	case name != decoration && name != variableABI:
		return ir.Errorf(function.Loc(), "found unsupported '%s' attribute on region argument", name)
	case !attr.Value.Is(name):
		return ir.Errorf(function.Loc(), "'%s' must be a spirv::%s", name, function.Context().AttrDef(name).Class)
	case !attr.Value.Param("storageClass").IsNil() && !t.IsScalar():
		return ir.Errorf(function.Loc(), "'%s' attribute cannot specify storage class when attaching to a non-scalar value", name)
	}
	return nil
}
