package parser

import "strings"

// Verbatim reads text in balanced brackets of any kind without interpreting it, and
// returns it with the brackets, as [Parser.KeptText] does. It returns "" if the current
// token opens none.
func (p *Parser) Verbatim() string {
	if !p.At("<") && !p.At("[") && !p.At("(") && !p.At("{") {
		return ""
	}
	start := p.Pos()
	end := p.skipBalanced(start)
	p.Seek(end)
	return p.KeptText(start, p.src[start:end])
}

// KeptText returns what to keep of body, the balanced source at pos, for a type or an
// attribute that is not interpreted. It is to mean the same in any file: aliases are spelled
// out, and what only this file can identify is refused.
func (p *Parser) KeptText(pos Pos, body string) string {
	body = p.opaqueBody(pos, body)
	p.refuseIdentities(pos, body)
	return body
}

// maxExpansion is how many bytes aliases may add to one body.
const maxExpansion = 1 << 20

// opaqueBody returns body, the balanced source at pos, with its aliases spelled out. A name
// that is not defined may be the dialect's own syntax, and stays.
func (p *Parser) opaqueBody(pos Pos, body string) string {
	var expanded []byte
	copied, room := 0, maxExpansion
	for i := nextUnquoted(body, 0, "#!"); i < len(body) && len(p.aliases) > 0; i = nextUnquoted(body, i+1, "#!") {
		end := endOfSuffix(body, i+1)
		n, isDefined := p.aliases[body[i:end]]
		if !isDefined || charAt(body, end) == '<' {
			continue
		}
		spelled := p.ctx.Text().AppendNode(nil, n, room+1)
		if room -= len(spelled); room < 0 {
			p.failAt(pos+Pos(i), "aliases add more than %d bytes to a type or an attribute that is kept as text", maxExpansion)
		}
		p.refuseIdentities(pos+Pos(i), string(spelled))
		expanded, copied = append(append(expanded, body[copied:i]...), spelled...), end
	}
	if copied > 0 {
		body = string(expanded) + body[copied:]
	}
	return strings.ReplaceAll(body, "\r\n", "\n")
}

// refuseIdentities fails at pos if text has a distinct attribute or names a resource. Each
// print numbers the former anew, and has only the resources that it knows to be in use.
func (p *Parser) refuseIdentities(pos Pos, text string) {
	for i := nextUnquoted(text, 0, "[<"); i < len(text); i = nextUnquoted(text, i+1, "[<") {
		start := i
		for start > 0 && classes[text[start-1]]&inWord != 0 {
			start--
		}
		if word := text[start : i+1]; word == "distinct[" || word == "dense_resource<" && !strings.HasPrefix(text[i:], "<__elided__>") {
			p.failAt(pos, "a type or an attribute that is kept as text cannot hold a '%s' attribute", text[start:i])
		}
	}
}

// nextUnquoted returns where text has one of chars outside a string literal, from i on, or
// its length.
func nextUnquoted(text string, i int, chars string) int {
	for quoted := false; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case !quoted && strings.IndexByte(chars, c) >= 0:
			return i
		}
	}
	return len(text)
}
