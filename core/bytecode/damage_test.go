package bytecode

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// NewTestContext is set by the external tests, since the dialects import this package.
var NewTestContext func() *ir.Context

func newContext() *ir.Context {
	c := NewTestContext()
	c.AllowUnregistered = true
	c.SetMemoryLimit(256 << 20)
	return c
}

func encode(numbers ...int) (out buffer) {
	for _, n := range numbers {
		out.count(n)
	}
	return out
}

// assemble returns a file of one "t.op" that has the parts and goes on as op does.
// Attribute 0 is its location, and the given attributes follow. The one string is "s".
func assemble(attrs, types []buffer, parts byte, op buffer) string {
	w := &writer{ctx: newContext(), version: Version, stringAt: map[string]int{}, dialectAt: map[string]int{},
		opNameOf: map[*ir.OpDef]*writtenName{}}
	w.stringIndex("s")
	w.opName(w.ctx.OpDef("t.op"))
	for table, entries := range map[*writtenTable][]buffer{&w.attrs: append([]buffer{encode(locUnknown)}, attrs...), &w.types: types} {
		for _, e := range entries {
			w.addEntry(table, "builtin", 0, string(e), true)
		}
	}
	w.ops = append(append(append(encode(1<<1, 0), parts), encode(0)...), op...)
	var file strings.Builder
	whole := w.file(&Options{})
	whole.eachPiece(func(piece string) { file.WriteString(piece) })
	return file.String()
}

// withType returns a file whose operation has a result of the first type.
func withType(types ...buffer) string { return assemble(nil, types, hasResults, encode(1, 0)) }

// withAttr returns a file whose operation has attrs[0]. The name "s" is attribute 2,
// the given ones start at 3, and the types are i32, tensor<2xi32>, tensor<?xi32>.
func withAttr(attrs ...buffer) string {
	dynamic := encode(typeTensor, 1)
	dynamic.int(ir.Dynamic)
	types := []buffer{encode(typeInteger, 32<<2), encode(typeTensor, 1, 2<<1, 0), append(dynamic, encode(0)...)}
	return assemble(append([]buffer{encode(attrDictionary, 1, 2, 3), encode(attrString, 0)}, attrs...), types, hasAttrs, encode(1))
}

func nestedArrays(depth int) string {
	var attrs []buffer
	for i := range depth {
		attrs = append(attrs, encode(attrArray, 1, 4+i))
	}
	return withAttr(append(attrs, encode(attrUnit))...)
}

func nestedRegions(depth int) string {
	level := append(append(encode(1<<1, 1, 0, 1<<1, 0), hasRegions), encode(0)...)
	return assemble(nil, nil, hasRegions, append(buffer(strings.Repeat(string(level), depth-1)), encode(1<<1, 0)...))
}

