package bytecode

import "github.com/mlirkit/mlirkit/core/ir"

// The format can hold things that we read back whole, but that LLVM's tools would
// silently read as something else. Such a file is fenced: it lists an empty group of
// resources for a dialect that does not exist. Those tools refuse it with an error that
// quotes the dialect's name, so the name gives the reason.
const fencePrefix = ownProducer + " wrote this file, and other tools need it as text: "

// fence has the file fenced, for the first reason that is given.
func (w *writer) fence(format string, args ...any) {
	if w.fenceName == "" {
		w.fenceName = fencePrefix + ir.Sprintf(format, args...)
	}
}

// A mention says which entries of a file name a distinct attribute.
type mention uint8

const (
	byReference mention = 1 + iota
	inOneText
)

// mention notes that an entry names a distinct attribute. LLVM's tools make a new one for
// each text, so they keep its identity only if there is no text, or nothing but one.
func (w *writer) mention(distinct ir.Node, how mention) {
	if earlier := w.mentions.Get(distinct.ID()); earlier == inOneText || earlier != 0 && how == inOneText {
		w.fence("they would split a distinct attribute")
	}
	*w.mentions.At(distinct.ID()) = how
}
