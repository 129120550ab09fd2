package library

import (
	"encoding/binary"

	"github.com/mlirkit/mlirkit/core/exec/code"
)

var kindNames = [...]string{code.I32: "i32", code.I64: "i64", code.F32: "f32", code.F64: "f64", code.Bool: "bool"}

func kindNamed(name string) (code.Kind, bool) {
	for k, known := range kindNames {
		if name == known {
			return code.Kind(k), true
		}
	}
	return 0, false
}

// builtin applies a function that the language cannot define. The name of a kind converts to
// it, and with a u in front takes integers as unsigned.
func (f *Func) builtin(name string, arguments []*code.Value) []*code.Value {
	var x [3]*code.Value
	copy(x[:], arguments)
	one := func(v *code.Value) []*code.Value { return []*code.Value{v} }
	if op := code.OpNamed(name); op != 0 {
		return one(f.Do(op, x[0], x[1]))
	} else if k, ok := kindNamed(name); ok {
		return one(f.Convert(x[0], k))
	} else if k, ok := kindNamed(name[1:]); ok && name[0] == 'u' {
		return one(f.ConvertUnsigned(x[0], k))
	} else if n, ok := f.Given[name]; ok {
		return one(code.Int(n))
	}
	switch name {
	case "true", "false":
		return one(code.Truth(name == "true"))
	case "all": // lanes
		return one(f.All(x[0]))
	case "bits", "float": // each undoes the other
		return one(f.Reinterpret(x[0]))
	case "size": // of a number, in bits
		return one(code.Int(8 * int64(x[0].Kind.Size())))
	case "like": // the second as the kind of the first
		return one(f.Convert(x[1], x[0].Kind))
	case "polynomial": // of the first, with the others as coefficients from the constant one on
		sum := arguments[len(arguments)-1]
		for i := len(arguments) - 2; i > 0; i-- {
			sum = f.Add(f.Mul(sum, x[0]), arguments[i])
		}
		return one(sum)
	case "table": // the address of its arguments, which are constants of 64 bits
		var bytes []byte
		for _, v := range arguments {
			if v.Kind.IsFloat() {
				v = f.Reinterpret(v)
			}
			n, _ := v.Int()
			bytes = binary.LittleEndian.AppendUint64(bytes, uint64(n))
		}
		return one(f.Library.Data(string(bytes)))
	case "reserved": // the address of so many bytes that start as zeros, which is the same for the same name
		name, _ := x[0].Int()
		size, _ := x[1].Int()
		if f.Library.reserved[name] == 0 {
			f.Library.reserved[name] = f.Module.Reserve(size, 16)
		}
		return one(code.Bits(code.I32, f.Library.reserved[name]))
	case "load8":
		return one(f.Load(code.At(x[0]), code.I32, 1))
	case "load64":
		return one(f.Load(code.At(x[0]), code.I64, 8))
	case "pages":
		return one(f.Pages())
	case "grow":
		return one(f.Grow(x[0]))
	case "write":
		return f.Call(f.Library.host, x[0], x[1])
	case "store8":
		f.Store(code.At(x[0]), x[1], 1)
	case "store64":
		f.Store(code.At(x[0]), x[1].As(code.I64), 8)
	case "fill":
		f.Fill(x[0], x[1], x[2])
	case "move":
		f.Move(x[0], x[1], x[2])
	case "invoke": // the function at an index of the table
		f.CallAt(x[0], arguments[1:], nil)
	case "trap":
		f.Trap()
	default:
		panic("the library lacks " + name)
	}
	return nil
}
