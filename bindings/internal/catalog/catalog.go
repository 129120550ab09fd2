// Package catalog lists the functions of the generated packages, so that tests can
// call them all. Ops has the operations, and Defs the types and attributes.
package catalog

// An Entry is an operation, a type or an attribute of one release.
type Entry struct {
	Release int
	Name    string
	Build   any // the builder or the constructor
	As      any // the function that gives the view

	// Params has the accessor of each of Build's parameters, but for the first and
	// the options, with spaces between. An option has the name of its accessor.
	Params string
}
