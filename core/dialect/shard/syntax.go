package shard

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "shard.broadcast", "shard.gather", "shard.reduce", "shard.scatter":
		return withLists("root", "root_dynamic")
	case "shard.recv":
		return withLists("source", "source_dynamic")
	case "shard.send":
		return withLists("destination", "destination_dynamic")
	case "shard.shard_shape":
		return withLists("dims", "dims_dynamic", "device", "device_dynamic")
	case "shard.sharding":
		return withLists("static_halo_sizes", "dynamic_halo_sizes", "static_sharded_dims_offsets", "dynamic_sharded_dims_offsets")
	case "shard.update_halo":
		return withLists("static_halo_sizes", "halo_sizes")
	}
	return text.OpSyntax{}
}

// withLists takes pairs of an attribute and the operands for its dynamic entries.
// No verifier counts those, but the format can only spell them if they match.
func withLists(names ...string) text.OpSyntax {
	return text.OpSyntax{Fits: func(op ir.Operation) bool {
		for i := 0; i < len(names); i += 2 {
			if verify.CountDynamic(op.Attr(names[i]).Ints()) != op.Count(names[i+1]) {
				return false
			}
		}
		return true
	}}
}

func directive(name string) text.Directive {
	if name == "DimensionList" {
		return text.Directive{Arity: 1, Parse: parseShape, Print: printShape}
	}
	return text.Directive{}
}

// shape = "[" "]" | size ("x" size)*
func parseShape(p *parser.Parser, _ *ir.State, args []text.Arg) {
	const failure = "Failed parsing dimension list."
	var shape []int64
	if p.Accept("[") {
		p.Explain(func() { p.Expect("]") }, func() string { return failure })
	} else if p.Explain(func() { shape = p.Dimensions(true, false) }, func() string { return failure }); len(shape) == 0 {
		p.Failf(p.Pos(), failure+` Did you mean an empty list? It must be denoted by "[]".`)
	}
	args[0].Attr = p.Context().DenseI64Array(shape)
}

func printShape(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	p.Dimensions(args[0].Attr.Ints())
}

func resultNames(name string) text.ResultNamer {
	switch name {
	case "shard.get_sharding", "shard.grid", "shard.update_halo":
		return nil
	case "shard.neighbors_linear_indices":
		return func(names *printer.Namer, op ir.Operation) {
			names.Set(op.Result(0), "down_linear_idx")
			names.Set(op.Result(1), "up_linear_idx")
		}
	case "shard.process_linear_index", "shard.process_multi_index":
		return text.Named("proc_linear_idx")
	case "shard.shard":
		return text.Named("sharding_annotated")
	}
	return text.Named(strings.TrimPrefix(name, "shard."))
}
