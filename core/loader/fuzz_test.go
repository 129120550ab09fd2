package loader

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// FuzzUse loads a schema, and then parses, builds, verifies and prints with it.
func FuzzUse(f *testing.F) {
	f.Add(read(f, "zoo.schema"), read(f, "zoo.mlir"))
	f.Fuzz(func(t *testing.T, schemaText, source string) { use(t, schemaText, source) })
}

// FuzzMutants does so with schemas that are more often valid than random bytes are.
func FuzzMutants(f *testing.F) {
	schemaText, source := read(f, "zoo.schema"), read(f, "zoo.mlir")
	c := core.NewContext()
	if _, _, err := Load(c, schemaText); err != nil {
		f.Fatal(err)
	}
	generic, _ := reprint(c, source, true)
	for seed := range uint64(1000) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		use(t, mutate(schemaText, rand.New(rand.NewPCG(seed, 0))), source, generic)
	})
}

var (
	spareTraits = strings.Fields(`AttrSizedOperandSegments AttrSizedResultSegments SameVariadicOperandSize SingleBlock
		NoRegionArguments SameOperandsAndResultType SameOperandsAndResultShape SameOperandsAndResultElementType
		SameTypeOperands SameOperandsShape SameOperandsElementType Elementwise CastOpInterface MemorySpaceCastOpInterface
		ShapedDimOpInterface OffsetSizeAndStrideOpInterface WeightedBranchOpInterface BranchOpInterface Terminator Symbol
		FunctionOpInterface InferTypeOpInterface DestinationStyleOpInterface IsolatedFromAbove SymbolTable NoTerminator
		SingleBlockImplicitTerminator(zoo.feed) SingleBlockImplicitTerminator(x.y) RegionBranchOpInterface LinalgOp
		LoopLikeOpInterface HasOnlyGraphRegion DataLayoutOpInterface ShapedType FloatType TypedAttr Verbatim FunctionSyntax`)
	spareFields = strings.Split(`infers|hooks infer|hooks syntax body|names_results|default_dialect zoo|region more variadic|`+
		`successor next variadic|result _ Any optional|result r I32|operand o Any nested times|attr a Any|`+
		`param type type|param self attr storage zoo.diet|param l attr list optional|param e enum Diet bare list|`+
		`format operands attr-dict functional-type(operands, results) regions successors|format params|format `+
		`|format custom<DynamicIndexList>($meals, $times) $animal $extra attr-dict type(operands)|storage ArrayAttr|`+
		`storage DenseI64ArrayAttr|type "f32"|enum Diet|pred each(pow2(item(shape, -2)))|builder SymbolNameAttr`, "|")
	spareWords = strings.Fields(`optional variadic list native prop-dict ref($animal) type(results) qualified($diet)
		$body $cage $times $gently $diet $extra ^ ? Any I32 Diet Unit`)
)

func mutate(schemaText string, r *rand.Rand) string {
	lines := strings.Split(schemaText, "\n")
	pick := func(list []string) string { return list[r.IntN(len(list))] }
	for range 1 + r.IntN(3) {
		line := &lines[3+r.IntN(len(lines)-3)]
		words := strings.Split(*line, " ")
		switch word := &words[r.IntN(len(words))]; r.IntN(7) {
		case 0:
			*line = ""
		case 1, 2:
			*line += "\n  traits " + pick(spareTraits)
		case 3, 4:
			*line += "\n  " + pick(spareFields)
		case 5:
			*word += " " + pick(spareWords)
			*line = strings.Join(words, " ")
		default:
			*word = pick(strings.Split(pick(lines), " "))
			*line = strings.Join(words, " ")
		}
	}
	return strings.Join(lines, "\n")
}

func use(t testing.TB, schemaText string, sources ...string) {
	c := core.NewContext()
	c.SetMemoryLimit(1 << 26)
	d, _, err := Load(c, schemaText)
	if err != nil {
		return
	}
	check := func(err error) bool {
		if err != nil && strings.Contains(err.Error(), "internal error") {
			t.Fatalf("%v\n%s", err, schemaText)
		}
		return err == nil
	}
	show := func(op ir.Operation) {
		check(verify.Operation(op))
		if printed, err := text.Print(op, text.PrintOptions{}); check(err) {
			_, err = reprint(c, printed, false)
			check(err)
		}
	}
	for _, source := range sources {
		if op, err := text.Parse(c, source, text.ParseOptions{}); check(err) {
			show(op)
		}
	}
	for _, name := range d.OpNames() {
		for _, typ := range []string{"i32", "tensor<?xf32>", "!zoo.animal<legs = 2>"} {
			check(ir.Catch(func() error {
				op, err := buildAny(c, name, c.TypeLiteral(typ))
				if err == nil {
					show(op)
				}
				return err
			}))
		}
	}
}

// buildAny builds an operation whose values all have one type.
func buildAny(c *ir.Context, name string, t ir.Type) (ir.Operation, error) {
	c.AllowUnregistered = true
	module, err := text.Parse(c, ir.Sprintf(`"x.y"() ({ ^bb0(%%a: %s): "x.z"() : () -> () }) : () -> ()`, t.String()), text.ParseOptions{})
	if err != nil {
		return ir.Operation{}, err
	}
	block := module.Region(0).Entry().First().Region(0).Entry()
	var args []build.Arg
	for _, p := range build.Params(c.OpDef(name).Schema) {
		if p.Keyword {
			continue
		}
		value := [...]any{
			build.RoleResult: t, build.RoleOperand: block.Arg(0), build.RoleAttribute: c.TypeAttr(c.Function(nil, nil)),
			build.RoleSuccessor: block, build.RoleRegions: int64(1),
		}[p.Role]
		if p.Name == "sym_name" {
			value = c.Str("f")
		}
		if p.List {
			value = []any{value}
		}
		args = append(args, build.Arg{Name: p.Name, Value: value})
	}
	return build.ByName(c, name, args, ir.Location{})
}
