package build

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// An Arg is an argument of a builder. Its Value is nil, an ir.Value, an ir.Block,
// an ir.Type, an ir.Attribute, an int64, a float64, a bool, a string, or a []any
// of those.
type Arg struct {
	Name  string
	Value any
}

// An ArgumentError says that a builder cannot take the arguments it was given.
type ArgumentError string

func (e ArgumentError) Error() string { return string(e) }

func argumentErrorf(format string, args ...any) error {
	return ArgumentError(ir.Sprintf(format, args...))
}

// A call is a builder's arguments, sorted by what they supply.
type call struct {
	shape      Shape
	operands   [][]ir.Value
	results    [][]ir.Type
	successors [][]ir.Block
	explicit   bool // the caller gave result types
}

// ByName runs the builder of the operation with the given full name and returns
// the new operation, which is in no block.
func ByName(c *ir.Context, name string, args []Arg, loc ir.Location) (ir.Operation, error) {
	d := c.DialectOf(name)
	if d == nil || d.Op(name) == nil {
		return ir.Operation{}, argumentErrorf("there is no builder named '%s'%s", name, c.Elsewhere(name))
	}
	k, err := bind(c.OpDef(name), args)
	if err != nil {
		return ir.Operation{}, err
	}
	state := ir.State{Loc: loc, Operands: slices.Concat(k.operands...), Successors: slices.Concat(k.successors...)}
	s := &k.shape
	s.Operands, s.Successors = ir.TypesOf(state.Operands), len(state.Successors)
	s.Results = slices.Concat(k.results...)
	if s.Def.Is(ir.OperandSegments) {
		s.OperandGroups = lengths(k.operands)
	}
	s.Infer = s.Def.Schema.Infers && !k.explicit
	if s.Def.Is(ir.ResultSegments) && !s.Def.Schema.Infers {
		s.ResultGroups = lengths(k.results)
	}
	if s.Fill = s.Def.Schema.Hooks&schema.HookBody != 0; s.Fill && !k.explicit {
		s.Results = tensorsIn(k.operands[len(k.operands)-1])
	}
	t, err := Prepare(*s, loc)
	if err != nil {
		return ir.Operation{}, err
	}
	return t.Stamp(&state, nil)
}

// tensorsIn returns the result types of a named linalg operation with the given
// outputs.
func tensorsIn(outputs []ir.Value) []ir.Type {
	return slices.DeleteFunc(ir.TypesOf(outputs), func(t ir.Type) bool { return !t.IsTensor() })
}

func lengths[T any](groups [][]T) []int64 {
	sizes := make([]int64, len(groups))
	for i, group := range groups {
		sizes[i] = int64(len(group))
	}
	return sizes
}

func bind(def *ir.OpDef, args []Arg) (*call, error) {
	op := def.Schema
	k := &call{
		shape:      Shape{Def: def, Regions: len(op.Regions)},
		operands:   make([][]ir.Value, len(op.Operands)),
		results:    make([][]ir.Type, max(1, len(op.Results))),
		successors: make([][]ir.Block, len(op.Successors)),
	}
	params := Params(op)
	values := make([]any, len(params))
	for _, arg := range args {
		i := slices.IndexFunc(params, func(p Param) bool { return p.Name == arg.Name })
		if i < 0 {
			return nil, argumentErrorf("%s has no parameter '%s'", def.Name, arg.Name)
		}
		if values[i] != nil {
			return nil, argumentErrorf("%s got parameter '%s' twice", def.Name, arg.Name)
		}
		values[i] = arg.Value
	}
	for i, p := range params {
		if values[i] == nil && !p.Omit {
			return nil, argumentErrorf("%s needs parameter '%s'", def.Name, p.Name)
		}
		if values[i] == nil {
			continue
		}
		if want := k.take(p, values[i]); want != "" {
			return nil, argumentErrorf("parameter '%s' of %s must be %s", p.Name, def.Name, want)
		}
	}
	return k, nil
}

// take files value under p. If it does not fit, take says what would.
func (k *call) take(p Param, value any) (want string) {
	def, ok := k.shape.Def, false
	switch p.Role {
	case RoleResult, RoleResults:
		k.results[p.Index], ok = items[ir.Type](p, value)
		k.explicit, want = true, "type"
	case RoleOperand:
		k.operands[p.Index], ok = items[ir.Value](p, value)
		want = "value"
	case RoleSuccessor:
		k.successors[p.Index], ok = items[ir.Block](p, value)
		want = "block"
	case RoleRegions:
		n, ok := value.(int64)
		if !ok || n < 0 || n > maxRegions {
			return "a number of regions"
		}
		k.shape.Regions += int(n) - 1
		return ""
	case RoleAttribute:
		spec, c := &def.Schema.Attrs[p.Index], def.Context()
		attr, ok := Coerce(c, spec.Constraint, value)
		if !ok {
			return "an attribute or a plain value for: " + spec.Constraint.Summary
		}
		if !attr.IsNil() {
			k.shape.Attrs = append(k.shape.Attrs, c.Named(spec.Name, attr))
		}
		return ""
	}
	switch {
	case ok:
		return ""
	case p.List:
		return "a list of " + want + "s"
	}
	return "a " + want
}

// items returns the Ts in value: a list if p takes one, and otherwise a single T.
func items[T any](p Param, value any) ([]T, bool) {
	list, isList := value.([]any)
	if isList != p.List {
		return nil, false
	}
	if !isList {
		list = []any{value}
	}
	found := make([]T, len(list))
	for i, item := range list {
		var ok bool
		if found[i], ok = item.(T); !ok {
			return nil, false
		}
	}
	return found, true
}
