package dialect_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

// TestCustomFormsKeepAttributes gives each operation, in each kind of parent, an extra
// attribute, and other values of those that it may have. Whatever is then valid must read
// back whole from what is printed. mlir-opt reads those with the extra attribute too, and
// under -every-change all.
func TestCustomFormsKeepAttributes(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release.Release) {
		s := sampleOps(t, r)
		var printed []readBack
		noted, tried := map[string]bool{}, map[change]bool{}
		for _, original := range s.ops {
			op := isolate(original)
			for _, e := range s.changes(op) {
				if e.Name() != note && tried[change{op.Def(), e}] && !*everyChange {
					continue
				}
				old := op.Attr(e.Name())
				if op.SetAttr(e.Name(), e.Value); verify.Operation(op.Root()) == nil {
					tried[change{op.Def(), e}] = true
					noted[op.Name()] = noted[op.Name()] || e.Name() == note
					what := fmt.Sprintf("%s in %s with %s = %v", op.Name(), op.Parent().Name(), e.Name(), e.Value)
					if b := checkWhole(t, r, what, op.Root()); !hasUnreadableAttrs(op.Name()) && (e.Name() == note || *everyChange) {
						printed = append(printed, b)
					}
				}
				op.SetAttr(e.Name(), old)
			}
			op.Context().Discard(ir.Scrap{Ops: []ir.Operation{op.Root()}})
		}
		eachOp(r, func(op *schema.Op) {
			if isChosen(op) && !noted[op.Name] {
				t.Errorf("%s was not tried", op.Name)
			}
		})
		t.Logf("%d kinds of change to %d operations are valid", len(tried), len(s.ops))
		if r == release.Default {
			checkWholeInReference(t, printed)
		}
	})
}

var everyChange = flag.Bool("every-change", false, "make each change of an attribute to all samples of an operation, not just to one")

const note = "x.note"

type change struct {
	def   *ir.OpDef
	entry ir.NamedAttr
}

// A sample is operations that differ in more than values, and the attributes that they have.
type sample struct {
	ops     []ir.Operation
	values  map[string][]ir.Attribute // by name, and by the summary of a constraint
	dialect map[*ir.Dialect][]ir.NamedAttr
}

func contextOf(r release.Release) *ir.Context {
	c := core.NewContextOf(r)
	c.AllowUnregistered = true
	return c
}

func sampleOps(t *testing.T, r release.Release) *sample {
	s := &sample{values: map[string][]ir.Attribute{}, dialect: map[*ir.Dialect][]ir.NamedAttr{}}
	cases := append(validCases(t), ownCases(t, r)...)
	if *mutantCases != "" {
		cases = casesIn(t, *mutantCases)
	}
	c, seen := contextOf(r), map[string]bool{}
	for _, source := range cases {
		module, err := parse(c, source)
		if err != nil {
			continue // another release's IR, or a struct whose name another case took
		}
		for op := range module.PreOrder() {
			def := op.Def()
			if !isChosen(def.Schema) || r != release.Default && !r.Differs(def.Dialect.Name()) {
				continue
			}
			if def.Name == "scf.forall" && slices.ContainsFunc(op.Operands(), isConstant) {
				continue // see isNormalized
			}
			key := fmt.Sprint(def.Name, op.Parent().Name(), min(op.NumOperands(), len(def.Schema.Operands)+1), min(op.NumResults(), 2))
			for _, e := range op.Attrs().Entries() {
				s.learn(def, e)
				key += " " + e.Name()
			}
			if op.NumRegions() > 0 && !op.Region(0).IsEmpty() {
				key += op.Region(0).Entry().First().Name()
			}
			if !seen[key] {
				seen[key], s.ops = true, append(s.ops, op)
			}
		}
	}
	return s
}

func isConstant(v ir.Value) bool { return !v.Op().IsNil() && v.Op().Has("ConstantLike") }

