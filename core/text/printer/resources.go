package printer

import "github.com/mlirkit/mlirkit/core/ir"

// An ExternalResource is an entry of a file's external_resources, which belong
// to tools and not to the IR. The entries of one group must be adjacent.
type ExternalResource struct {
	Group, Key string
	Value      string // the contents of a string, a blob as 0x..., or true or false
	IsBool     bool   // Value is printed without quotes
}

// A resourceList holds the resources that the text refers to, in that order.
type resourceList struct {
	inOrder []*ir.Resource
	listed  map[*ir.Resource]bool
}

func (l *resourceList) add(r *ir.Resource) {
	if r == nil || !r.Defined || l.listed[r] {
		return
	}
	if l.listed == nil {
		l.listed = map[*ir.Resource]bool{}
	}
	l.listed[r] = true
	l.inOrder = append(l.inOrder, r)
}

// metadata writes the section {-# ... #-} if there are resources, even if all
// of them are elided.
func (p *Printer) metadata() {
	if len(p.resources.inOrder) == 0 && len(p.options.External) == 0 {
		return
	}
	p.Text("\n{-#\n")
	var at resourcePlace
	for _, r := range p.resources.inOrder {
		if p.options.ElideResources.exceededBy(int64(len(`"0x00000000"`) + 2*len(r.Data))) {
			continue
		}
		p.resourceKey(&at, resourcePlace{"dialect_resources", "builtin"}, r.Key)
		p.Text(`"0x`)
		a := r.Alignment
		appendHex(p, []byte{byte(a), byte(a >> 8), byte(a >> 16), byte(a >> 24)})
		appendHex(p, r.Data)
		p.Byte('"')
	}
	for _, r := range p.options.External {
		before, start := at, len(p.buf)
		p.resourceKey(&at, resourcePlace{"external_resources", r.Group}, r.Key)
		value := len(p.buf)
		if r.IsBool {
			p.Text(r.Value)
		} else {
			p.Quoted(r.Value)
		}
		if p.options.ElideResources.exceededBy(int64(len(p.buf) - value)) {
			at, p.buf = before, p.buf[:start]
		}
	}
	if at.section != "" {
		p.Text("\n    }\n  }")
	}
	p.Text("\n#-}\n")
}

// A resourcePlace names the two dictionaries around a resource.
type resourcePlace struct{ section, group string }

// resourceKey closes and opens dictionaries to get from one place to the next,
// and writes "key: " there.
func (p *Printer) resourceKey(at *resourcePlace, next resourcePlace, key string) {
	switch {
	case at.section == "":
		p.Print("  ", next.section, ": {\n")
	case at.section != next.section:
		p.Print("\n    }\n  },\n  ", next.section, ": {\n")
	case at.group != next.group:
		p.Text("\n    },\n")
	default:
		p.Text(",\n")
	}
	if *at != next {
		p.Print("    ", next.group, ": {\n")
	}
	*at = next
	p.Text("      ")
	p.KeywordOrString(key)
	p.Text(": ")
}
