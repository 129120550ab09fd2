package host

import "github.com/mlirkit/mlirkit/core/protocol"

// pieceSize keeps the core's reply in the processor's cache, so that data crosses memory once
// and neither side holds a second copy of it.
const pieceSize = 128 << 10

// DataSize returns the bytes of dense elements or of a resource. The alignment is 0 but for a
// resource that has data.
func (c *Context) DataSize(node uint32) (size, alignment int) {
	r := c.Ask(protocol.CmdNodePiece, node, 0, 0, 0)
	return int(r.Long()), r.Int()
}

// ReadData fills room with the first of those bytes.
func (c *Context) ReadData(node uint32, room []byte) {
	for at := 0; at < len(room) && c.OK(); at += pieceSize {
		r := c.Ask(protocol.CmdNodePiece, node, uint32(at), uint32(int64(at)>>32), uint32(min(pieceSize, len(room)-at)))
		r.Words(3)
		copy(room[at:], r.Data())
	}
}
