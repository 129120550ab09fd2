package parser

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// file reads the whole source and returns a region with one block, which holds
// the top-level operations.
//
//	file ::= (operation | alias-definition | file-metadata)*
func (p *Parser) file() ir.Region {
	top := p.NewRegion()
	body := p.entryBlock(top, nil)
	p.values.open(true)
	blocks := p.openBlocks()
	for p.kind != tokenEOF {
		switch p.kind {
		case tokenHash:
			p.aliasDefinition("attribute")
		case tokenBang:
			p.aliasDefinition("type")
		case tokenMetadataOpen:
			p.metadata()
		default:
			p.operation(body)
		}
	}
	p.settleForwardRefs()
	p.settleLocations(body)
	p.closeBlocks(blocks)
	return top
}

// aliasDefinition reads the definition of an alias for what class names.
//
//	alias-definition ::= `#` suffix-id `=` attribute | `!` suffix-id `=` type
func (p *Parser) aliasDefinition(class string) {
	alias := p.token
	p.items = 0
	if _, ok := p.aliases[alias.text]; ok {
		p.failHere("redefinition of %s alias id '%s'", class, alias.text[1:])
	}
	if strings.IndexByte(alias.text, '.') >= 0 {
		p.failHere("%s names with a '.' are reserved for dialect-defined names", class)
	}
	if p.Next(); !p.accept('=') {
		p.FailMissing("expected '=' in %s alias definition", class)
	}
	if p.aliases == nil {
		p.aliases = map[string]ir.Node{}
	}
	h := p.heights()
	if alias.kind == tokenBang {
		p.aliases[alias.text] = p.Type().Node
	} else {
		p.aliases[alias.text] = p.Attribute().Node
	}
	p.release(h)
}

// metadata reads the section that holds resources.
//
//	file-metadata ::= `{-#` (metadata-entry (`,` metadata-entry)*)? `#-}`
//	metadata-entry ::= (`dialect_resources` | `external_resources`) `:` resource-groups
func (p *Parser) metadata() {
	p.Next()
	if p.accept(tokenMetadataClose) {
		return
	}
	for more := true; more; more = p.accept(',') {
		key := p.token
		if !p.accept(tokenWord) {
			p.failHere("expected identifier key in file metadata dictionary")
		}
		p.Expect(":")
		switch key.text {
		case "dialect_resources":
			p.resourceGroups(p.dialectResources)
		case "external_resources":
			p.resourceGroups(p.externalResources)
		default:
			p.failAt(key.pos, "unknown key '%s' in file metadata dictionary", key.text)
		}
	}
	p.expect(tokenMetadataClose, "expected ',' or '#-}'")
}

// resourceGroups calls entries for each group, just after its opening brace.
//
//	resource-groups ::= `{` (resource-group (`,` resource-group)*)? `}`
//	resource-group ::= bare-id `:` `{` (resource (`,` resource)*)? `}`
//	resource ::= (bare-id | string-literal) `:` (string-literal | `true` | `false`)
func (p *Parser) resourceGroups(entries func(group token)) {
	p.Expect("{")
	for more := !p.accept('}'); more; more = p.continueUntil('}') {
		group := p.token
		if !p.accept(tokenWord) {
			p.failHere("expected identifier key for 'resource' entry")
		}
		p.Expect(":")
		p.Expect("{")
		entries(group)
	}
}

func (p *Parser) dialectResources(dialect token) {
	if p.ctx.Dialect(dialect.text) == nil {
		p.failAt(dialect.pos, "dialect '%s' is unknown", dialect.text)
	}
	if dialect.text != "builtin" {
		p.failHere("unexpected 'resource' section for dialect '%s'", dialect.text)
	}
	for more := !p.accept('}'); more; more = p.continueUntil('}') {
		r := p.resource()
		p.Expect(":")
		alignment, data := p.blob(r.Key)
		p.ctx.SetResource(r, alignment, data)
		p.Next()
	}
}

func (p *Parser) externalResources(group token) {
	if p.options.External == nil && p.options.Warn != nil {
		d := p.errorAt(p.pos, "ignoring unknown external resources for '%s'", group.text)
		d.Severity = ir.SeverityWarning
		p.options.Warn(d)
	}
	for more := !p.accept('}'); more; more = p.continueUntil('}') {
		key, ok := p.OptionalKeywordOrString()
		if !ok {
			p.failHere("expected identifier key for 'external_resources' entry")
		}
		p.Expect(":")
		if p.options.External != nil {
			if strings.HasPrefix(p.text, `"0x`) {
				p.blob(key)
			} else if p.kind != tokenString && !p.At("true") && !p.At("false") {
				p.failHere("expected string value for key '%s'", key)
			}
			p.options.External(group.text, key, p.text)
		}
		p.Next()
	}
}

// resource reads the key of a builtin resource. Within one text a key always
// means the same resource, which is renamed if the context has the key already.
func (p *Parser) resource() *ir.Resource {
	key, ok := p.OptionalKeywordOrString()
	if !ok {
		p.failHere("expected identifier key for 'resource' entry")
	}
	r := p.resources[key]
	if r == nil {
		if p.resources == nil {
			p.resources = map[string]*ir.Resource{}
		}
		r = p.ctx.NewResource(key)
		p.resources[key] = r
	}
	return r
}

// blob decodes the current token: in hexadecimal, a little-endian alignment of
// four bytes and then the data.
func (p *Parser) blob(key string) (alignment uint32, data []byte) {
	const expected = "expected hex string blob for key '%s'"
	data, ok := p.hexBytes(p.token)
	if !ok {
		p.failHere(expected, key)
	}
	if len(data) < 4 {
		p.failHere(expected+" to encode alignment in first 4 bytes", key)
	}
	alignment = uint32(data[0]) | uint32(data[1])<<8 | uint32(data[2])<<16 | uint32(data[3])<<24
	if alignment&(alignment-1) != 0 {
		p.failHere(expected+" to encode alignment in first 4 bytes, but got non-power-of-2 value: %d", key, alignment)
	}
	if len(data) == 4 {
		return 0, nil
	}
	return alignment, data[4:]
}
