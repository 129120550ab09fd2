package schema

// A Dialect is one schema file.
type Dialect struct{ name, text string }

// Open returns the dialect that text describes, without reading it yet.
func Open(name, text string) *Dialect { return &Dialect{name, text} }

// Name returns the dialect's namespace.
func (d *Dialect) Name() string { return d.name }

// Op returns the operation with the given full name, or nil.
func (d *Dialect) Op(name string) *Op { return nil }

// Type returns the type with the given full name, or nil.
func (d *Dialect) Type(name string) *Def { return nil }

// Attr returns the attribute with the given full name, or nil.
func (d *Dialect) Attr(name string) *Def { return nil }

// Enum returns the enum with the given name, or nil.
func (d *Dialect) Enum(name string) *Enum { return nil }

// OpNames returns the full names of the operations, sorted.
func (d *Dialect) OpNames() []string { return nil }

// TypeNames returns the full names of the types, sorted.
func (d *Dialect) TypeNames() []string { return nil }

// AttrNames returns the full names of the attributes, sorted.
func (d *Dialect) AttrNames() []string { return nil }

// EnumNames returns the names of the dialect's own enums, sorted.
func (d *Dialect) EnumNames() []string { return nil }