func TestRefusals(t *testing.T) {
	const huge = 1 << 40
	i32, f32 := encode(typeInteger, 32<<2), encode(typeFirstFloat+2)
	wide := make([]buffer, 1000)
	wide[0] = encode(attrArray, len(wide)-1)
	for i := 1; i < len(wide); i++ {
		wide[0].count(3 + i)
		wide[i] = encode(attrInteger, 0, 0)
	}
	wideIntegers := assemble(append([]buffer{encode(attrDictionary, 1, 2, 3), encode(attrString, 0)}, wide...),
		[]buffer{encode(typeInteger, ir.MaxIntegerWidth<<2)}, hasAttrs, encode(1))

	for _, c := range []struct{ file, want string }{
		{magic, "at the end of the bytecode"},
		{magic + "\x0f", "bytecode version 7 is newer than the current version 6"},
		{magic + "\x0dproducer", "no null character found"},
		{magic + "\x0dp\x00", "missing data for top-level section: String (0)"},
		{withType(i32) + "\x00\x01", "duplicate top-level section: String (0)"},
		{withType(i32) + "\x09\x01", "invalid section ID: 9"},
		{withType(i32) + "\x07" + string(encode(huge)), "attempting to parse 1099511627776 bytes when only 0 remain"},
		{withType(), "invalid Type index: 0"},
		{withType(encode(99)), "unknown type code: 99"},
		{withType(encode(typeIndex, 0)), "unexpected trailing bytes after Type entry"},
		{withType(encode(typeInteger, 3)), "invalid signedness"},
		{withType(encode(typeInteger, huge<<2)), "integer bitwidth is limited"},
		{withType(encode(typeTuple, huge)), "cannot hold 1099511627776 items"},
		{withType(encode(typeTuple, 1, 1), encode(typeTuple, 1, 0)), "Type 0 of the bytecode refers to itself"},
		{withType(encode(typeComplex, 1), encode(typeNone)), "invalid element type for complex"},
		{withType(encode(typeVector, 1, 0, 1), f32), "positive constant sizes"},
		{withType(encode(typeScalableVector, 0, 1, 2, 1), f32), "number of dims must match"},
		{withType(encode(typeTensor, 1, 3, 1), f32), "invalid tensor dimension size"},
		{withType(encode(typeMemRef, 0, 1, 0), f32), "expected a memref layout"},
		{withAttr(encode(99)), "unknown attribute code: 99"},
		{withAttr(encode(attrArray, 1, 3)), "Attribute 3 of the bytecode refers to itself"},
		{withAttr(encode(locCallSite, 0, 3)), "Attribute 3 of the bytecode refers to itself"},
		{withAttr(encode(locName, 0, 0)), "expected attribute of type: mlir::StringAttr"},
		{withAttr(encode(locPosition, 2, huge, 0)), "expected an integer of 32 bits"},
		{withAttr(encode(attrDictionary, 2, 2, 0, 2, 0)), "duplicate key"},
		{withAttr(encode(attrInteger, 1, 0)), "expected integer or index type"},
		{withAttr(encode(attrFloat, 0, 0)), "expected floating point type"},
		{withAttr(encode(attrDenseElements, 1, 3, 0, 0, 0)), "not a whole number of elements"},
		{withAttr(encode(attrDenseElements, 1, 0)), "has 2 elements, but got 0"},
		{withAttr(encode(attrDenseElements, 2, 0)), "must have static shape"},
		{withAttr(encode(attrDenseStrings, 1, 1, 0)), "cannot be strings"},
		{withAttr(encode(attrDenseArray, 0, huge, 0)), "does not match provided data size"},
		{withAttr(encode(attrDenseResource, 1, 0)), "invalid resource handle index: 0"},
		{withAttr(encode(attrSparse, 1, 2, 2)), "mlir::DenseIntElementsAttr"},
		{withAttr(encode(attrAffineMap, huge<<2)), "expands to too many times its size"},
		{withAttr(encode(attrAffineMap, 1<<2|3, 0, 1, 4, 0, 0, 0, 0)), "non-affine expression"},
		{wideIntegers, "expands to too many times its size"},
		{nestedArrays(ir.MaxNesting + 2), "nesting exceeds"},
		{nestedArrays(100000), "nesting exceeds"},
		{nestedRegions(ir.MaxNesting + 1), "nest"},
		{nestedRegions(100000), "nesting exceeds"},
		{assemble(nil, nil, hasRegions, encode(huge<<1)), "too short"},
		{assemble(nil, nil, hasRegions, encode(1<<1, huge)), "too short"},
		{assemble(nil, nil, hasRegions, encode(1<<1, 1, huge)), "too short"},
		{assemble(nil, nil, hasOperands, encode(1, 0)), "invalid value index: 0"},
		{assemble(nil, nil, hasSuccessors, encode(1, 0)), "invalid successor index: 0"},
		{assemble(nil, nil, hasProperties, encode(0)), "invalid properties index: 0"},
		{assemble(nil, nil, hasRegions, append(append(encode(1<<1, 1, 1, 1<<1, 0), hasOperands), encode(0, 1, 0)...)), "unresolved forward"},
	} {
		if _, err := Parse(newContext(), c.file, text.ParseOptions{}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("want %q, got %v", c.want, err)
		}
	}
	for _, file := range []string{withType(i32), nestedArrays(ir.MaxNesting - 1), nestedRegions(ir.MaxNesting - 1)} {
		if !checkFile(t, file) {
			t.Errorf("a valid file of %d bytes was refused", len(file))
		}
	}
}

func recordedFiles(t testing.TB, pattern string) (files []string) {
	paths, _ := filepath.Glob("testdata/" + pattern)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, string(data))
	}
	if len(files) == 0 {
		t.Fatal("no file matches", pattern)
	}
	return files
}

