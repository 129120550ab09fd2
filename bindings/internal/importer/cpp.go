package importer

import (
	"regexp"
	"strings"
)

var (
	rootNamespace = regexp.MustCompile(`(::)?\b(mlir|llvm)::`)
	looseSpace    = strings.NewReplacer("( ", "(", " )", ")", " .", ".", " ,", ",", "{ ", "{", " }", "}")
)

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// normalize puts C++ on one line and drops the namespaces mlir and llvm.
func normalize(code string) string {
	code = rootNamespace.ReplaceAllString(oneLine(code), "")
	return strings.TrimSuffix(looseSpace.Replace(code), ";")
}

// unqualified drops all namespaces from a name.
func unqualified(name string) string { return name[strings.LastIndex(name, ":")+1:] }

// split cuts code at each separator that is outside all brackets.
func split(code, separator string) []string {
	var parts []string
	depth, start := 0, 0
	for i := 0; i < len(code); i++ {
		switch {
		case depth == 0 && strings.HasPrefix(code[i:], separator):
			parts = append(parts, strings.TrimSpace(code[start:i]))
			start = i + len(separator)
			i = start - 1
		case strings.IndexByte("([{", code[i]) >= 0:
			depth++
		case strings.IndexByte(")]}", code[i]) >= 0:
			depth--
		}
	}
	return append(parts, strings.TrimSpace(code[start:]))
}

// balanced reports whether code closes no bracket that it did not open.
func balanced(code string) bool {
	depth := 0
	for _, c := range code {
		if c == '(' {
			depth++
		} else if c == ')' {
			if depth--; depth < 0 {
				return false
			}
		}
	}
	return depth == 0
}

// unbracket removes the brackets that enclose all of code.
func unbracket(code string) string {
	for strings.HasPrefix(code, "(") && strings.HasSuffix(code, ")") && balanced(code[1:len(code)-1]) {
		code = strings.TrimSpace(code[1 : len(code)-1])
	}
	return code
}

// A rewrite turns C++ that matches a pattern into schema text. In the
// template, %1 is the first group as it stands and @1 is its translation.
type rewrite struct {
	pattern  *regexp.Regexp
	template string
}

// rewrites compiles pairs of a pattern and a template. A pattern is literal
// but for three wildcards, each a group: … is any code, № a number and § a name.
func rewrites(pairs ...string) []rewrite {
	wildcards := strings.NewReplacer("…", "(.*)", "№", `(-?\d+)`, "§", `([\w:]+)`)
	var list []rewrite
	for i := 0; i < len(pairs); i += 2 {
		pattern := regexp.MustCompile("^" + wildcards.Replace(regexp.QuoteMeta(pairs[i])) + "$")
		list = append(list, rewrite{pattern, pairs[i+1]})
	}
	return list
}

var placeholder = regexp.MustCompile(`[%@]\d`)

// apply uses the first rewrite that matches code with whole expressions as
// the groups to translate.
func apply(list []rewrite, code string, translate func(string) string) (string, bool) {
next:
	for _, r := range list {
		groups := r.pattern.FindStringSubmatch(code)
		if groups == nil {
			continue
		}
		for i, group := range groups {
			if strings.Contains(r.template, "@"+string(rune('0'+i))) && !balanced(group) {
				continue next
			}
		}
		return placeholder.ReplaceAllStringFunc(r.template, func(p string) string {
			if p[0] == '@' {
				return translate(groups[p[1]-'0'])
			}
			return groups[p[1]-'0']
		}), true
	}
	return "", false
}
