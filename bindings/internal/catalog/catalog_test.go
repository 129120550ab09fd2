package catalog

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/bindings/internal/enginetest"
	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/schema"
)

// entriesOf returns the entries that serve a release, by name.
func entriesOf(r release.Release, all []Entry, key func(Entry) string) map[string]Entry {
	found := map[string]Entry{}
	for _, e := range all {
		dialect, _, _ := strings.Cut(e.Name, ".")
		// A release may have hooks of its own for a schema that it shares.
		if d := r.Dialect(dialect); d != nil && d.Dialect == release.Release(e.Release).Dialect(dialect).Dialect {
			found[key(e)] = e
		}
	}
	return found
}

func opKey(e Entry) string  { return e.Name }
func defKey(e Entry) string { return reflect.TypeOf(e.Build).Out(0).Name() + " " + e.Name }

func TestEverythingIsListed(t *testing.T) {
	for _, r := range release.All {
		var want []string
		for _, d := range r.Dialects() {
			want = append(want, d.OpNames()...)
			for _, name := range d.TypeNames() {
				want = append(want, "Type "+name)
			}
			for _, name := range d.AttrNames() {
				want = append(want, "Attr "+name)
			}
		}
		got := entriesOf(r, Ops, opKey)
		maps.Copy(got, entriesOf(r, Defs, defKey))
		if slices.Sort(want); !slices.Equal(slices.Sorted(maps.Keys(got)), want) {
			t.Errorf("LLVM %d has %d definitions, and the packages %d", r, len(want), len(got))
		}
	}
}

// TestRebuilding reads each operation, type and attribute of the dialects' test
// files through its accessors, passes that to its builder, and expects the same again.
func TestRebuilding(t *testing.T) {
	enginetest.Run(t, func(t *testing.T, engine mlir.Engine) {
		for _, r := range release.All {
			pattern := fmt.Sprintf("../../../core/release/llvm%d/*/testdata/*.mlir", r)
			if r == release.Default {
				pattern = "../../../core/dialect/*/testdata/*.mlir"
			}
			k := checker{t, r, entriesOf(r, Ops, opKey), entriesOf(r, Defs, defKey), map[string]int{}, nil}
			paths, _ := filepath.Glob(pattern)
			for _, path := range paths {
				if name := filepath.Base(path); !strings.HasPrefix(name, "invalid") && !strings.HasPrefix(name, "differs") {
					k.checkFile(engine, path)
				}
			}
			if len(k.rebuilt) == 0 {
				t.Errorf("%s has no operations", pattern)
			}
			k.callTheRest(engine)
		}
	})
}

type checker struct {
	*testing.T
	release   release.Release
	ops, defs map[string]Entry
	rebuilt   map[string]int
	seen      map[host.Ref]bool
}

func (k *checker) open(engine mlir.Engine) *mlir.Context {
	return mlir.NewContext(k.Context(), engine, mlir.WithLLVM(int(k.release)), mlir.WithUnregisteredDialects())
}

func (k *checker) checkFile(engine mlir.Engine, path string) {
	text, err := os.ReadFile(path)
	if err != nil {
		k.Fatal(err)
	}
	c := k.open(engine)
	defer c.Close()
	k.seen = map[host.Ref]bool{}
	for source := range strings.SplitSeq(string(text), "// -----") {
		module, err := c.Parse(path, source)
		if err != nil {
			k.Errorf("%s: %v", path, err)
			return
		}
		for _, op := range slices.Collect(module.Walk())[1:] {
			if e, ok := k.ops[op.Name()]; ok {
				k.checkOp(e, op)
			}
			for _, a := range op.Attrs() {
				k.checkNode(host.Ref(a))
			}
			for _, v := range op.Results() {
				k.checkNode(host.Ref(v.Type()))
			}
		}
	}
	if err := c.Err(); err != nil {
		k.Errorf("%s: %v", path, err)
	}
}

