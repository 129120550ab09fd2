package importer

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core/schema"
)

// fields is a record of a TableGen dump; toy is a dump.
type fields = map[string]any

func def(name string) fields { return fields{"kind": "def", "def": name} }

func defs(names ...string) []any {
	var list []any
	for _, name := range names {
		list = append(list, def(name))
	}
	return list
}

// dag takes pairs of a record's name and an argument's name.
func dag(pairs ...string) fields {
	var args []any
	for i := 0; i < len(pairs); i += 2 {
		args = append(args, []any{def(pairs[i]), pairs[i+1]})
	}
	return fields{"kind": "dag", "args": args}
}

func of(classes string, f fields) fields {
	f["!superclasses"] = strings.Fields(classes)
	return f
}

func toy() map[string]fields {
	return map[string]fields{
		"Toy_Dialect":          of("Dialect", fields{"name": "toy", "cppNamespace": "::mlir::toy"}),
		"InferTypeOpInterface": of("Interface", fields{"trait": "InferTypeOpInterface::Trait"}),
		"IsVector":             of("CPred", fields{"predExpr": "(::llvm::isa<::mlir::VectorType>($_self))"}),
		"IsWide":               of("CPred", fields{"predExpr": "(::llvm::cast<::mlir::VectorType>($_self).getRank() > 1)"}),
		"IsMatrix":             of("And", fields{"children": defs("IsVector", "IsWide")}),
		"IsI32":                of("CPred", fields{"predExpr": "($_self.isSignlessInteger(32))"}),
		"IsInteger":            of("CPred", fields{"predExpr": "(::llvm::isa<::mlir::IntegerAttr>($_self))"}),
		"anonymous_1": of("Constraint TypeConstraint", fields{
			"!anonymous": true, "summary": "matrix of any type values", "predicate": def("IsMatrix"), "cppType": "::mlir::VectorType",
		}),
		"I32": of("Constraint TypeConstraint", fields{
			"summary": "32-bit signless integer", "predicate": def("IsI32"), "builderCall": "$_builder.getIntegerType(32)",
		}),
		"I32s": of("Constraint TypeConstraint Variadic", fields{"baseType": def("I32")}),
		"Lane": of("Constraint Attr", fields{
			"summary": "lane", "predicate": def("IsInteger"), "storageType": "::mlir::IntegerAttr",
			"valueType": def("I32"), "defaultValue": "0xf",
		}),
		"Commutative": of("NativeOpTrait", fields{"trait": "IsCommutative"}),
		"InLoop":      of("StructuralOpTrait", fields{"trait": "HasParent<PickOp>::Impl"}),
		"Picks": of("PredTrait TypesMatchWith", fields{
			"summary": "result is an element", "lhs": "source", "rhs": "result",
			"transformer": "::llvm::cast<VectorType>($_self).getElementType()",
		}),
		"AnyType": of("Constraint TypeConstraint", fields{"summary": "any type"}),
		"Toy_PickOp": of("Op", fields{
			"opDialect": def("Toy_Dialect"), "opName": "pick", "hasVerifier": 1,
			"arguments":      dag("anonymous_1", "source", "Lane", "lane", "I32s", "indices"),
			"results":        dag("AnyType", "result"),
			"traits":         defs("Commutative", "Picks", "InLoop"),
			"assemblyFormat": "$source `[` $indices `]`\n   attr-dict `:` type($source)",
		}),
	}
}

func importToy(t *testing.T, records map[string]fields, supplement string) (string, error) {
	t.Helper()
	data, err := json.Marshal(records)
	if err != nil {
		t.Fatal(err)
	}
	return Import("toy", data, supplement)
}

