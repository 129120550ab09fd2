package gogen

import (
	"go/token"
	"go/types"
	"strings"
	"unicode"
)

// names is the set of identifiers that are taken in one scope.
type names map[string]bool

// claim takes name, with as many underscores added as make it free.
func (n names) claim(name string) string {
	for n[name] || token.IsKeyword(name) || types.Universe.Lookup(name) != nil {
		name += "_"
	}
	n[name] = true
	return name
}

func isAlphanumeric(r rune) bool { return r < unicode.MaxASCII && (unicode.IsLetter(r) || isDigit(r)) }
func isDigit(r rune) bool        { return '0' <= r && r <= '9' }

// camel turns "mma.f32_16x16" into "MmaF32_16x16": an underscore stays only
// between digits.
func camel(text string) string {
	var out []byte
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !isAlphanumeric(r) }) {
		if len(out) > 0 && isDigit(rune(out[len(out)-1])) && isDigit(rune(word[0])) {
			out = append(out, '_')
		}
		out = append(append(out, byte(unicode.ToUpper(rune(word[0])))), word[1:]...)
	}
	return string(out)
}

// exported is camel for the start of an identifier.
func exported(text string) string {
	if name := camel(text); name != "" && !isDigit(rune(name[0])) {
		return name
	}
	return "X" + camel(text)
}

// unexported turns "LowerBound" into "lowerBound" and "MMAShape" into "mmaShape".
func unexported(name string) string {
	n := 1
	for n < len(name) && unicode.IsUpper(rune(name[n])) && (n+1 == len(name) || !unicode.IsLower(rune(name[n+1]))) {
		n++
	}
	return strings.ToLower(name[:n]) + name[n:]
}

// withoutDialect turns "GPUFuncOp" of gpu into "FuncOp".
func withoutDialect(class, dialect string) string {
	prefix := strings.ToUpper(dialect)
	if rest, ok := strings.CutPrefix(class, prefix); ok && rest != "" && !unicode.IsLower(rune(rest[0])) {
		return exported(rest)
	}
	return exported(class)
}

// builderName returns the name of Python's builder function in Go's casing. The
// class has the better capitals, where it is the same word: "AddF" for "addf".
func builderName(name, class string) string {
	dialect, mnemonic, _ := strings.Cut(name, ".")
	function := exported(mnemonic)
	for _, class := range []string{exported(class), withoutDialect(class, dialect)} {
		if class = strings.TrimSuffix(class, "Op"); strings.EqualFold(class, function) {
			return class
		}
	}
	return function
}

// caseName turns the symbols "ADD", "cast_signed" and "MinSI" into "Add",
// "CastSigned" and "MinSI".
func caseName(symbol string) string {
	if symbol == strings.ToUpper(symbol) {
		symbol = strings.ToLower(symbol)
	}
	return camel(symbol)
}

// oneLine makes a schema's text fit to end a line of comment.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
