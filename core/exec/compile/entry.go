package compile

import (
	"strconv"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// SectionName is that of the custom section with which a module starts. It describes the function in JSON.
const SectionName = "mlirkit"

// slotsOf returns how many words of 8 bytes a value takes in the frame. An array has the address
// of its first element, its rank, its sizes and its strides.
func slotsOf(t ir.Type) int {
	if isNumber(t) {
		return int(sizeOf(t)+7) / 8
	}
	return 2 + 2*len(blank(t).sizes)
}

// entry exports "run", which takes the address of a frame with a function's arguments and room for its results.
func (u *unit) entry(function ir.Operation) {
	c := u.compilerOf(u.lib.NewFunc([]code.Kind{code.I32}, nil), function)
	u.lib.Module.Export("run", c.Func.Func)
	signature := entrySignature(function)
	frame := code.At(c.Params[0])
	next := func(t ir.Type) (place code.Place) {
		if !isNumber(t) && (!t.IsTensor() && !t.IsMemRef() || !isNumber(t.Elem())) {
			c.refuse("has %s in its signature, but a host can pass only numbers and arrays of them", t.Brief())
		}
		place, frame = frame, c.Shifted(frame, 8*slotsOf(t))
		return place
	}
	var arguments []*value
	for _, t := range signature.Inputs() {
		arguments = append(arguments, c.receive(t, next(t)))
	}
	if c.isWatching() {
		c.Run("openShadows")
	}
	if c.hasGPU {
		c.Run("openAddresses")
	}
	if iface.IsKernel(function) {
		c.launchAlone(function, arguments)
	} else {
		for _, v := range c.fromScalars(signature.Results(), c.Call(c.function(function).Func, c.toScalars(arguments)...)) {
			c.send(v, next(v.t))
		}
	}
	if c.isWatching() {
		c.Run("closeShadows")
	}
	if c.hasGPU {
		c.Run("closeAddresses")
	}
	c.Run("finishOutput")
}

// entrySignature returns what a host passes to a function and gets from it.
func entrySignature(function ir.Operation) ir.Type {
	if iface.IsKernel(function) {
		return launchSignature(function)
	}
	return signatureOf(function)
}

func (c *compiler) receive(t ir.Type, p code.Place) *value {
	if isNumber(t) {
		return c.load(t, p)
	}
	slot := func(i int) reg { return c.Load(c.Shifted(p, 8*i), code.I64, 8) }
	v := blank(t)
	if v.rank = slot(1); !t.HasRank() {
		c.requireRank(v.rank)
	}
	shape, _, _, _ := layoutOf(t)
	for dim, static := range shape {
		v.sizes[dim], v.strides[dim] = slot(2+dim), slot(2+len(shape)+dim)
		if !t.HasRank() {
			v.sizes[dim] = c.Select(c.Do(code.Lt, long(int64(dim)), v.rank), v.sizes[dim], long(1))
		} else if static != ir.Dynamic {
			c.Require(c.Do(code.Eq, v.sizes[dim], long(static)), check.SizeMismatch, "was given an array of another shape than it takes")
		}
	}
	v = c.retype(v, t)
	v.base = c.Convert(c.Sub(slot(0), c.Mul(v.offset, long(sizeOf(v.element)))), code.I32)
	if v.isFat() {
		v.resource = c.resourceOver(v)
	}
	return v
}

func (c *compiler) send(v *value, p code.Place) {
	if isNumber(v.t) {
		c.store(p, v)
		return
	}
	c.requireAlive(v)
	slots := append([]reg{c.ConvertUnsigned(c.address(v, nil), code.I64), v.rank}, v.sizes...)
	for i, x := range append(slots, v.strides...) {
		c.Store(c.Shifted(p, 8*i), x, 8)
	}
}

// describe returns the JSON of the custom section.
func (u *unit) describe(function ir.Operation) []byte {
	signature, at := entrySignature(function), 0
	json := appendString([]byte(`{"version":1,"name":`), function.SymbolName().Str())
	values := func(key string, types []ir.Type, isWritten func(i int) bool) {
		json = appendList(append(json, `,"`+key+`":`...), len(types), func(json []byte, i int) []byte {
			json = strconv.AppendInt(append(json, `{"at":`...), int64(at), 10)
			at += 8 * slotsOf(types[i])
			if inputs := signatureOf(function).Inputs(); key == "arguments" && i < len(inputs) && inputs[i] != types[i] {
				json = append(json, `,"pointer":true`...)
			}
			return append(appendType(json, types[i], isWritten(i)), '}')
		})
	}
	values("arguments", signature.Inputs(), func(i int) bool {
		return signature.Inputs()[i].IsMemRef() && mayBeWritten(function.Region(0).Entry().Arg(i))
	})
	values("results", signature.Results(), func(int) bool { return false })
	json = strconv.AppendInt(append(json, `,"frame":`...), int64(at), 10)
	json = strconv.AppendBool(append(json, `,"stateful":`...), u.hasState)
	if iface.IsKernel(function) {
		json = append(json, `,"kernel":true`...)
	}
	json = appendList(append(json, `,"faults":`...), len(u.faults), func(json []byte, i int) []byte {
		f := u.faults[i]
		json = appendString(append(json, `{"kind":`...), f.kind)
		json = appendString(append(json, `,"message":`...), f.message)
		if f.buffer != "" {
			json = appendString(append(json, `,"buffer":`...), f.buffer)
		}
		return append(appendString(append(json, `,"location":`...), f.loc.Brief()), '}')
	})
	return append(json, '}')
}

func appendType(json []byte, t ir.Type, isWritten bool) []byte {
	kind := "number"
	if t.IsTensor() {
		kind = "tensor"
	} else if t.IsMemRef() {
		kind = "memref"
	}
	json = appendString(append(json, `,"type":`...), t.String())
	json = appendString(append(json, `,"kind":`...), kind)
	json = appendString(append(json, `,"element":`...), t.ElemOrSelf().String())
	json = strconv.AppendInt(append(json, `,"size":`...), sizeOf(t.ElemOrSelf()), 10)
	if isWritten {
		json = append(json, `,"written":true`...)
	}
	if isNumber(t) || !t.HasRank() {
		return json
	}
	numbers := func(key string, list []int64) {
		json = appendList(append(json, `,"`+key+`":`...), len(list), func(json []byte, i int) []byte {
			if list[i] == ir.Dynamic {
				return append(json, "null"...)
			}
			return strconv.AppendInt(json, list[i], 10)
		})
	}
	shape, strides, _, isDense := layoutOf(t)
	if numbers("shape", shape); !isDense {
		numbers("strides", strides)
	}
	return json
}

func appendList(json []byte, count int, item func(json []byte, i int) []byte) []byte {
	json = append(json, '[')
	for i := range count {
		if i > 0 {
			json = append(json, ',')
		}
		json = item(json, i)
	}
	return append(json, ']')
}

// appendString replaces the bytes that are not UTF-8.
func appendString(json []byte, text string) []byte {
	json = append(json, '"')
	for _, r := range text {
		if r < ' ' || r == '"' || r == '\\' {
			json = append(json, '\\', 'u', '0', '0', "0123456789abcdef"[r>>4], "0123456789abcdef"[r&15])
		} else {
			json = append(json, string(r)...)
		}
	}
	return append(json, '"')
}
