package acc

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// This file checks the operations that stand for data clauses, and the recipes that they name.

// The flags of #acc<data_clause_modifier ...>.
const (
	zero     = 1
	readonly = 2
	always   = 4 | 8
	capture  = 16
)

// An intent is what an operation for a data clause may stand for.
type intent struct {
	noun      string // as diagnostics call the operation
	clauses   string // without "acc_", and with spaces between
	modifiers int64
	isPart    bool // it may be one of several that a clause was decomposed into
	anyResult bool // the variable may have another type on the device
}

// intentOf returns the zero intent for an operation that has none to check.
func intentOf(op string) intent {
	switch name := strings.TrimPrefix(op, "acc."); name {
	case "private", "firstprivate", "reduction":
		return intent{noun: name, clauses: name, anyResult: true}
	case "firstprivate_map":
		return intent{noun: "firstprivate", clauses: "firstprivate", anyResult: true}
	case "attach", "deviceptr", "present":
		return intent{noun: name, clauses: name}
	case "nocreate":
		return intent{noun: "no_create", clauses: "no_create"}
	case "declare_device_resident", "declare_link":
		return intent{noun: name[len("declare_"):], clauses: name}
	case "cache":
		return intent{noun: name, clauses: "cache cache_readonly", modifiers: readonly, isPart: true}
	case "copyin":
		return intent{noun: name, clauses: "copyin copyin_readonly copy reduction", modifiers: readonly | always | capture, isPart: true}
	case "copyout":
		return intent{noun: name, clauses: "copyout copyout_zero copy reduction", modifiers: zero | always | capture, isPart: true}
	case "create":
		return intent{noun: name, clauses: "create create_zero copyout copyout_zero", modifiers: zero | always | capture, isPart: true}
	case "delete":
		return intent{
			noun: name, modifiers: zero | readonly | always | capture, isPart: true,
			clauses: "delete create create_zero copyin copyin_readonly present no_create declare_device_resident declare_link",
		}
	case "detach":
		return intent{noun: name, clauses: "detach attach", isPart: true}
	case "update_device":
		return intent{noun: "device", clauses: name, isPart: true}
	case "update_host":
		return intent{noun: "host", clauses: "update_host update_self", isPart: true}
	case "use_device":
		return intent{noun: name, clauses: name, isPart: true}
	}
	return intent{}
}

func (in intent) check(op ir.Operation) error {
	clause := strings.TrimPrefix(op.AttrOrDefault("dataClause").EnumCase(), "acc_")
	if !iface.Names(in.clauses, clause) && (in.noun != "copyin" || !op.Attr("implicit").Bool()) {
		alternative := ""
		if in.isPart {
			alternative = " or specify original clause this operation was decomposed from"
		}
		return op.PlainErrorf("data clause associated with %s operation must match its intent%s", in.noun, alternative)
	}
	if op.Def().Attr("varType") != nil {
		switch t := op.TypeOf("var"); {
		case accomp.IsPointer(t) && op.Attr("varType").TypeValue() == t:
			return op.PlainErrorf("varType must capture the element type of var")
		case !in.anyResult && op.TypeOf("accVar") != t:
			return op.PlainErrorf("input and output types must match")
		}
	}
	modifiers := op.AttrOrDefault("modifiers")
	switch barred := modifiers.Int() &^ in.modifiers; {
	case barred == 0:
		return nil
	case in.modifiers == 0:
		return op.PlainErrorf("no data clause modifiers are allowed")
	default:
		return op.PlainErrorf("invalid data clause modifiers: %s", accomp.EnumOf(op.Context(), modifiers.Def().Name, uint64(barred)).EnumCase())
	}
}

// verifyWithRecipe is for acc.private, acc.firstprivate and acc.reduction.
func verifyWithRecipe(op ir.Operation, symbols *ir.SymbolTables) error {
	in, def := intentOf(op.Name()), op.TypeOf("var").Def()
	switch recipe, err := op.Attr("recipe"), in.check(op); {
	case err != nil:
		return err
	case in.noun != "reduction" && def != nil && def.Has("MappableType"): // the type knows how to make a copy
	case recipe.IsNil():
		return op.Errorf("recipe expected for %s", in.noun)
	case symbols.Resolve(op, recipe).Name() != op.Name()+".recipe":
		return op.Errorf("expected symbol reference %v to point to a %s declaration", recipe, in.noun)
	}
	return nil
}

// checkTakesType checks that a recipe's region of that index starts with an argument of the recipe's type.
func checkTakesType(op ir.Operation, region int, name, purpose string) error {
	switch r := op.Region(region); {
	case r.IsEmpty() && name == "destroy":
	case r.IsEmpty():
		return op.Errorf("expects non-empty %s region", name)
	case verify.Args(r).Type(0) != op.Attr("type").TypeValue():
		return op.Errorf("expects %s region first argument of the %s type", name, purpose)
	}
	return nil
}

func verifyPrivateRecipe(op ir.Operation) error {
	return accomp.First(checkTakesType(op, 0, "init", "privatization"), checkTakesType(op, 1, "destroy", "privatization"))
}

func verifyFirstprivateRecipe(op ir.Operation) error {
	switch args, err := verify.Args(op.Region(1)), checkTakesType(op, 0, "init", "privatization"); {
	case err != nil:
		return err
	case op.Region(1).IsEmpty():
		return op.Errorf("expects non-empty copy region")
	case args.Len() < 2 || args.Type(0) != op.Attr("type").TypeValue():
		return op.Errorf("expects copy region with two arguments of the privatization type")
	}
	return checkTakesType(op, 2, "destroy", "privatization")
}

func verifyReductionRecipe(op ir.Operation) error {
	t, combiner := op.Attr("type").TypeValue(), op.Region(1)
	switch args, err := verify.Args(combiner), checkTakesType(op, 0, "init", "reduction"); {
	case err != nil:
		return err
	case combiner.IsEmpty():
		return op.Errorf("expects non-empty combiner region")
	case args.Type(0) != t || args.Type(1) != t:
		return op.Errorf("expects combiner region with the first two arguments of the reduction type")
	case !accomp.YieldsOnly(combiner, "acc.yield", t):
		return op.Errorf("expects combiner region to yield a value of the reduction type")
	}
	return nil
}