func TestImport(t *testing.T) {
	const want = Header + `schema 1
dialect toy

op toy.pick PickOp
  operand source MatrixOfAny
  attr lane Lane default "15 : i32"
  operand indices I32 variadic parsed type("i32")
  result result AnyType derived element($source) parsed element($source)
  traits HasParent(toy.pick)
  rule TypesMatchWith(source, result) "result is an element" eq(element($source), $result)
  traits Commutative InferTypeOpInterface
  infers
  hooks verify
  format $source '[' $indices ']' attr-dict ':' type($source)

constraint AnyType "any type"

constraint I32 "32-bit signless integer"
  pred signless(32)
  type "i32"

constraint Lane "lane"
  pred is(IntegerAttr)
  storage IntegerAttr
  type "i32"
  builder Lane

constraint MatrixOfAny "matrix of any type values"
  pred and(is(VectorType), ge(rank, 2))
  storage VectorType
`
	got, err := importToy(t, toy(), "")
	if err != nil || got != strings.ReplaceAll(want, "'", "`") {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestImportRefusesWhatItCannotTranslate(t *testing.T) {
	for _, test := range []struct {
		record string
		change fields
		want   string
	}{
		{"IsWide", fields{"predExpr": "isPretty($_self)"}, `cannot translate the condition "isPretty($_self)"`},
		{"IsVector", fields{"predExpr": "isa<Blob>($_self)"}, "unknown class Blob"},
		{"Commutative", fields{"trait": "IsOdd"}, "unknown trait Commutative IsOdd"},
		{"InLoop", fields{"trait": "HasParent<LoopOp>::Impl"}, "unknown op class LoopOp"},
		{"Picks", fields{"transformer": "widen($_self)"}, `cannot translate the expression "widen($_self)"`},
		{"Lane", fields{"defaultValue": "lastLane()"}, `cannot translate the default value "lastLane()"`},
		{"I32", fields{"builderCall": "makeInt()"}, `cannot translate the type builder "makeInt()"`},
		{"Toy_PickOp", fields{"assemblyFormat": "custom<Fancy>($source)"}, "unknown format directive custom<Fancy>"},
		{"Toy_PickOp", fields{"assemblyFormat": "operands attr-dict"}, `leaves the type of operand "source" open`},
	} {
		records := toy()
		maps.Copy(records[test.record], test.change)
		_, err := importToy(t, records, "")
		if err == nil || !strings.Contains(err.Error(), test.want) || !strings.HasPrefix(err.Error(), "toy.pick: ") {
			t.Errorf("with %v: got %v, want %s", test.change, err, test.want)
		}
	}
	if _, err := Import("toy", []byte("{"), ""); err == nil {
		t.Error("a truncated dump was accepted")
	}
	if _, err := Import("toy", []byte("{}"), ""); err == nil {
		t.Error("a dump without the dialect was accepted")
	}
}

func TestSupplement(t *testing.T) {
	records := toy()
	records["Spare"] = of("Constraint TypeConstraint", fields{"summary": "spare"})
	text, err := importToy(t, records, `schema 1
dialect toy
# A comment.
op toy.pick
  attr lane Lane optional
  hooks result_names
op toy.drop DropOp
  operand x Spare
`)
	if err != nil {
		t.Fatal(err)
	}
	d, err := schema.Load(text)
	if err != nil {
		t.Fatal(err)
	}
	pick := d.Op("toy.pick")
	if lane := pick.Attrs[0]; !lane.Optional || lane.Default != "" || !pick.Args[1].IsAttr {
		t.Errorf("the attribute was not replaced in place: %+v", pick)
	}
	if pick.Hooks != schema.HookVerify|schema.HookResultNames {
		t.Errorf("hooks = %b", pick.Hooks)
	}
	if got := d.Op("toy.drop").Operands[0].Constraint.Summary; got != "spare" {
		t.Errorf("the constraint's summary is %q", got)
	}
	if _, err := importToy(t, toy(), "op toy.pick\n  colour red\n"); err == nil || !strings.Contains(err.Error(), "colour red") {
		t.Errorf("a faulty supplement gave %v", err)
	}
}
