package ir

// AsPosition returns the arguments of [FilePosition] that make l. file is nil if
// l is any other kind of location, or a range.
func (l Location) AsPosition() (file Attribute, line, col uint32) {
	if l.node.Kind() != StringAttr {
		return Attribute{}, 0, 0
	}
	return Attribute{l.node}, l.line, l.col
}
