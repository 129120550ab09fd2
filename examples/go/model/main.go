// Model is a small tool for a model in MLIR's bytecode or text. It reports the shape and range of
// each constant, removes products with 1, canonicalizes, and runs the function main on 1, 2, 3, ...
//
//	go run ./examples/go/model [-sandbox] examples/go/model/testdata/dense.mlirbc
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/compile"
	"github.com/mlirkit/mlirkit/bindings/dialects/arith"
	"github.com/mlirkit/mlirkit/bindings/dialects/funcs"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
	"github.com/mlirkit/mlirkit/bindings/passes"
	"github.com/mlirkit/mlirkit/bindings/rewrite"
	"github.com/mlirkit/mlirkit/bindings/sandbox"
)

func main() {
	log.SetFlags(0)
	inSandbox := flag.Bool("sandbox", false, "run the core as WebAssembly")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: model [-sandbox] FILE")
	}
	var engine mlir.Engine = native.New()
	if *inSandbox {
		engine = sandbox.New()
	}
	if err := process(context.Background(), engine, flag.Arg(0), os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func process(ctx context.Context, engine mlir.Engine, path string, out io.Writer) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	c := mlir.NewContext(ctx, engine)
	defer c.Close()
	module, err := c.Parse(path, string(data))
	if err != nil {
		return err
	}

	for op := range module.Walk() {
		if constant, ok := arith.AsConstantOp(op); ok {
			fmt.Fprintln(out, constant.Result(), constant.Result().Type().Shape(), rangeOf(constant.Value()))
		}
	}

	removed := 0
	timesOne := func(r rewrite.Rewriter, op mlir.Op) bool {
		for i, factor := range op.Operands() {
			if isOne(factor) {
				r.Replace(op, op.Operand(1-i))
				removed++
				return true
			}
		}
		return false
	}
	if err := rewrite.Walk(module, []rewrite.Pattern{{Op: "arith.mulf", Apply: timesOne}, {Op: "arith.muli", Apply: timesOne}}); err != nil {
		return err
	}
	fmt.Fprintln(out, "products with 1:", removed)

	pipeline, err := passes.Parse(c, "builtin.module(canonicalize)")
	if err != nil {
		return err
	}
	if err := pipeline.Run(ctx, module); err != nil {
		return err
	}
	entry, ok := funcs.AsFuncOp(module.Lookup("main"))
	if !ok {
		return errors.New("there is no function main")
	}
	fmt.Fprintln(out, mlir.Op(entry))
	return run(ctx, entry, out)
}

// rangeOf describes the least and the greatest number in a constant.
func rangeOf(a mlir.Attr) string {
	one, elem := a.SplatValue(), a.Type().Elem().Kind()
	switch {
	case one.Kind() == mlir.IntegerAttr:
		return fmt.Sprint("all ", one.BigInt())
	case one.Kind() == mlir.FloatAttr:
		return fmt.Sprint("all ", one.Float())
	case a.Kind() == mlir.DenseResourceAttr && a.Resource().Alignment == 0:
		return "elided"
	case a.Kind() == mlir.SparseAttr:
		return "sparse"
	case elem == mlir.FloatType:
		return span(a.Floats())
	case elem == mlir.IntegerType && !fitsInt64(a.Type().Elem()) && !slices.Contains(a.Type().Shape(), 0):
		elems, compare := a.Elems(), func(x, y mlir.Attr) int { return x.BigInt().Cmp(y.BigInt()) }
		return fmt.Sprint(slices.MinFunc(elems, compare).BigInt(), " to ", slices.MaxFunc(elems, compare).BigInt())
	case elem == mlir.IntegerType || elem == mlir.IndexType:
		return span(a.Ints())
	}
	return "unordered"
}

// fitsInt64 reports whether Ints, which gives the low 64 bits, is exact for an integer type.
func fitsInt64(t mlir.Type) bool {
	return t.Width() < 64 || t.Width() == 64 && t.Signedness() != mlir.Unsigned
}

func span[T int64 | float64](values []T) string {
	if len(values) == 0 {
		return "empty"
	}
	return fmt.Sprint(slices.Min(values), " to ", slices.Max(values))
}

func isOne(v mlir.Value) bool {
	constant, ok := arith.AsConstantOp(v.Op())
	if !ok {
		return false
	}
	one := constant.Value().SplatValue()
	return one.Kind() == mlir.FloatAttr && one == v.Context().FloatAttr(one.Type(), 1) ||
		one.Kind() == mlir.IntegerAttr && one.BigInt().String() == "1"
}

func run(ctx context.Context, entry funcs.FuncOp, out io.Writer) error {
	var arguments []any
	inputs, _ := entry.FunctionType().Signature()
	for _, t := range inputs {
		if !t.IsStatic() || t.Elem() != t.Context().F32() {
			return fmt.Errorf("cannot make an input of type %v", t)
		}
		count := int64(1)
		for _, size := range t.Shape() {
			count *= size
		}
		values := make([]float32, count)
		for i := range values {
			values[i] = float32(i + 1)
		}
		arguments = append(arguments, values)
	}
	f, err := compile.ToFunction(ctx, mlir.Op(entry), "", compile.Options{})
	if err != nil {
		return err
	}
	defer f.Close()
	results, err := f.Call(ctx, arguments...)
	for _, result := range results {
		if array, ok := result.(compile.Array); ok {
			result = array.Data
		}
		fmt.Fprintln(out, "result:", result)
	}
	return err
}
