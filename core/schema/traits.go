package schema

// Has reports whether the op has the trait or interface.
func (o *Op) Has(trait string) bool { return findTrait(o.Traits, trait) != nil }

// Trait returns the op's first trait or interface of that name, or nil.
func (o *Op) Trait(name string) *Trait { return findTrait(o.Traits, name) }

// Has reports whether the type or attribute has the trait or interface.
func (d *Def) Has(trait string) bool { return findTrait(d.Traits, trait) != nil }

// IsOptionalInteger reports whether a is a property that holds an integer or nothing.
func (a *Attr) IsOptionalInteger() bool {
	return a.Native && a.Constraint != nil && a.Constraint.IsOptionalInteger()
}

// IsOptionalInteger reports whether k is for an array of one integer, of the type k.Type, or of none.
func (k *Constraint) IsOptionalInteger() bool {
	return k.Storage == "ArrayAttr" && k.Type != "" && k.Type != "none"
}

func findTrait(traits []Trait, name string) *Trait {
	for i := range traits {
		if traits[i].Name == name {
			return &traits[i]
		}
	}
	return nil
}
