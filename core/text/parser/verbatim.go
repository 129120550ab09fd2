package parser

// Verbatim reads text in balanced brackets of any kind without interpreting it, and
// returns it with the brackets. It returns "" if the current token opens none.
func (p *Parser) Verbatim() string {
	if !p.At("<") && !p.At("[") && !p.At("(") && !p.At("{") {
		return ""
	}
	start := p.Pos()
	end := p.skipBalanced(start)
	p.Seek(end)
	return opaqueBody(p.src[start:end])
}