// checkFile reports whether file is accepted. If so, its text and its bytecode must
// be accepted too, and the bytecode must hold the same.
func checkFile(t *testing.T, file string) bool {
	c := newContext()
	op, err := Parse(c, file, text.ParseOptions{})
	if err != nil {
		if _, ok := err.(*ir.Diagnostic); !ok || strings.Contains(err.Error(), "internal error") {
			t.Fatalf("%q: %v", file, err)
		}
		return false
	}
	if _, err := text.Print(op, text.PrintOptions{}); err != nil {
		return true // it is too large to print
	}
	complete := text.PrintOptions{Options: printer.Options{Generic: true, DebugInfo: true}}
	want, err := text.Print(op, complete)
	if err != nil {
		return true
	}
	if _, err := text.Parse(newContext(), want, text.ParseOptions{}); err != nil {
		t.Fatalf("the parser refuses what the reader made: %v\n%s", err, want)
	}
	written, err := Append(nil, op, Options{Version: Version})
	if err == nil {
		op, err = Parse(newContext(), string(written), text.ParseOptions{})
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, want)
	}
	if got, _ := text.Print(op, complete); got != want {
		t.Fatalf("want:\n%s\ngot:\n%s", want, got)
	}
	return true
}

func TestTruncatedFilesLeaveNothing(t *testing.T) {
	c, file := newContext(), recordedFiles(t, "ops.v6.mlirbc")[0]
	for end := len(magic); end < len(file); end++ {
		if _, err := Parse(c, file[:end], text.ParseOptions{}); err == nil {
			t.Errorf("the first %d bytes were accepted", end)
		}
	}
	// Damage that shows only among the operations must free those before it.
	damage := func() {
		for at := len(magic); at < len(file); at++ {
			if op, err := Parse(c, file[:at]+"\xFF"+file[at+1:], text.ParseOptions{}); err == nil {
				_ = op.Erase()
			}
		}
	}
	damage()
	before := c.MemoryUsed()
	if damage(); c.MemoryUsed() != before {
		t.Errorf("the context grew from %d to %d bytes", before, c.MemoryUsed())
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range recordedFiles(f, "*.mlirbc") {
		f.Add([]byte(file[len(magic):]))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkFile(t, magic+string(data)) })
}

func TestLongIR(t *testing.T) {
	const blocks = 200000
	c := newContext()
	module := c.NewModule(ir.Location{})
	holder := c.Create(&ir.State{Def: c.OpDef("t.holder"), Regions: []ir.Region{{}}})
	module.Region(0).Entry().Append(holder)
	b := c.NewBlock()
	holder.Region(0).Append(b)
	for v, i := b.AddArg(c.Index(), ir.Location{}), 0; i < blocks; i++ {
		next := c.NewBlock()
		holder.Region(0).Append(next)
		b.Append(c.Create(&ir.State{Def: c.OpDef("cf.br"), Operands: []ir.Value{v}, Successors: []ir.Block{next}}))
		b, v = next, next.AddArg(c.Index(), ir.Location{})
	}
	for range blocks {
		b.Append(c.Create(&ir.State{Def: c.OpDef("t.use"), Operands: b.Args()}))
	}
	file, err := Append(nil, module, Options{Version: Version})
	if err != nil {
		t.Fatal(err)
	}
	again, err := Parse(newContext(), string(file), text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if got := again.Region(0).Entry().First().Region(0).NumBlocks(); got != blocks+1 {
		t.Errorf("got %d blocks", got)
	}
}

func TestLargeDataIsCopiedOnlyIntoTheFile(t *testing.T) {
	const size = 8 << 20
	allocated := func(f func()) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		f()
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	c, data := newContext(), make([]byte, size)
	data[size-1] = 1
	module, tensor := c.NewModule(ir.Location{}), c.Tensor([]int64{size}, c.Int(8), ir.Attribute{})
	resource := c.NewResource("weights")
	c.SetResource(resource, 64, data)
	module.SetAttr("t.dense", c.DenseElements(tensor, data))
	module.SetAttr("t.resource", c.DenseResource(tensor, resource))

	var file []byte
	var err error
	if n := allocated(func() { file, err = Append(nil, module, Options{Version: Version}) }); err != nil || n > 3*size {
		t.Fatalf("writing allocated %d bytes: %v", n, err)
	}
	source := string(file)
	if n := allocated(func() { module, err = Parse(newContext(), source, text.ParseOptions{}) }); err != nil || n > size/2 {
		t.Fatalf("reading allocated %d bytes: %v", n, err)
	}
	if module.Attr("t.dense").Text() != string(data) || string(module.Attr("t.resource").Resource().Data) != string(data) {
		t.Error("the data changed")
	}
}
