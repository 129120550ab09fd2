package mlir

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/wire"
)

// An Op is an operation. Ops compare with ==.
type Op struct {
	ref     ref
	results *[]Value
}

// A Block is a list of operations, with arguments. Blocks compare with ==.
type Block struct {
	ref  ref
	args *[]Value
}

// A Value is a result of an operation or an argument of a block. Values compare
// with ==.
type Value struct{ ref ref }

// Args are the arguments of a builder, by the names that its parameters have in
// Python. Each is a [Value], a [Block], a [Type], an [Attribute], an integer, a
// float, a bool, a string, nil, or a slice of those. A plain value stands for the
// attribute that the parameter takes: "x" for #gpu<dim x>, 4 for 4 : index.
type Args map[string]any

// Build appends the operation with the given name, such as "gpu.all_reduce".
// Result types are inferred where they can be, and a linalg named operation is
// given its body.
func (b Block) Build(name string, args Args) Op {
	c := b.ref.c
	op := Op{ref{c: c}, new([]Value)}
	reply := c.do(wire.CmdBuild, func(w *wire.Writer) {
		w.String(name)
		w.Word(b.ref.id, 0, uint32(len(args)))
		for _, parameter := range slices.Sorted(maps.Keys(args)) {
			w.String(parameter)
			if !c.writeArg(w, args[parameter], false) {
				c.fail(fmt.Errorf("parameter '%s' of %s cannot be a %T", parameter, name, args[parameter]))
			}
		}
	})
	if reply != nil {
		op.ref.id = reply.Word()
		for range reply.Count() {
			*op.results = append(*op.results, Value{ref{c, reply.Word()}})
			reply.Word() // its type
		}
	}
	return op
}

// writeArg writes a tagged argument, and reports whether it is of a known sort.
func (c *Context) writeArg(w *wire.Writer, arg any, inList bool) bool {
	switch arg := arg.(type) {
	case nil:
		w.Word(uint32(wire.TagNone))
	case Value:
		w.Word(uint32(wire.TagValue), c.number(arg.ref))
	case Block:
		w.Word(uint32(wire.TagBlock), c.number(arg.ref))
	case Type:
		w.Word(uint32(wire.TagNode), c.number(arg.ref))
	case Attribute:
		w.Word(uint32(wire.TagNode), c.number(arg.ref))
	default:
		return c.writePlain(w, reflect.ValueOf(arg), inList)
	}
	return true
}

func (c *Context) writePlain(w *wire.Writer, v reflect.Value, inList bool) bool {
	switch {
	case v.CanInt():
		w.Word(uint32(wire.TagInt))
		w.Long(v.Int())
	case v.CanUint():
		w.Word(uint32(wire.TagInt))
		w.Long(int64(v.Uint()))
	case v.CanFloat():
		w.Word(uint32(wire.TagFloat))
		w.Long(int64(math.Float64bits(v.Float())))
	case v.Kind() == reflect.Bool:
		w.Word(uint32(wire.TagBool))
		w.Bool(v.Bool())
	case v.Kind() == reflect.String:
		w.Word(uint32(wire.TagString))
		w.String(v.String())
	case v.Kind() == reflect.Slice && !inList:
		w.Word(uint32(wire.TagList), uint32(v.Len()))
		for i := range v.Len() {
			if !c.writeArg(w, v.Index(i).Interface(), true) {
				return false
			}
		}
	default:
		return false
	}
	return true
}

func (c *Context) pick(values *[]Value, i int, noun string) Value {
	if values == nil || i < 0 || i >= len(*values) {
		c.fail(fmt.Errorf("there is no %s %d", noun, i))
		return Value{ref{c: c}}
	}
	return (*values)[i]
}

// Arg returns argument i of the block.
func (b Block) Arg(i int) Value { return b.ref.c.pick(b.args, i, "argument") }

// Result returns result i of the operation.
func (op Op) Result(i int) Value { return op.ref.c.pick(op.results, i, "result") }

// AddBlock appends a block with arguments of the given types to one of the
// operation's regions.
func (op Op) AddBlock(region int, args ...Type) Block {
	c := op.ref.c
	b := Block{ref{c: c}, new([]Value)}
	reply := c.do(wire.CmdAddBlock, func(w *wire.Writer) {
		w.Word(op.ref.id, uint32(min(uint(region), math.MaxUint32)), uint32(len(args)))
		for _, t := range args {
			w.Word(c.number(t.ref))
		}
	})
	if reply != nil {
		b.ref.id = reply.Word()
		for range reply.Count() {
			*b.args = append(*b.args, Value{ref{c, reply.Word()}})
		}
	}
	return b
}

// SetAttribute gives the operation an attribute, inherent or discardable.
func (op Op) SetAttribute(name string, value Attribute) {
	c := op.ref.c
	c.do(wire.CmdSetAttribute, func(w *wire.Writer) {
		w.Word(op.ref.id)
		w.String(name)
		w.Word(c.number(value.ref))
	})
}

// Verify returns the context's error if it has one, and an [*Error] if the
// operation or one in it is invalid. Invalid IR leaves the context usable.
func (op Op) Verify() error {
	_, err := op.ref.c.call(wire.CmdVerify, func(w *wire.Writer) { w.Word(op.ref.id) })
	return err
}

// Text returns the operation as mlir-opt prints it. Invalid IR is in generic form.
func (op Op) Text() (string, error) {
	reply, err := op.ref.c.call(wire.CmdPrint, func(w *wire.Writer) { w.Word(op.ref.id, 0) })
	if err != nil {
		return "", err
	}
	return reply.String(), nil
}