// callTheRest calls the builders that no file has a case for with zeros, which must
// give IR or an error about an argument.
func (k *checker) callTheRest(engine mlir.Engine) {
	called, c := 0, k.open(engine)
	defer func() { c.Close() }()
	for _, entries := range []map[string]Entry{k.ops, k.defs} {
		for key, e := range entries {
			if k.rebuilt[key] > 0 || e.Release != int(k.release) {
				continue
			}
			if c.Err() != nil {
				c.Close()
				c = k.open(engine)
			}
			_, b := c.NewModule()
			f := reflect.ValueOf(e.Build)
			args := []reflect.Value{reflect.ValueOf(c)}
			if f.Type().In(0) == reflect.TypeOf(b) {
				args[0] = reflect.ValueOf(b)
			}
			for len(args) < f.Type().NumIn() && (!f.Type().IsVariadic() || len(args) < f.Type().NumIn()-1) {
				args = append(args, reflect.Zero(f.Type().In(len(args))))
			}
			if f.Call(args); c.Err() != nil && strings.Contains(c.Err().Error(), "internal error") {
				k.Errorf("%s: %v", key, c.Err())
			}
			called++
		}
	}
	k.Logf("LLVM %d: %d rebuilt, %d called with zeros", k.release, len(k.rebuilt), called)
}

// rebuild calls e's builder with what the accessors give for original.
func (k *checker) rebuild(e Entry, first, original any) []reflect.Value {
	as := reflect.ValueOf(e.As).Call([]reflect.Value{reflect.ValueOf(original)})
	if !as[1].Bool() {
		k.Fatalf("%s: no view of %v", e.Name, original)
	}
	view, f := as[0], reflect.ValueOf(e.Build)
	args := []reflect.Value{reflect.ValueOf(first)}
	for _, accessor := range strings.Fields(e.Params) {
		args = append(args, argument(view.MethodByName(accessor).Call(nil)[0], f.Type().In(len(args))))
	}
	switch {
	case !f.Type().IsVariadic():
		return f.Call(args)
	case len(args) == f.Type().NumIn():
		return f.CallSlice(args)
	}
	options := reflect.New(f.Type().In(len(args)).Elem()).Elem()
	for field, value := range options.Fields() {
		given := view.MethodByName(field.Name).Call(nil)[0]
		if op, isOp := original.(mlir.Op); isOp && field.Type == reflect.TypeFor[[]mlir.Type]() && given.Type() == reflect.TypeFor[mlir.Value]() {
			given = reflect.ValueOf(op.Results())
		}
		if field.Type.Kind() != reflect.Pointer || !given.IsZero() || isPresent(original, field.Name) {
			value.Set(argument(given, field.Type))
		}
	}
	return f.Call(append(args, options))
}

// isPresent reports whether the attribute or parameter behind an accessor is there.
func isPresent(original any, accessor string) bool {
	matches := func(name string) bool { return strings.EqualFold(strings.ReplaceAll(name, "_", ""), accessor) }
	var r host.Ref
	switch original := original.(type) {
	case mlir.Op:
		return slices.ContainsFunc(slices.Collect(maps.Keys(maps.Collect(original.Attrs()))), matches)
	case mlir.Type:
		r = host.Ref(original)
	case mlir.Attr:
		r = host.Ref(original)
	}
	parts := r.Context().Describe(r.ID())
	namespace, _, _ := strings.Cut(parts.Def, ".")
	d := release.Release(r.Context().Release()).Dialect(namespace)
	def := d.Attr(parts.Def)
	if mlir.Kind(parts.Kind) == mlir.DialectType {
		def = d.Type(parts.Def)
	}
	return parts.Refs[slices.IndexFunc(def.Params, func(p schema.Param) bool { return matches(p.Name) })] != 0
}

// argument turns what an accessor gives into what a builder takes.
func argument(given reflect.Value, want reflect.Type) reflect.Value {
	if given.Type() == want {
		return given
	}
	switch given := given.Interface().(type) {
	case mlir.Value:
		if given.IsNil() {
			return reflect.Zero(want)
		}
		return reflect.ValueOf(given.Type())
	case mlir.Region:
		if given.Entry().IsNil() {
			return reflect.Zero(want)
		}
		return reflect.ValueOf(mlir.Body(func(mlir.Builder, []mlir.Value) {}))
	}
	if want.Kind() == reflect.Pointer {
		pointer := reflect.New(want.Elem())
		pointer.Elem().Set(given)
		return pointer
	}
	list := reflect.MakeSlice(want, 0, 0)
	for _, item := range given.Seq2() {
		list = reflect.Append(list, argument(item, want.Elem()))
	}
	return list
}

func typesOf(values []mlir.Value) (types []mlir.Type) {
	for _, v := range values {
		types = append(types, v.Type())
	}
	return types
}

