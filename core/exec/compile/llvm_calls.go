package compile

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

func (c *compiler) llvmCall() []*value {
	op := c.op
	if !op.HasAttr("callee") {
		c.refuse("calls through a pointer, which cannot be simulated")
	}
	callee, operands := c.resolve(op.Attr("callee")), op.Values("callee_operands")
	name := callee.SymbolName().Str()
	if callee.Name() == "llvm.func" && !callee.Region(0).IsEmpty() {
		if len(operands) != len(signatureOf(callee).Inputs()) {
			c.refuse("passes variadic arguments, which cannot be simulated")
		}
		c.requireNoCopies(callee)
		return c.callFunction(callee, operands)
	}
	// The signature has a letter for each result, a colon, and one for each operand.
	signature := lettersOf(op.ResultTypes()) + ":" + lettersOf(ir.TypesOf(operands))
	if results, ok := c.vendorMath(name, signature, operands); ok {
		return results
	} else if !c.vendorPrint(name, signature, operands) {
		question := entryIn(ocklQuestions, strings.TrimPrefix(name, "__ockl_get_"))
		if !strings.HasPrefix(name, "__ockl_get_") || question == "" || signature != "i:i" {
			c.refuse("calls @%s, which has no body and is not one that the simulator knows", name)
		}
		dim, beyond := c.unsigned(c.get(operands[0])), long(0)
		if strings.HasSuffix(question, "Size") {
			beyond = long(1)
		}
		answer := c.ask(question, c.Convert(c.Do(code.MinU, dim, long(2)), code.I32))
		return one(c.fromBits(c.resultType(), c.Select(c.Do(code.LtU, dim, long(3)), answer, beyond)))
	}
	return c.zeros(op.ResultTypes())
}

const ocklQuestions = " local_id=myThreadId group_id=myBlockId local_size=myBlockSize num_groups=myGridSize "

// requireNoCopies refuses a function that may write to its own copy of what a pointer points to.
func (c *compiler) requireNoCopies(function ir.Operation) {
	for i := range signatureOf(function).Inputs() {
		if llvm.IsCopied(function, i) {
			attributes := function.Attr("arg_attrs").Elems()[i]
			if attributes.Get("nvvm.grid_constant").IsNil() && attributes.Get("llvm.readonly").IsNil() {
				c.refuse("needs a copy of a llvm.byval argument, which cannot be simulated")
			}
		}
	}
}

// lettersOf returns i for an integer, f for a float, p for a pointer and ? for any other type.
func lettersOf(types []ir.Type) (letters string) {
	for _, t := range types {
		switch {
		case t.IsFloat():
			letters += "f"
		case t.IsScalar():
			letters += "i"
		case llvm.IsPointer(t):
			letters += "p"
		default:
			letters += "?"
		}
	}
	return letters
}

// vendorFormulas is like llvmFormulas, for the functions of libdevice and ocml without their prefixes and suffixes.
var vendorFormulas = [...]struct{ signature, prefix, names string }{
	{"f:f", "math.", " acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 fabs=absf floor log log10 log1p log2" +
		" nearbyint=roundeven rint=roundeven round rsqrt sin sinh sqrt tan tanh trunc "},
	{"f:f", "llvm.", " exp10 "},
	{"f:ff", "math.", " atan2 copysign pow=powf "},
	{"f:ff", "arith.", " fmax=maxnumf fmin=minnumf fmod=remf fdivide=divf "},
	{"f:fff", "math.", " fma "},
	{"f:fi", "math.", " powi=fpowi pown=fpowi "},
	{"f:fi", "llvm.", " ldexp scalbn=ldexp "},
	{"i:f", "llvm.", " isnan isinf isfinite finite=isfinite llrint llround "},
	{"i:i", "math.", " abs=absi llabs=absi clz=ctlz clzll=ctlz popc=ctpop popcll=ctpop "},
	{"i:i", "llvm.", " brev=bitreverse brevll=bitreverse "},
	{"i:ii", "arith.", " min=minsi max=maxsi umin=minui umax=maxui llmin=minsi llmax=maxsi ullmin=minui ullmax=maxui "},
	{":fpp", "math.", " sincos "},
}

// vendorMath compiles a call of libdevice or ocml, and reports whether it is one. The fast forms are as exact as the others.
func (c *compiler) vendorMath(name, signature string, operands []ir.Value) ([]*value, bool) {
	var stems []string
	if rest, ok := strings.CutPrefix(name, "__nv_"); ok {
		rest = strings.TrimPrefix(rest, "fast_")
		stems = []string{rest, strings.TrimSuffix(rest, "f"), strings.TrimSuffix(rest, "d")}
	} else if rest, ok := strings.CutPrefix(name, "__ocml_"); ok {
		stem, suffix, _ := strings.Cut(strings.TrimPrefix(rest, "native_"), "_")
		if entryIn(" f16 f32 f64 ", suffix) != "" && stem != "sincos" {
			stems = []string{stem}
		}
	}
	x := c.getAll(operands)
	for _, line := range vendorFormulas {
		for _, stem := range stems {
			entry := entryIn(line.names, stem)
			if entry == "" || line.signature != signature {
				continue
			} else if entry == "sincos" {
				for i, v := range c.formula("math.sincos", []ir.Type{x[0].t, x[0].t}, x[0]) {
					c.dataLayout().store(operands[1+i], 0, v)
				}
				return nil, true
			} else if !slices.ContainsFunc(x, func(v *value) bool { return v.t != x[0].t && v.t.IsFloat() == x[0].t.IsFloat() }) {
				return c.formula(line.prefix+entry, c.op.ResultTypes(), x...), true
			}
		}
	}
	return nil, false
}

