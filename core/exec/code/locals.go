package code

import (
	"encoding/binary"
	"slices"
)

// A life is the part of a function in which a register holds its value.
type life struct {
	isUsed, hasLocal bool
	first, last      int    // positions, from 1
	loop             *span  // that it must outlast
	local            int    // or its place in the frame
	isInFrame        bool   // it lasts through a suspension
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
	var suspensions []int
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
		case suspension:
			suspensions = append(suspensions, at)
		}
	}
	deaths := make([]*Value, len(f.instrs)+1)
	for _, v := range values {
		if v.loop != nil {
			v.last = max(v.last, v.loop.end)
		}
		later, _ := slices.BinarySearch(suspensions, v.first)
		v.isInFrame = later < len(suspensions) && suspensions[later] < v.last
		v.next, deaths[v.last] = deaths[v.last], v
	}
	return deaths
}

// storage hands out the locals of a function, and the places in its frame.
type storage struct {
	params    int
	declared  section
	frameSize int
	free      [2][5][]int // locals and places, by the distance of their type from that of i32
	transit   [5]int      // the locals through which values go to the frame
}

func (s *storage) declare(valueType byte) int {
	s.declared.add([]byte{1, valueType})
	return s.params + s.declared.count - 1
}

func (s *storage) freeList(v *Value) *[]int {
	if v.isInFrame {
		return &s.free[1][0x7f-v.valueType()]
	}
	return &s.free[0][0x7f-v.valueType()]
}

func (s *storage) assign(v *Value) {
	switch list := s.freeList(v); {
	case len(*list) > 0:
		v.local, *list = (*list)[len(*list)-1], (*list)[:len(*list)-1]
	case !v.isInFrame:
		v.local = s.declare(v.valueType())
	case v.IsWide:
		v.local, s.frameSize = s.frameSize, s.frameSize+16
	default:
		v.local, s.frameSize = s.frameSize, s.frameSize+v.Kind.Size()
	}
	v.hasLocal = true
}

func (v *Value) appendGet(code []byte) []byte {
	switch {
	case v.form != computed:
		return v.appendConstant(code)
	case !v.hasLocal:
		panic("a value is used before its definition")
	case !v.isInFrame:
		return appendIndexed(code, 0x20, v.local)
	case v.IsWide:
		return appendIndexed(append(code, 0x20, 0, 0xfd, 0), 0, v.local)
	}
	return appendIndexed(append(code, 0x20, 0, 0x28+byte(v.Kind.column())), 0, v.local)
}

func (s *storage) appendSet(code []byte, v *Value) []byte {
	if !v.isUsed {
		return append(code, 0x1a)
	} else if !v.hasLocal {
		s.assign(v)
	}
	if !v.isInFrame {
		return appendIndexed(code, 0x21, v.local)
	}
	transit := &s.transit[0x7f-v.valueType()]
	if *transit == 0 {
		*transit = s.declare(v.valueType())
	}
	code = appendIndexed(append(appendIndexed(code, 0x21, *transit), 0x20, 0), 0x20, *transit)
	if v.IsWide {
		return appendIndexed(append(code, 0xfd, 11), 0, v.local)
	}
	return appendIndexed(append(code, 0x36+byte(v.Kind.column())), 0, v.local)
}

// encode returns the function's body, and how many locals it has.
func (f *Func) encode() (body []byte, locals int) {
	f.prune()
	for i, p := range f.Params {
		p.local, p.hasLocal = i, true
	}
	var prologue, code []byte
	s, r, deaths := &storage{params: len(f.Params), frameSize: 4}, newResumer(f), f.deaths()
	if r != nil {
		r.next = s.declare(valueTypes[I32])
	}
	for i, in := range f.instrs {
		for _, v := range in.operands {
			code = v.appendGet(code)
		}
		if r != nil {
			code = r.append(code, in)
		} else {
			code = append(code, in.code...)
		}
		for _, v := range slices.Backward(in.results) {
			code = s.appendSet(code, v)
		}
		for v := deaths[i+1]; v != nil; v = v.next {
			list := s.freeList(v)
			*list = append(*list, v.local)
		}
	}
	if r != nil {
		prologue, code = r.prologue(s.frameSize), append(code, opEnd)
	}
	if len(f.Results) > 0 {
		code = append(code, 0x00)
	}
	return slices.Concat(unsigned(s.declared.count), s.declared.bytes, prologue, code, []byte{opEnd}), s.params + s.declared.count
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
