package printer

import "github.com/mlirkit/mlirkit/core/ir"

// A Namer gives values and blocks their names. A [Syntax] may suggest some.
type Namer struct {
	syntax  Syntax
	options *Options

	nameSet
	counters
	values     ir.Side[valueName]
	blocks     ir.Side[uint32]     // the position in the region, counted from 1
	operations ir.Side[uint32]     // the number of one without results, for Options.ValueUsers
	locNames   map[ir.Node]ir.Node // the first name location within a location
	slots      map[string]*any
}

// Slot returns the state that a dialect keeps under the name owner while one tree is named. It is nil at first.
func (n *Namer) Slot(owner string) *any {
	if n.slots == nil {
		n.slots = map[string]*any{}
	}
	if n.slots[owner] == nil {
		n.slots[owner] = new(any)
	}
	return n.slots[owner]
}

// A Numbering is the names of all that is in one operation. The zero value is empty.
type Numbering struct {
	key   numberingKey
	names Namer
}

// A numberingKey is all that names depend on, besides the IR.
type numberingKey struct {
	scope                               ir.Operation
	generic, unique, locNames, hasUsers bool
}

// lend gives n the names of scope, which it makes unless it has them.
func (k *Numbering) lend(n *Namer, scope ir.Operation) {
	o := n.options
	if key := (numberingKey{scope, o.Generic, o.UniqueIDs, o.NameLocAsPrefix, o.ValueUsers}); key != k.key {
		n.nameTree(scope, scope)
		k.key, k.names = key, *n
	}
	*n = k.names
	n.options = o // those in k belong to a printer that has been reused
}

// counters hold the next number for each kind of name. A region starts with
// those that the region around it ended with.
type counters struct{ value, argument, conflict uint32 }

// A valueName is empty for a value that has no name yet.
type valueName struct {
	extent        // without the percent sign
	member uint32 // the position in a group of several results, counted from 1
}

// Set suggests a name for v, which is made valid and unique. An empty name
// stands for the next number. A result that is given a name starts a group,
// which the results after it join unless they are given one too. Set does not
// keep name, so a short one may be built without allocating.
func (n *Namer) Set(v ir.Value, name string) {
	if v.IsNil() {
		return
	}
	if n.options.NameLocAsPrefix {
		if found, ok := n.nameIn(v.Loc()); ok {
			name = found
		}
	}
	if name == "" {
		*n.values.At(v.ID()) = n.nextNumber()
		return
	}
	start := len(n.text)
	n.spell(name, true)
	if !n.claim(start) {
		n.text = append(n.text, '_')
		n.claimNumbered(start, &n.conflict)
	}
	*n.values.At(v.ID()) = n.nameFrom(start)
}

func (n *Namer) nextNumber() valueName {
	start := len(n.text)
	n.text = appendDecimal(n.text, uint64(n.value))
	n.value++
	return n.nameFrom(start)
}

func (n *Namer) nameFrom(start int) valueName {
	if len(n.text) > maxOutput {
		panic(ErrTooLarge)
	}
	return valueName{extent: n.since(start)}
}

// A pendingRegion waits to be named, with the state of the region around it.
type pendingRegion struct {
	region ir.Region
	counters
	claims int
	inside bool // it is within the operation to be printed
}

