package mlir_test

import (
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/mlir"
)

// A rebuilder makes types and attributes again from what their accessors give, and expects the same.
// It prints and parses nothing.
type rebuilder struct {
	*testing.T
	*mlir.Context
	path  string
	seen  map[any]bool
	kinds map[mlir.Kind]int
}

func each[T any](items []T, f func(T) T) []T {
	for i := range items {
		items[i] = f(items[i])
	}
	return items
}

func (r *rebuilder) typ(t mlir.Type) mlir.Type {
	if !t.IsNil() && !r.seen[t] {
		r.seen[t] = true
		r.kinds[t.Kind()]++
		if made := r.makeType(t); made != t && r.Err() == nil {
			r.Errorf("%s: %v is rebuilt as %v", r.path, t, made)
		}
	}
	return t
}

func (r *rebuilder) attr(a mlir.Attr) mlir.Attr {
	if !a.IsNil() && !r.seen[a] {
		r.seen[a] = true
		r.kinds[a.Kind()]++
		if made := r.makeAttr(a); made != a && r.Err() == nil {
			r.Errorf("%s: %v is rebuilt as %v", r.path, a, made)
		}
	}
	return a
}

func (r *rebuilder) makeType(t mlir.Type) mlir.Type {
	elem := r.typ(t.Elem())
	switch t.Kind() {
	case mlir.IntegerType:
		return r.IntegerWith(t.Width(), t.Signedness())
	case mlir.IndexType:
		return r.Index()
	case mlir.FloatType:
		return r.Float(t.FloatFormat())
	case mlir.NoneType:
		return r.None()
	case mlir.FunctionType:
		inputs, results := t.Signature()
		return r.Function(each(inputs, r.typ), each(results, r.typ)...)
	case mlir.ComplexType:
		return r.Complex(elem)
	case mlir.TupleType:
		return r.Tuple(each(t.Elems(), r.typ)...)
	case mlir.VectorType:
		return r.ScalableVector(elem, t.Shape(), t.Scalable())
	case mlir.RankedTensorType:
		return r.TensorWith(elem, r.attr(t.Encoding()), t.Shape()...)
	case mlir.UnrankedTensorType:
		return r.UnrankedTensor(elem)
	case mlir.MemRefType:
		return r.MemRefWith(elem, r.attr(t.LayoutAttr()), r.attr(t.MemorySpace()), t.Shape()...)
	case mlir.UnrankedMemRefType:
		return r.UnrankedMemRef(elem, r.attr(t.MemorySpace()))
	case mlir.OpaqueType:
		return r.OpaqueType(t.Opaque())
	}
	_, params := t.Definition() // the dialects' packages rebuild these
	each(params, r.attr)
	return t
}

func (r *rebuilder) makeAttr(a mlir.Attr) mlir.Attr {
	t := r.typ(a.Type())
	switch a.Kind() {
	case mlir.UnitAttr:
		return r.UnitAttr()
	case mlir.IntegerAttr:
		return r.BigIntAttr(t, a.BigInt())
	case mlir.FloatAttr:
		return r.FloatBitsAttr(t, a.FloatBits())
	case mlir.StringAttr:
		if t.IsNil() {
			return r.StringAttr(a.Text())
		}
		return r.TypedStringAttr(t, a.Text())
	case mlir.TypeAttr:
		return r.TypeAttr(t)
	case mlir.ArrayAttr:
		return r.ArrayAttr(each(a.Elems(), r.attr)...)
	case mlir.DictionaryAttr:
		for _, value := range a.Entries() {
			r.attr(value)
		}
		return r.DictionaryAttr(maps.Collect(a.Entries()))
	case mlir.SymbolRefAttr:
		return r.SymbolRefAttr(a.Strings()[0], a.Strings()[1:]...)
	case mlir.AffineMapAttr:
		dims, symbols := a.AffineMap().Inputs()
		return r.AffineMap(dims, symbols, each(a.AffineMap().Results(), r.expr)...).Attr
	case mlir.IntegerSetAttr:
		dims, symbols := a.IntegerSet().Inputs()
		all := a.IntegerSet().Constraints()
		for i := range all {
			all[i].Expr = r.expr(all[i].Expr)
		}
		return r.IntegerSet(dims, symbols, all[0], all[1:]...).Attr
	case mlir.StridedLayoutAttr:
		return r.StridedLayoutAttr(a.StridedLayout())
	case mlir.DenseArrayAttr:
		return r.DenseArrayBytes(t, a.Bytes())
	case mlir.DenseElementsAttr, mlir.DenseStringsAttr:
		return r.makeDense(a, t)
	case mlir.DenseResourceAttr:
		return r.makeResource(a, t)
	case mlir.SparseAttr:
		indices, values := a.Sparse()
		return r.SparseAttr(t, r.attr(indices), r.attr(values))
	case mlir.DistinctAttr:
		if made := r.DistinctAttr(r.attr(a.Referenced())); made.Referenced() != a.Referenced() || made == r.DistinctAttr(a.Referenced()) {
			return made
		}
		return a
	case mlir.OpaqueAttr:
		dialect, body := a.Opaque()
		return r.OpaqueAttr(t, dialect, body)
	case mlir.UnknownLoc:
		return r.UnknownLoc()
	case mlir.FileLoc:
		return r.FileRangeLoc(a.FileRange())
	case mlir.NameLoc:
		name, child := a.NameLoc()
		return r.NameLoc(name, r.attr(child))
	case mlir.CallSiteLoc:
		callee, caller := a.CallSiteLoc()
		return r.CallSiteLoc(r.attr(callee), r.attr(caller))
	case mlir.FusedLoc:
		metadata, parts := a.FusedLoc()
		return r.FusedLoc(r.attr(metadata), each(parts, r.attr)...)
	}
	_, params := a.Definition()
	each(params, r.attr)
	return a
}

