package ir

import (
	"strconv"
	"strings"
)

// A Resource is a named blob that attributes refer to and that is printed
// apart from them.
type Resource struct {
	Key       string
	Defined   bool // false until SetResource gives it data
	Alignment uint32
	Data      []byte

	number int // how many were declared before it
}

type resources map[string]*Resource

// NewResource declares a resource whose key is name, or name with a numbered
// suffix if that is taken.
func (c *Context) NewResource(name string) *Resource {
	if c.resources == nil {
		c.resources = resources{}
	}
	key := strings.Clone(name)
	for n := 1; c.resources[key] != nil; n++ {
		key = name + "_" + strconv.Itoa(n)
	}
	r := &Resource{Key: key, number: len(c.resources)}
	c.resources[key] = r
	return r
}

// NumResources returns how many resources have been declared.
func (c *Context) NumResources() int { return len(c.resources) }

// ForgetResources frees the keys of all but the first count resources. No IR may refer to them.
func (c *Context) ForgetResources(count int) {
	for key, r := range c.resources {
		if r.number >= count {
			c.used -= int64(len(r.Data))
			delete(c.resources, key)
		}
	}
}

// SetResource gives r its data, which it keeps.
func (c *Context) SetResource(r *Resource, alignment uint32, data []byte) {
	c.spend(int64(max(0, len(data)-len(r.Data))))
	r.Defined, r.Alignment, r.Data = true, alignment, data
}

// DenseResource returns an attribute such as dense_resource<key> : tensor<2xi32>.
func (c *Context) DenseResource(t Type, r *Resource) Attribute {
	return Attribute{c.intern(DenseResourceAttr, nil, []Node{t.Node}, r.Key)}
}

// Resource returns the blob of a dense resource attribute, or nil.
func (a Attribute) Resource() *Resource {
	if a.Kind() != DenseResourceAttr {
		return nil
	}
	return a.n.ctx.resources[a.n.text]
}
