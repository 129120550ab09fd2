package gogen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release"
	mlirtext "github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// exampleTypes are tried in turn, for all operands and results of an operation.
var exampleTypes = []string{"f32", "i32", "index", "tensor<4xf32>", "memref<4xf32>", "vector<4xf32>", "complex<f32>"}

// exampleFile shows the first operation that is valid when all its values are of
// one type. Failing that, it shows a view.
func (p *pkg) exampleFile() *file {
	f := p.newFile(p.name + "_test")
	f.imports["context"], f.imports["fmt"] = "context", "fmt"
	f.imports["native"], f.imports[p.name] = module+"bindings/native", p.path()
	options := ""
	if p.release != release.Default {
		options = fmt.Sprintf(", mlir.WithLLVM(%d)", p.release)
	}
	code, output := p.builderExample()
	if code == "" {
		code, output = p.viewExample()
	} else if strings.Contains(code, "b.Create") {
		options += ", mlir.WithUnregisteredDialects()"
	}
	f.line("\nfunc Example() {\nc := mlir.NewContext(context.Background(), native.New()%s)\ndefer c.Close()\n", options)
	f.line("%s\n\t// Output:\n\t// %s\n}", code, strings.ReplaceAll(strings.TrimSpace(output), "\n", "\n\t// "))
	return f
}

func (p *pkg) viewExample() (code, output string) {
	if all := slices.Concat(p.defs, p.ops); len(all) > 0 {
		e := all[0]
		x := map[string]string{"mlir.Type": "c.F32()", "mlir.Attr": "c.UnitAttr()", "mlir.Op": "module"}[e.base]
		if x == "module" {
			code = "module, _ := c.NewModule()\n"
		}
		return fmt.Sprintf("%s_, ok := %s.%s(%s)\nfmt.Println(ok)", code, p.name, e.as, x), fmt.Sprint(e.name == "builtin.module")
	}
	return "fmt.Println(c.Err())", "<nil>"
}

func (p *pkg) builderExample() (code, output string) {
	c := core.NewContextOf(p.release)
	c.AllowUnregistered = true
	for _, count := range []int{2, 1, 3, 0} {
		for _, e := range p.ops {
			if len(e.positional()) != count || slices.ContainsFunc(e.positional(), func(t *part) bool {
				return t.goType != "mlir.Value" && (t.goType != "mlir.Type" || t.role != build.RoleResult)
			}) {
				continue
			}
			for _, typ := range exampleTypes {
				if code, output = p.tryExample(c, e, typ); code != "" {
					return code, output
				}
			}
		}
	}
	return "", ""
}

// tryExample returns no code unless the core accepts and prints the operation.
func (p *pkg) tryExample(c *ir.Context, e *entity, typ string) (code, output string) {
	// Dialects that are still being written must not stop the generator.
	defer func() {
		if recover() != nil {
			code = ""
		}
	}()
	module, t := c.NewModule(ir.Location{}), c.TypeLiteral(typ)
	body := module.Region(0).Entry()
	code = "module, b := c.NewModule()\n"
	var x ir.Value
	var args []build.Arg
	call := []string{"b"}
	for _, part := range e.positional() {
		if part.role == build.RoleResult {
			args, call = append(args, build.Arg{Name: part.python, Value: t}), append(call, fmt.Sprintf("c.Type(%q)", typ))
			continue
		}
		if x.IsNil() {
			source := c.Create(&ir.State{Def: c.OpDef("example.input"), Types: []ir.Type{t}})
			body.Insert(source, ir.Operation{})
			x = source.Result(0)
			code += fmt.Sprintf("x := b.Create(\"example.input\", mlir.State{Results: []mlir.Type{c.Type(%q)}}).Result(0)\n", typ)
		}
		args, call = append(args, build.Arg{Name: part.python, Value: x}), append(call, "x")
	}
	op, err := build.ByName(c, e.name, args, ir.Location{})
	if err != nil || op.NumRegions() > 0 {
		return "", ""
	}
	body.Insert(op, ir.Operation{})
	printed, err := mlirtext.Append(nil, module, mlirtext.PrintOptions{})
	if err != nil || verify.Operation(module) != nil || strings.Contains(string(printed), " \n") {
		return "", ""
	}
	return fmt.Sprintf("%s%s.%s(%s)\nfmt.Print(module)", code, p.name, e.function, strings.Join(call, ", ")), string(printed)
}