func (r *rebuilder) makeDense(a mlir.Attr, t mlir.Type) mlir.Attr {
	switch {
	case !a.SplatValue().IsNil():
		return r.Splat(t, r.attr(a.SplatValue()))
	case a.Kind() == mlir.DenseStringsAttr && !a.IsSplat():
		return r.DenseStrings(t, a.Strings()...)
	}
	return r.DenseBytes(t, a.Bytes())
}

// makeResource makes a copy, which has another key, and then shares the original.
func (r *rebuilder) makeResource(a mlir.Attr, t mlir.Type) mlir.Attr {
	data := func(a mlir.Attr) []byte {
		if a.Resource().Alignment == 0 {
			return nil
		}
		return a.Bytes()
	}
	made := r.DenseResourceAttr(t, a.Resource(), data(a))
	if !strings.HasPrefix(made.Resource().Key, a.Resource().Key+"_") || made.Resource().Alignment != a.Resource().Alignment ||
		string(data(made)) != string(data(a)) {
		return made
	}
	return r.SharedResourceAttr(t, a)
}

func (r *rebuilder) expr(e mlir.AffineExpr) mlir.AffineExpr {
	r.kinds[e.Kind()]++
	switch e.Kind() {
	case mlir.AffineConstant:
		return r.AffineConstant(e.Int())
	case mlir.AffineDim:
		return r.AffineDim(e.Position())
	case mlir.AffineSymbol:
		return r.AffineSymbol(e.Position())
	}
	lhs, rhs := e.Operands()
	return map[mlir.Kind]func(lhs, rhs mlir.AffineExpr) mlir.AffineExpr{
		mlir.AffineAdd: mlir.AffineExpr.Add, mlir.AffineMul: mlir.AffineExpr.Mul, mlir.AffineMod: mlir.AffineExpr.Mod,
		mlir.AffineFloorDiv: mlir.AffineExpr.FloorDiv, mlir.AffineCeilDiv: mlir.AffineExpr.CeilDiv,
	}[e.Kind()](r.expr(lhs), r.expr(rhs))
}

func (r *rebuilder) module(module mlir.Op) {
	for op := range module.Walk() {
		r.attr(op.Location())
		for _, a := range op.Attrs() {
			r.attr(a)
		}
		values := op.Results()
		for _, region := range op.Regions() {
			for _, b := range region.Blocks() {
				values = append(values, b.Args()...)
			}
		}
		for _, v := range values {
			r.typ(v.Type())
			r.attr(v.Location())
		}
	}
}

// TestRebuildingFromAccessors goes through every module of the project's test files that parses.
func TestRebuildingFromAccessors(t *testing.T) {
	var paths []string
	for _, folder := range []string{"bindings", "core", "python/tests", "wasm"} {
		if err := filepath.WalkDir("../../"+folder, func(path string, _ fs.DirEntry, err error) error {
			if filepath.Ext(path) == ".mlir" {
				paths = append(paths, path)
			}
			return err
		}); err != nil {
			t.Fatal(err)
		}
	}
	separator, inRelease := regexp.MustCompile(`(?m)^// (-----|===== .*)$`), regexp.MustCompile(`llvm(12|23)`)
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		kinds, modules, total := map[mlir.Kind]int{}, 0, 0
		for _, path := range paths {
			release := 22
			if match := inRelease.FindStringSubmatch(path); match != nil {
				release, _ = strconv.Atoi(match[1])
			}
			c := mlir.NewContext(t.Context(), engine, mlir.WithLLVM(release), mlir.WithUnregisteredDialects())
			r := rebuilder{t, c, path, map[any]bool{}, kinds}
			for _, source := range separator.Split(readFile(t, path), -1) {
				if module, err := c.Parse(path, source); err == nil {
					r.module(module)
					modules++
				}
			}
			if total += len(r.seen); c.Err() != nil {
				t.Errorf("%s: %v", path, c.Err())
			}
			c.Close()
		}
		for kind := mlir.IntegerType; kind <= mlir.AffineSymbol; kind++ {
			if kinds[kind] == 0 {
				t.Errorf("no file has a %v", kind)
			}
		}
		t.Logf("%d types, attributes and locations of %d modules in %d files", total, modules, len(paths))
	})
}