// vendorPrint compiles a call of what gpu.printf and cf.assert are lowered to, and reports whether it is one.
func (c *compiler) vendorPrint(name, signature string, operands []ir.Value) bool {
	switch {
	case name == "printf" && strings.HasPrefix(signature, "i:p"):
		c.printf(c.textAt(operands[0]), c.getAll(operands[1:]))
	case name == "vprintf" && signature == "i:pp":
		format, list := c.textAt(operands[0]), operands[1]
		t := llvm.Struct(c.ctx, c.promotedTypes(format)...)
		if !list.IsArgument() && list.Op().Name() == "llvm.alloca" && llvm.IsStruct(list.Op().Attr("elem_type").TypeValue()) {
			t = list.Op().Attr("elem_type").TypeValue() // MLIR does not promote integers
		}
		c.printf(format, c.dataLayout().load(list, 0, t).members)
	case name == "__assertfail" && signature == ":ppipi":
		c.Require(code.Truth(false), check.Assertion, "fails an assertion: "+c.textAt(operands[0]))
	case name == "__ockl_printf_begin" && signature == "i:i", name == "__ockl_fprintf_stderr_begin" && signature == "i:":
	case name == "__ockl_printf_append_string_n" && signature == "i:ipii", name == "__ockl_printf_append_args" && signature == "i:iiiiiiiiii":
		if c.constantOf(operands[len(operands)-1]) != 0 {
			c.ocklPrint()
		}
	default:
		return false
	}
	return true
}

// ocklPrint is for the last of a chain of calls, of which the second has the format and the others arguments.
func (c *compiler) ocklPrint() {
	var words []ir.Value
	calls := func(op ir.Operation, name string) bool {
		return op.Name() == "llvm.call" && op.HasAttr("callee") && op.Attr("callee").SymbolRoot() == name
	}
	op := c.op
	for calls(op, "__ockl_printf_append_args") && !op.Operand(0).IsArgument() {
		words, op = slices.Concat(op.Operands()[2:][:min(uint64(c.constantOf(op.Operand(1))), 7)], words), op.Operand(0).Op()
	}
	if !calls(op, "__ockl_printf_append_string_n") || op.Operand(0).IsArgument() ||
		!calls(op.Operand(0).Op(), "__ockl_printf_begin") && !calls(op.Operand(0).Op(), "__ockl_fprintf_stderr_begin") {
		c.refuse("prints other than one format and its numbers")
	}
	format := c.textAt(op.Operand(1))
	var arguments []*value
	for i, t := range c.promotedTypes(format) {
		if i < len(words) && c.get(words[i]) != nil {
			arguments = append(arguments, c.fromBits(t, c.unsigned(c.get(words[i]))))
		}
	}
	c.printf(format, arguments)
}

func (c *compiler) constantOf(v ir.Value) int64 {
	if v.IsArgument() || !v.Op().Has("ConstantLike") || v.Op().Attr("value").Kind() != ir.IntegerAttr {
		c.refuse("needs a constant where it has another value")
	}
	return v.Op().Attr("value").Int()
}

// promotedTypes returns those in which C passes the arguments for a format.
func (c *compiler) promotedTypes(format string) (types []ir.Type) {
	for {
		_, rest, found := strings.Cut(format, "%")
		if !found {
			return types
		}
		var v conversion
		switch v, format = cutConversion(rest); {
		case v.verb == '%':
		case strings.IndexByte("fFeEgG", v.verb) >= 0:
			types = append(types, c.ctx.Float(number.F64))
		case v.verb == 'p' || strings.Trim(v.length, "h") != "":
			types = append(types, c.ctx.Int(64))
		default:
			types = append(types, c.ctx.Int(32))
		}
	}
}

// textAt returns the constant string that a pointer is the address of.
func (c *compiler) textAt(pointer ir.Value) string {
	for !pointer.IsArgument() {
		op := pointer.Op()
		if op.Name() == "llvm.mlir.addressof" {
			if global := c.resolve(op.Attr("global_name")); global.HasAttr("constant") && global.Attr("value").Kind() == ir.StringAttr {
				text, _, _ := strings.Cut(global.Attr("value").Str(), "\x00")
				return text
			}
		}
		isStill := op.Name() == "llvm.getelementptr" && !slices.ContainsFunc(op.Attr("rawConstantIndices").Ints(), func(i int64) bool { return i != 0 })
		if !isStill && op.Name() != "llvm.addrspacecast" {
			break
		}
		pointer = op.Operand(0)
	}
	c.refuse("has a text that is not the start of a constant global")
	return ""
}
