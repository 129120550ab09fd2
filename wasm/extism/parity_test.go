//go:build !wasip1

package main_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/compile"
	"github.com/mlirkit/mlirkit/internal/parity"
)

type fields = map[string]any

// A reply holds the fields of any.
type reply struct {
	Op, Block                         int
	Ops, Operands, Results, Arguments []int
	Name, Text, Loc                   string
	Types                             []string
	Attributes                        map[string]string
	Uses                              []struct{ Op, Index int }
	Bytecode, Wasm                    []byte
}

func (p twins) ask(export string, args fields) (r reply) {
	p.Helper()
	if err := json.Unmarshal(p.expect("", export, string(must(json.Marshal(args)))), &r); err != nil {
		p.Fatal(err)
	}
	return r
}

func (p twins) source() int {
	return p.ask("parse_module", fields{"text": parity.Text("source"), "file": "source"}).Op
}

func (p twins) scale(module int) int {
	return p.ask("lookup_symbol", fields{"op": module, "symbol": "@scale"}).Op
}

func (p twins) print(op int) string { return p.ask("print", fields{"op": op}).Text }

func checkParity(p twins) {
	scenarios := map[string]func(*testing.T) string{}
	for name, scenario := range map[string]func(twins) string{
		"build": func(p twins) string {
			const pair = "tensor<2xf32>"
			module := p.ask("new_module", fields{})
			f := p.ask("func_func", fields{"sym_name": "scale", "function_type": "(" + pair + ") -> " + pair, "ip": module.Block})
			body := p.ask("add_block", fields{"op": f.Op, "types": []string{pair}})
			w := p.ask("arith_constant", fields{"value": "dense<[1.5, -2.0]> : " + pair, "ip": body.Block})
			y := p.ask("arith_mulf", fields{"lhs": body.Arguments[0], "rhs": w.Results[0], "ip": body.Block})
			p.ask("func_return", fields{"operands_": y.Results, "ip": body.Block})
			return p.print(module.Op)
		},
		"inspect": func(p twins) string {
			var report strings.Builder
			for _, op := range p.ask("walk", fields{"op": p.scale(p.source()), "name": "arith.constant"}).Ops {
				seen := p.ask("inspect", fields{"op": op})
				for _, use := range p.ask("uses", fields{"value": seen.Results[0]}).Uses {
					user := p.ask("inspect", fields{"op": use.Op})
					fmt.Fprintln(&report, seen.Name, seen.Types[0], seen.Attributes["value"], seen.Loc, "used by", user.Name, use.Index)
				}
			}
			return report.String()
		},
		"edit": func(p twins) string {
			module := p.source()
			for _, op := range p.ask("walk", fields{"op": module, "name": "arith.mulf"}).Ops {
				mul := p.ask("inspect", fields{"op": op})
				factor := p.ask("definition", fields{"value": mul.Operands[1]}).Op
				if strings.HasPrefix(p.ask("inspect", fields{"op": factor}).Attributes["value"], "dense<1.000000e+00>") {
					p.ask("replace_uses", fields{"value": mul.Results[0], "with": mul.Operands[0]})
					p.ask("erase", fields{"op": op})
					p.ask("erase", fields{"op": factor})
				}
			}
			return p.print(module)
		},
		"passes": func(p twins) string {
			module := p.source()
			p.ask("run_passes", fields{"op": module, "pipeline": "builtin.module(canonicalize)"})
			return p.print(module)
		},
		"bytecode": func(p twins) string {
			data := p.ask("write_bytecode", fields{"op": p.source()}).Bytecode
			return p.print(p.ask("parse_module", fields{"bytecode": data}).Op)
		},
		"own dialects": func(p twins) string {
			p.ask("load_schema", fields{"text": parity.Text("schema")})
			module := p.ask("new_module", fields{})
			p.ask("build", fields{"name": "parity.token", "args": fields{"output": "i8", "ip": module.Block}})
			return p.print(module.Op)
		},
		"run": func(p twins) string {
			f := must(compile.Load(p.Context(), p.ask("compile", fields{"op": p.scale(p.source())}).Wasm, compile.Options{}))
			defer f.Close()
			y := must(f.Call(p.Context(), []float32{2, 4}))[0].(compile.Array).Data.([]float32)
			return fmt.Sprintln(y[0], y[1])
		},
		"simulate": func(p twins) string {
			module := p.ask("parse_module", fields{"text": parity.Text("kernel"), "file": "source"}).Op
			kernel := p.ask("lookup_symbol", fields{"op": module, "symbol": "@kernels::@total"}).Op
			f := must(compile.Load(p.Context(), p.ask("compile", fields{"op": kernel, "subgroup_size": 16}).Wasm, compile.Options{}))
			defer f.Close()
			x := []float32{1, 2, 4}
			if err := f.Launch(p.Context(), compile.Launch{Block: []int{3}}, x); err != nil {
				p.Fatal(err)
			}
			return fmt.Sprintln(x[0], x[1], x[2]) + fmt.Sprintln(f.Launch(p.Context(), compile.Launch{Grid: []int{2}, Block: []int{3}}, x))
		},
	} {
		scenarios[name] = func(t *testing.T) string { return scenario(twins{t, p.hosted, p.native}) }
	}
	parity.Check(p.T, "../../docs/hosts.md", "Extism", scenarios)
}