// nameTree names what target defines and may use, as a print of root would.
// All values of a region are named before those of the regions in it, and of
// those the last is named first.
func (n *Namer) nameTree(root, target ir.Operation) {
	n.slots = nil
	// Unless numbers are unique, the regions beside target do not affect it.
	var around []ir.Operation
	for op := target; op != root; op = op.Parent() {
		around = append(around, op)
	}
	pending := make([]pendingRegion, 0, 16)
	for i := range root.NumRegions() {
		pending = append(pending, pendingRegion{region: root.Region(i), inside: root == target})
	}
	var outline ir.Outline
	root.Outline(&outline)
	n.nameResults(root, &outline)
	for i := range pending {
		pending[i].claims = len(n.claims)
	}
	for len(pending) > 0 {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		var toward ir.Operation
		if last := len(around) - 1; last >= 0 && around[last].Block().Region() == next.region {
			toward, around = around[last], around[:last]
		} else if !next.inside && !n.options.UniqueIDs {
			continue
		}
		if !n.options.UniqueIDs {
			n.counters = next.counters
		}
		n.releaseTo(next.claims)
		first := len(pending)
		n.suggestArgs(next.region)
		ordinal := uint32(0)
		for b := next.region.Entry(); !b.IsNil(); b = b.Next() {
			ordinal++
			*n.blocks.At(b.ID()) = ordinal
			n.nameArgs(b, ordinal == 1)
			for op := b.First(); !op.IsNil(); op = outline.Next {
				op.Outline(&outline)
				n.nameResults(op, &outline)
				if next.inside || op == toward || n.options.UniqueIDs {
					for i := range outline.Regions {
						pending = append(pending, pendingRegion{region: op.Region(i), inside: next.inside || op == target})
					}
				}
			}
		}
		for i := first; i < len(pending); i++ {
			pending[i].counters, pending[i].claims = n.counters, len(n.claims)
		}
	}
}

func (n *Namer) suggestArgs(r ir.Region) {
	if !n.options.Generic && !r.IsEmpty() && r.Parent().Def().Schema != nil {
		n.syntax.NameBlockArgs(n, r)
	}
}

func (n *Namer) nameArgs(b ir.Block, isEntry bool) {
	for i := range b.NumArgs() {
		switch arg := b.Arg(i); {
		case n.values.Get(arg.ID()).size != 0:
		case isEntry:
			var room [16]byte
			name := appendDecimal(append(room[:0], "arg"...), uint64(n.argument))
			n.argument++
			n.Set(arg, string(name))
		default:
			n.Set(arg, "")
		}
	}
}

func (n *Namer) nameResults(op ir.Operation, outline *ir.Outline) {
	count := outline.Results
	if count == 0 {
		if n.options.ValueUsers {
			*n.operations.At(op.ID()) = n.value
			n.value++
		}
		return
	}
	if !n.options.Generic && outline.Def.Schema != nil {
		n.syntax.NameResults(n, op)
	}
	head := n.values.At(outline.FirstResult)
	if head.size == 0 && n.options.NameLocAsPrefix {
		n.Set(op.Result(0), "")
	} else if head.size == 0 {
		*head = n.nextNumber()
	}
	for i, member := 1, uint32(1); i < count; i++ {
		if name := n.values.At(outline.FirstResult + uint32(i)); name.size != 0 {
			head, member = name, 1
		} else {
			member++
			head.member, *name = 1, valueName{head.extent, member}
		}
	}
}

// nameIn returns the name of the first name location within loc.
func (n *Namer) nameIn(loc ir.Location) (name string, ok bool) {
	if k := loc.Kind(); k == ir.UnknownLoc || k == ir.FileLoc {
		return "", false
	}
	if found := n.findNameLoc(loc.Attr(loc.Context()).Node); !found.IsNil() {
		return found.Refs()[0].Text(), true
	}
	return "", false
}

// findNameLoc searches a location and the locations directly in it. They may be
// shared, so each is searched once.
func (n *Namer) findNameLoc(loc ir.Node) ir.Node {
	parts, first := loc.Refs(), 0
	switch loc.Kind() {
	case ir.NameLoc:
		return loc
	case ir.FusedLoc:
		first = 1 // the metadata is searched last
	case ir.CallSiteLoc:
	default:
		return ir.Node{}
	}
	found, known := n.locNames[loc]
	if known {
		return found
	}
	for i := 0; i < len(parts) && found.IsNil(); i++ {
		found = n.findNameLoc(parts[(first+i)%len(parts)])
	}
	if n.locNames == nil {
		n.locNames = map[ir.Node]ir.Node{}
	}
	n.locNames[loc] = found
	return found
}
