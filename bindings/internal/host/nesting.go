package host

import "github.com/mlirkit/mlirkit/core/protocol"

// nesting lets a builder be refused at the call, though stamps are queued. The core says
// how many operations with regions a tree can surely take, and they are counted down.
type nesting struct {
	room   int
	inTree map[uint32]bool // handles that are known to be in the tree that has the room
}

// takeRoom fails c if an operation with regions would nest too deep at anchor.
func (c *Context) takeRoom(anchor uint32) {
	if c.room == 0 || !c.inTree[anchor] {
		c.room, c.inTree = c.Ask(protocol.CmdRoom, anchor).Int(), map[uint32]bool{anchor: true}
	}
	c.room--
}

// noteInside records that a new operation or block is in the tree of another handle.
func (n *nesting) noteInside(added, other uint32) {
	if n.inTree[other] {
		n.inTree[added] = true
	}
}

// mayNest reports whether a command may make a tree deeper.
func mayNest(command protocol.Command) bool {
	return command == protocol.CmdBuild || command >= protocol.CmdErase
}
