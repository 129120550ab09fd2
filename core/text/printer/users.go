package printer

import "github.com/mlirkit/mlirkit/core/ir"

// usersOf returns the operations that use v, each once, the newest use first.
func usersOf(v ir.Value) []ir.Operation {
	var users []ir.Operation
	seen := map[uint32]bool{}
	for use := range v.Uses() {
		if id := use.Owner.ID(); !seen[id] {
			seen[id], users = true, append(users, use.Owner)
		}
	}
	return users
}

// resultUsers writes the comment after op, such as " // users: (%1, %2), (unused)".
func (p *Printer) resultUsers(op ir.Operation) {
	count, used := op.NumResults(), false
	for i := range count {
		used = used || op.Result(i).HasUses()
	}
	switch {
	case count == 0 && op.NumOperands() > 0:
		p.Text(" // id: ")
		p.users([]ir.Operation{op})
	case count == 0:
	case !used:
		p.Text(" // unused")
	case count == 1:
		users := usersOf(op.Result(0))
		if len(users) == 1 && users[0].NumResults() <= 1 {
			p.Text(" // user: ")
		} else {
			p.Text(" // users: ")
		}
		p.users(users)
	default:
		p.Text(" // users: ")
		for i := range count {
			p.Comma(i)
			p.Byte('(')
			p.users(usersOf(op.Result(i)))
			p.Byte(')')
		}
	}
}

// argumentUsers writes the line "// %arg0 is used by %1" for each argument of b.
func (p *Printer) argumentUsers(b ir.Block) {
	for i := range b.NumArgs() {
		arg := b.Arg(i)
		p.margin()
		p.Print("// ", arg, " is ")
		if arg.HasUses() {
			p.Text("used by ")
		}
		p.users(usersOf(arg))
		p.Byte('\n')
	}
}

// users writes the results of each operation, or its own number if it has none.
func (p *Printer) users(users []ir.Operation) {
	if len(users) == 0 {
		p.Text("unused")
	}
	for i, user := range users {
		p.reserve(0)
		p.Comma(i)
		if user.NumResults() == 0 {
			p.Byte('%')
			p.Uint(uint64(p.names.operations.Get(user.ID())))
		}
		for j := range user.NumResults() {
			p.Comma(j)
			p.Value(user.Result(j))
		}
	}
}
