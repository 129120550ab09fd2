package code

import (
	"encoding/binary"
	"slices"
)

// A life is the part of a function in which a register holds its value.
type life struct {
	isUsed, hasLocal bool
	first, last      int   // positions, from 1
	loop             *span // that it must outlast
	local            int
	next             *Value // that dies at the same position
}

type span struct{ start, end int }

var valueTypes = [...]byte{I32: 0x7f, I64: 0x7e, F32: 0x7d, F64: 0x7c, Bool: 0x7f}

func (v *Value) valueType() byte {
	if v.IsWide {
		return 0x7b
	}
	return valueTypes[v.Kind]
}

// prune drops the instructions whose results nothing needs.
func (f *Func) prune() {
	for i, in := range slices.Backward(f.instrs) {
		if in.role == pure && !in.results[0].isUsed {
			f.instrs[i] = nil
			continue
		}
		for _, v := range in.operands {
			if v.form == computed {
				v.isUsed = true
			}
		}
	}
	f.instrs = slices.DeleteFunc(f.instrs, func(in *instr) bool { return in == nil })
}

// deaths returns, by position, the list of the values whose locals are free afterwards.
func (f *Func) deaths() []*Value {
	var values []*Value
	var open []*span
	for i, in := range f.instrs {
		at := i + 1
		for _, list := range [...][]*Value{in.operands, in.results} {
			for _, v := range list {
				if !v.isUsed || v.hasLocal {
					continue
				}
				if v.last = at; v.first == 0 {
					v.first, values = at, append(values, v)
				}
				for depth := len(open) - 1; depth >= 0 && open[depth].start > v.first; depth-- {
					v.loop = open[depth]
				}
			}
		}
		switch in.role {
		case loopStart:
			open = append(open, &span{start: at})
		case loopRestart:
			open[len(open)-1].start = at
		case loopEnd:
			open[len(open)-1].end = at
			open = open[:len(open)-1]
		}
	}
	deaths := make([]*Value, len(f.instrs)+1)
	for _, v := range values {
		if v.loop != nil {
			v.last = max(v.last, v.loop.end)
		}
		v.next, deaths[v.last] = deaths[v.last], v
	}
	return deaths
}

// encode returns the function's body, and how many locals it has.
func (f *Func) encode() (body []byte, locals int) {
	f.prune()
	for i, p := range f.Params {
		p.local, p.hasLocal = i, true
	}
	var code []byte
	var declared section
	var free [5][]int // by the distance of their type from that of i32
	deaths := f.deaths()
	for i, in := range f.instrs {
		for _, v := range in.operands {
			if v.form != computed {
				code = v.appendConstant(code)
			} else if v.hasLocal {
				code = binary.AppendUvarint(append(code, 0x20), uint64(v.local))
			} else {
				panic("a value is used before its definition")
			}
		}
		code = append(code, in.code...)
		for _, v := range slices.Backward(in.results) {
			if !v.isUsed {
				code = append(code, 0x1a)
				continue
			}
			if list := &free[0x7f-v.valueType()]; !v.hasLocal && len(*list) > 0 {
				v.local, *list = (*list)[len(*list)-1], (*list)[:len(*list)-1]
			} else if !v.hasLocal {
				v.local = len(f.Params) + declared.count
				declared.add([]byte{1, v.valueType()})
			}
			v.hasLocal = true
			code = binary.AppendUvarint(append(code, 0x21), uint64(v.local))
		}
		for v := deaths[i+1]; v != nil; v = v.next {
			list := &free[0x7f-v.valueType()]
			*list = append(*list, v.local)
		}
	}
	if len(f.Results) > 0 {
		code = append(code, 0x00)
	}
	return slices.Concat(unsigned(declared.count), declared.bytes, code, []byte{0x0b}), len(f.Params) + declared.count
}

func (v *Value) appendConstant(code []byte) []byte {
	bits := v.bits
	if v.IsWide && v.Kind == Bool {
		bits = -bits
	}
	raw := binary.LittleEndian.AppendUint64(nil, uint64(bits))[:v.Kind.Size()]
	switch {
	case v.IsWide:
		return append(append(code, 0xfd, 12), slices.Repeat(raw, 16/len(raw))...)
	case v.Kind.IsFloat():
		return append(append(code, 0x41+byte(v.Kind)), raw...)
	}
	return appendSigned(append(code, 0x41+byte(v.Kind.column())), bits)
}
