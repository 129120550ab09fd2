package host

import "github.com/mlirkit/mlirkit/core/protocol"

// A Lender is a [Conn] that can show data where the core keeps it.
type Lender interface {
	// Lend returns the data of a node, whose place is as protocol.CmdNodePlace has just said.
	Lend(node uint32, address int64, size int) []byte
}

// DataSize returns the bytes of dense elements or of a resource. The alignment is 0 but for a
// resource that has data.
func (c *Context) DataSize(node uint32) (size, alignment int) {
	r := c.Ask(protocol.CmdNodePlace, node)
	return int(r.Long()), r.Int()
}

// Data returns those bytes, which the caller must not change. They are valid until the next command.
func (c *Context) Data(node uint32) []byte {
	if !c.OK() {
		return nil
	}
	lender, ok := c.conn.(Lender)
	if !ok {
		return c.Ask(protocol.CmdNodeData, node).Data()
	}
	r := c.Ask(protocol.CmdNodePlace, node)
	if size, _, address := int(r.Long()), r.Word(), r.Long(); size > 0 {
		return lender.Lend(node, address, size)
	}
	return nil
}