func (s *sample) learn(def *ir.OpDef, e ir.NamedAttr) {
	keys := []string{e.Name()}
	if spec := def.Attr(e.Name()); spec != nil && spec.Constraint != nil {
		keys = append(keys, spec.Constraint.Summary)
	}
	for _, key := range keys {
		if values := s.values[key]; len(values) < 3 && !slices.Contains(values, e.Value) {
			s.values[key] = append(values, e.Value)
		}
	}
	if !slices.ContainsFunc(s.dialect[def.Dialect], func(known ir.NamedAttr) bool { return known.Key == e.Key }) {
		s.dialect[def.Dialect] = append(s.dialect[def.Dialect], e)
	}
}

// changes returns the entries to try on op, one at a time. A nil value removes one.
func (s *sample) changes(op ir.Operation) []ir.NamedAttr {
	c, def := op.Context(), op.Def()
	changes := []ir.NamedAttr{c.Named(note, c.I64(7))}
	add := func(name string, values ...ir.Attribute) {
		for _, value := range values {
			if e := c.Named(name, value); value != op.Attr(name) && !slices.Contains(changes, e) {
				changes = append(changes, e)
			}
		}
	}
	for _, spec := range def.Schema.Attrs {
		add(spec.Name, ir.Attribute{}, c.Array(nil), c.Str(""), c.Bool(false), c.DenseI32Array(nil), c.DenseI64Array(nil))
		add(spec.Name, s.values[spec.Name]...)
		if spec.Constraint != nil {
			add(spec.Name, s.values[spec.Constraint.Summary]...)
		}
	}
	// Hand-written syntax may leave out a name that only its siblings spell.
	if def.Schema.Format == "" && !def.Is(ir.Legacy) {
		for _, e := range s.dialect[def.Dialect] {
			if !def.IsInherent(e.Name()) {
				add(e.Name(), e.Value)
			}
		}
	}
	return changes
}

// A readBack is a printed module, and the essence that it must have.
type readBack struct{ what, text, want string }

// checkWhole holds what is read from root's custom form against what is read from its generic form.
func checkWhole(t *testing.T, r release.Release, what string, root ir.Operation) readBack {
	generic, _ := show(root, true)
	module, err := parse(contextOf(r), generic)
	if err != nil {
		return readBack{} // a value that the verifier admits and no text can give
	}
	custom, err := show(module, false)
	if err != nil {
		t.Fatal(err)
	}
	printed := readBack{what, custom, essence(module)}
	printed.check(t, r, "we", custom)
	return printed
}

func (b readBack) check(t *testing.T, r release.Release, reader, source string) {
	module, err := parse(contextOf(r), source)
	if err != nil {
		t.Errorf("UNREADABLE %s: %v\n%s", b.what, err, b.text)
	} else if got := essence(module); got != b.want {
		got, want := firstDifference(got, b.want)
		t.Errorf("CHANGED %s: %s read\n got %s\nwant %s\nfrom\n%s", b.what, reader, got, want, b.text)
	}
}

func firstDifference(a, b string) (lineOfA, lineOfB string) {
	for lineOfA == lineOfB {
		lineOfA, a, _ = strings.Cut(a, "\n")
		lineOfB, b, _ = strings.Cut(b, "\n")
		if a+b == "" {
			break
		}
	}
	return strings.TrimSpace(lineOfA), strings.TrimSpace(lineOfB)
}

// essence returns the generic form of module, from which it removes the attributes that
// say no more than their absence does.
func essence(module ir.Operation) string {
	for op := range module.PreOrder() {
		if op.Name() == "smt.int.constant" { // its value is signed and unbounded, whatever the attribute's type
			value := op.Attr("value")
			op.SetAttr("value", op.Context().Str(string(number.AppendInt(nil, value.Bits(), value.Type().Width(), true))))
		}
		if index := op.Attr("selected_region_attr"); op.Name() == "transform.tune.alternatives" && !index.IsNil() { // likewise
			op.SetAttr("selected_region_attr", op.Context().I64(index.Int()))
		}
		for _, e := range op.Attrs().Entries() {
			if saysNothing(op, e) {
				op.SetAttr(e.Name(), ir.Attribute{})
			}
		}
	}
	generic, _ := show(module, true)
	return generic
}

