package parser

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// valueScopes holds the SSA names of the regions being read.
//
// A name has one binding, which stays when its region ends: it is visible only
// while the stack of open regions has that region's serial number at its depth.
type valueScopes struct {
	numbered  ir.Side[binding] // %0, %1, ...
	arguments ir.Side[binding] // %arg0, %arg1, ...
	others    ir.Side[binding]
	otherIDs  nameTable

	serials  []uint32 // of the open regions
	opened   uint32   // regions so far
	floor    int      // the depth of the innermost isolated region
	shadowed []shadow

	forward []forwardRef
	pending map[forwardKey]int // the entries of forward that have no definition
}

// A binding is the meaning of a name: count values from the one with ID first.
type binding struct {
	first, count  uint32
	depth, serial uint32
	pos           Pos
}

// A shadow is a binding that an isolated region has replaced for a while.
type shadow struct {
	at  *binding
	was binding
}

// A forwardRef is a value that was used before its definition.
type forwardRef struct {
	placeholder, definition ir.Value
	pos                     Pos
}

type forwardKey struct {
	name   *binding
	number int
	scope  uint32 // the serial of the isolated region
}

// scopeMark is what it takes to end a scope.
type scopeMark struct{ floor, shadowed int }

func (s *valueScopes) open(isolated bool) scopeMark {
	mark := scopeMark{s.floor, len(s.shadowed)}
	if isolated {
		s.floor = len(s.serials)
	}
	s.opened++
	s.serials = append(s.serials, s.opened)
	return mark
}

func (s *valueScopes) close(mark scopeMark) {
	for _, old := range slices.Backward(s.shadowed[mark.shadowed:]) {
		*old.at = old.was
	}
	s.floor, s.shadowed, s.serials = mark.floor, s.shadowed[:mark.shadowed], s.serials[:len(s.serials)-1]
}

// bindingOf returns the place of a name's binding.
func (s *valueScopes) bindingOf(name string) *binding {
	table, digits := &s.numbered, name[1:]
	if strings.HasPrefix(digits, "arg") {
		table, digits = &s.arguments, digits[3:]
	}
	// Six digits bound what a table can cost; %07 and %7 are different names.
	if n := len(digits); n == 1 || 1 < n && n <= 6 && digits[0] != '0' {
		number, i := uint32(0), 0
		for ; i < n && isDigit(digits[i]); i++ {
			number = 10*number + uint32(digits[i]-'0')
		}
		if i == n {
			return table.At(number)
		}
	}
	return s.others.At(s.otherIDs.number(name))
}

// isLive reports whether b's region is still open.
func (s *valueScopes) isLive(b *binding) bool {
	return int(b.depth) < len(s.serials) && s.serials[b.depth] == b.serial
}

func (s *valueScopes) isVisible(b *binding) bool { return s.isLive(b) && int(b.depth) >= s.floor }

func (s *valueScopes) keyOf(b *binding, number int) forwardKey {
	return forwardKey{b, number, s.serials[s.floor]}
}

// mention returns where o was defined or first used, if it was.
func (s *valueScopes) mention(o Operand) (Pos, bool) {
	b := s.bindingOf(o.Name)
	if s.isVisible(b) {
		return b.pos, true
	}
	if i, ok := s.pending[s.keyOf(b, o.Number)]; ok {
		return s.forward[i].pos, true
	}
	return 0, false
}

// nthValue returns the value number places after first among its op's results.
func nthValue(first ir.Value, number int) ir.Value {
	if number == 0 {
		return first
	}
	return first.Op().Result(first.Index() + number)
}

// Resolve returns the value that o names, which must be of type t. For a value
// that is defined later it returns a placeholder, to be used as an operand only.
func (p *Parser) Resolve(o Operand, t ir.Type) ir.Value {
	s := &p.values
	b := s.bindingOf(o.Name)
	var v ir.Value
	pos := b.pos
	if !s.isVisible(b) {
		v, pos = p.forwardValue(s.keyOf(b, o.Number), o.Pos, t)
	} else if o.Number < int(b.count) {
		v = nthValue(p.ctx.ValueAt(b.first), o.Number)
	} else {
		p.failAt(o.Pos, "reference to invalid result number")
	}
	if v.Type() != t {
		d := p.errorAt(o.Pos, "use of value '%s' expects different type than prior uses: %v vs %v", o.Name, t, v.Type())
		p.Fail(d.Note(p.Loc(pos), "prior use here"))
	}
	if p.repeats != nil && p.repeats.noting {
		p.repeats.noteUse(o, t, v)
	}
	return v
}

// forwardValue returns the placeholder for key and where it was first used.
func (p *Parser) forwardValue(key forwardKey, pos Pos, t ir.Type) (ir.Value, Pos) {
	s := &p.values
	i, ok := s.pending[key]
	if !ok {
		if s.pending == nil {
			s.pending = map[forwardKey]int{}
		}
		i = len(s.forward)
		s.forward = append(s.forward, forwardRef{placeholder: p.ctx.NewPlaceholder(t), pos: pos})
		s.pending[key] = i
	}
	return s.forward[i].placeholder, s.forward[i].pos
}

// define binds name, in the innermost region, to count values from first on.
func (p *Parser) define(name string, pos Pos, first ir.Value, count int) {
	s := &p.values
	b := s.bindingOf(name)
	if s.isVisible(b) {
		p.Fail(p.errorAt(pos, "redefinition of SSA value '%s'", name).Note(p.Loc(b.pos), "previously defined here"))
	}
	if s.isLive(b) {
		s.shadowed = append(s.shadowed, shadow{b, *b})
	}
	depth := len(s.serials) - 1
	*b = binding{first.ID(), uint32(count), uint32(depth), s.serials[depth], pos}

	for number := 0; number < count && len(s.pending) > 0; number++ {
		key := s.keyOf(b, number)
		i, ok := s.pending[key]
		if !ok {
			continue
		}
		ref, v := &s.forward[i], nthValue(first, number)
		if !ref.definition.IsNil() {
			p.Fail(p.errorAt(pos, "redefinition of SSA value '%s'", name).Note(p.Loc(ref.pos), "previously defined here"))
		}
		if used := ref.placeholder.Type(); used != v.Type() {
			d := p.errorAt(pos, "definition of SSA value '%s#%d' has type %v", name, number, v.Type())
			p.Fail(d.Note(p.Loc(ref.pos), "%s", brief("previously used here with type %v", used)))
		}
		ref.definition = v
		ref.placeholder.ReplaceAllUses(v)
		delete(s.pending, key)
	}
}

// defineNumbered makes a name such as %x#1 stand for v, an argument of an isolated region that takes
// the names of operands. No binding can hold that, so its uses wait as those of a later value do.
func (p *Parser) defineNumbered(o Operand, v ir.Value) {
	s := &p.values
	key := s.keyOf(s.bindingOf(o.Name), o.Number)
	p.forwardValue(key, o.Pos, v.Type())
	s.forward[s.pending[key]].definition = v
}

// settleForwardRefs fails if a value that was used has no definition.
func (p *Parser) settleForwardRefs() {
	var undeclared []Pos
	for _, ref := range p.values.forward {
		if ref.definition.IsNil() {
			undeclared = append(undeclared, ref.pos)
		} else if ref.placeholder.HasUses() {
			// The value was defined in a region of the operation that uses it, or by defineNumbered.
			ref.placeholder.ReplaceAllUses(ref.definition)
		}
	}
	slices.Sort(undeclared)
	p.failAtEach(undeclared, "use of undeclared SSA value name")
}
