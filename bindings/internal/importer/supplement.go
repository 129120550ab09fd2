package importer

import (
	"embed"
	"slices"
	"strings"
)

//go:embed supplement/*.schema
var supplements embed.FS

// Supplement returns the hand-written entries of a dialect, which state what
// upstream defines in C++ alone. It is empty for most.
func Supplement(dialect string) string {
	text, err := supplements.ReadFile("supplement/" + dialect + ".schema")
	if err != nil {
		return ""
	}
	return string(text)
}

// merge adds the entries of a supplement. One that was imported too gets the
// supplement's fields after its own, but a field that declares a part or a
// parameter again takes the place of the imported one.
func (im *importer) merge(supplement string) {
	im.subject = "supplement"
	var open *entry
	var needed []string
	for line := range strings.Lines(supplement) {
		words := strings.Fields(line)
		switch {
		case len(words) == 0 || words[0][0] == '#':
		case line[0] != ' ' && line[0] != '\t':
			open = im.supplementEntry(words)
		case open == nil:
			im.fail("%q is outside any entry", oneLine(line))
		default:
			open.override(strings.TrimSpace(line), words)
			if len(words) > 2 && slices.Contains([]string{"operand", "result", "attr", "region"}, words[0]) {
				needed = append(needed, words[2])
			}
		}
	}
	for _, name := range needed {
		if r := im.dump.records[name]; r.is("Constraint") && im.file.get("constraint", name) == nil {
			im.constraint(r)
		}
	}
}

// supplementEntry returns the entry that a line opens, or nil for a header line.
func (im *importer) supplementEntry(words []string) *entry {
	if words[0] == "schema" || words[0] == "dialect" {
		return nil
	}
	if len(words) < 2 || !slices.Contains(entryKinds, words[0]) {
		im.fail("%q opens no entry", joinWords(words...))
		return nil
	}
	e := im.file.get(words[0], words[1])
	if e == nil {
		e = &entry{kind: words[0], name: words[1]}
		im.file.put(e)
	}
	if len(words) > 2 {
		e.rest = joinWords(words[2:]...)
	}
	return e
}

func (e *entry) override(field string, words []string) {
	prefix := words[0] + " "
	switch words[0] {
	case "operand", "result", "attr", "region", "successor", "param", "case":
		prefix = strings.Join(words[:min(len(words), 2)], " ") + " "
	case "traits", "rule", "effect", "hooks":
		prefix = field + " "
	}
	i := slices.IndexFunc(e.fields, func(old string) bool { return strings.HasPrefix(old+" ", prefix) })
	if i < 0 || strings.HasSuffix(prefix, " _ ") {
		e.fields = append(e.fields, field)
	} else {
		e.fields[i] = field
	}
}