// ownArguments has the operations whose blocks may have other arguments than their
// builders give.
var ownArguments = []string{
	"gpu.warp_execute_on_lane_0", "omp.declare_mapper", "omp.declare_reduction", "omp.private", "omp.section", "shape.reduce",
	"transform.smt.constrain_params", "transform.test_transform_unrestricted_op_no_interface",
}

// topLevel has the operations whose arguments are the user's choice only if they have no operands.
var topLevel = []string{"transform.alternatives", "transform.sequence", "transform.with_pdl_patterns"}

// wantedArguments returns the types that op's builder must give to a block like entry, if any are due.
func wantedArguments(op mlir.Op, entry mlir.Block) (types []mlir.Type, due bool) {
	switch name := op.Name(); {
	case entry.IsNil(), slices.Contains(ownArguments, name), slices.Contains(topLevel, name) && len(op.Operands()) == 0:
		return nil, false
	case name == "tosa.cond_if": // a branch may state any shape that is compatible with its input's
		return typesOf(op.Operands()[1:]), true
	}
	return typesOf(entry.Args()), true
}

func (k *checker) checkOp(e Entry, op mlir.Op) {
	const enough = 25
	if k.rebuilt[e.Name]++; k.rebuilt[e.Name] > enough {
		return
	}
	c := op.Context()
	scratch, b := c.NewModule()
	defer scratch.Erase()
	k.rebuild(e, b, op)
	made := b.Block().Last()
	if c.Err() != nil {
		return
	}
	if made.Name() != e.Name || !slices.Equal(made.Operands(), op.Operands()) || !slices.Equal(made.Successors(), op.Successors()) ||
		!slices.Equal(typesOf(made.Results()), typesOf(op.Results())) || len(made.Regions()) != len(op.Regions()) {
		k.Errorf("%v\nis rebuilt as\n%v", op, made)
		return
	}
	for i, region := range op.Regions() {
		if want, due := wantedArguments(op, region.Entry()); due {
			if got := typesOf(made.Region(i).Entry().Args()); !slices.Equal(got, want) {
				k.Errorf("%v\nis rebuilt with the arguments %v in region %d", op, got, i)
			}
		}
	}
	dialect, _, _ := strings.Cut(e.Name, ".")
	for _, a := range k.release.Dialect(dialect).Op(e.Name).Attrs {
		got, want := made.Attr(a.Name), op.Attr(a.Name)
		isDefault := got.IsNil() || want.IsNil()
		isDefault = isDefault && a.Default != "" && slices.Contains([]mlir.Attr{got, want}, c.Attr(a.Default))
		// Strides may be spelled as a vector, and an empty string is left out.
		isSame := want.Kind() == mlir.DenseElementsAttr && want.Type().Kind() == mlir.VectorType &&
			want.Type().Elem().Kind() == mlir.IntegerType && slices.Equal(got.Ints(), want.Ints())
		if got != want && !isDefault && !isSame && want != c.StringAttr("") {
			k.Errorf("%s: %s is %v, not %v", e.Name, a.Name, got, want)
		}
	}
	for _, name := range []string{"operandSegmentSizes", "resultSegmentSizes", "operand_segment_sizes"} {
		if got, want := made.Attr(name), op.Attr(name); got != want {
			k.Errorf("%s: %s is %v, not %v", e.Name, name, got, want)
		}
	}
}

func (k *checker) checkNode(r host.Ref) {
	if r.ID() == 0 || k.seen[r] {
		return
	}
	k.seen[r] = true
	parts := r.Context().Describe(r.ID())
	for _, id := range parts.Refs {
		k.checkNode(r.Context().Ref(id))
	}
	var original any = mlir.Attr(r)
	key := "Attr " + parts.Def
	if mlir.Kind(parts.Kind) == mlir.DialectType {
		original, key = mlir.Type(r), "Type "+parts.Def
	}
	// An option that is an empty string is left out, so that cannot be built.
	empty := host.Ref((*mlir.Context)(r.Context()).StringAttr("")).ID()
	if e, ok := k.defs[key]; ok && !slices.Contains(parts.Refs, empty) {
		k.rebuilt[key]++
		made := k.rebuild(e, (*mlir.Context)(r.Context()), original)[0].Interface()
		// As in mlir-opt, a storage specifier has an encoding without maps, which only prints like one that is built.
		isAlike := parts.Def == "sparse_tensor.encoding" && fmt.Sprint(made) == fmt.Sprint(original)
		if made != original && !isAlike && r.Context().OK() {
			k.Errorf("%v is rebuilt as %v", original, made)
		}
	}
}
