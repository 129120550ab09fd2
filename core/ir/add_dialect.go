package ir

import "errors"

// AddDialect gives the context one more dialect, unless it has one of that name.
// Operations, types and attributes that were made under its namespace before
// stay unregistered; those made from now on are the dialect's.
func (c *Context) AddDialect(d *Dialect) error {
	if c.Dialect(d.Name()) != nil {
		return errors.New("the context already has a dialect named '" + d.Name() + "'")
	}
	c.initials.add(d.Name(), len(c.dialects))
	c.dialects, c.added = append(c.dialects, d), append(c.added, d)
	for _, def := range c.defs {
		if c.DialectOf(def.Name) == d {
			delete(c.defNamed, def.Name)
		}
	}
	c.revise()
	return nil
}

// AddedDialects returns those that [Context.AddDialect] gave. The caller must not change them.
func (c *Context) AddedDialects() []*Dialect { return c.added }
