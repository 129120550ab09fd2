package parser

// Verbatim reads text in balanced angle brackets without interpreting it, and
// returns it with the brackets. It returns "" if the current token is no "<".
func (p *Parser) Verbatim() string {
	if !p.At("<") {
		return ""
	}
	start := p.Pos()
	end := p.skipBalanced(start)
	p.Seek(end)
	return opaqueBody(p.src[start:end])
}