func saysNothing(op ir.Operation, e ir.NamedAttr) bool {
	c, spec := op.Context(), op.Def().Attr(e.Name())
	switch name := e.Name(); {
	case name == "linalg.memoized_indexing_maps":
		return op.Def().Dialect == c.Dialect("linalg")
	case name == "workgroup_attributions":
		return e.Value == c.I64(0)
	case spec == nil:
		return false
	case name == "arg_attrs", name == "res_attrs", strings.HasSuffix(name, "_attrib_attrs"), name == "op_bundle_tags":
		return !slices.ContainsFunc(e.Value.Elems(), func(a ir.Attribute) bool { return a != c.Dictionary(nil) })
	case name == ir.SymbolVisibility && op.Name() == "ml_program.global":
		return e.Value == c.Str("public")
	case op.Name() == "spirv.CopyMemory" && strings.HasPrefix(name, "source_"): // the target's access serves for both
		return e.Value == op.Attr(strings.TrimPrefix(name, "source_"))
	case name == "private_maps":
		return !slices.ContainsFunc(e.Value.Ints(), func(index int64) bool { return index != -1 })
	case strings.HasSuffix(name, "reduction_byref"):
		return !slices.Contains(e.Value.Ints(), 1) && !slices.Contains(e.Value.Ints(), -1)
	case name == "schedule_mod" && op.HasAttr("schedule_simd"):
		return e.Value.EnumCase() == "none"
	case strings.HasSuffix(name, "_syms"), op.Def().Dialect == c.Dialect("acc") && spec.Default == "": // an empty clause
		return e.Value == c.Array(nil) || e.Value == c.DenseI32Array(nil)
	case name == "const_offsets":
		return e.Value == c.DenseI64Array(nil)
	case name == "unnamed_addr", name == "alignment" && op.Name() == "llvm.alloca":
		return e.Value == c.I64(0)
	case name == "offloadingHandler":
		return e.Value == c.DefinedAttr("gpu.select_object")
	case name == "multiplicandAPtxType", name == "multiplicandBPtxType": // which these registers imply
		register := op.TypeOf("operand" + name[len("multiplicand"):][:1])
		return slices.Contains([]string{"f64 f64", "f16 vector<2xf16>", "tf32 f32"}, fmt.Sprint(e.Value.EnumCase(), " ", register))
	}
	return spec.Default != "" && e.Value == c.AttrLiteral(spec.Default)
}

// hasUnreadableAttrs reports whether mlir-opt prints a dictionary for op, as we do, that it
// cannot read.
func hasUnreadableAttrs(op string) bool {
	return slices.Contains([]string{"llvm.landingpad", "memref.dma_start", "memref.prefetch", "nvvm.barrier"}, op)
}

func checkWholeInReference(t *testing.T, printed []readBack) {
	if os.Getenv("MLIRKIT_REQUIRE_LLVM") != "1" {
		return
	}
	byText := map[string]readBack{}
	for _, b := range printed {
		// mlir-opt refuses to infer an operation of a dialect that nothing else has made it load.
		if !strings.Contains(b.text, "<inferred>") || strings.Contains(b.text, "arith.constant") {
			byText[b.text] = b
		}
	}
	delete(byText, "")
	for batch := range slices.Chunk(slices.Sorted(maps.Keys(byText)), 200) {
		for i, answer := range readInReference(t, batch) {
			if b := byText[batch[i]]; strings.TrimSpace(answer) == "" {
				t.Errorf("REFUSED %s: mlir-opt cannot read\n%s", b.what, b.text)
			} else if answer != b.want {
				b.check(t, release.Default, "mlir-opt", answer)
			}
		}
	}
}

// readInReference returns the generic form that mlir-opt gives each text, or "".
func readInReference(t *testing.T, texts []string) []string {
	command := exec.CommandContext(t.Context(), "mlir-opt-22", "--split-input-file", "--allow-unregistered-dialect",
		"--mlir-disable-threading", "--mlir-print-op-generic")
	command.Stdin = strings.NewReader(strings.Join(texts, "\n"+marker+"\n"))
	command.Env = append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1")
	output, err := command.Output()
	switch answers := strings.Split(string(output), marker); {
	case command.ProcessState == nil:
		t.Fatal(err)
	case command.ProcessState.Exited() && len(answers) == len(texts):
		return answers
	case len(texts) > 1:
		return append(readInReference(t, texts[:len(texts)/2]), readInReference(t, texts[len(texts)/2:])...)
	}
	return []string{""}
}
