package importer

import (
	"regexp"
	"slices"
	"strings"
)

var directives = strings.Fields(`attr-dict attr-dict-with-keyword prop-dict functional-type oilist
	operands results regions successors qualified ref type params struct`)

// customDirectives are the custom<> directives that dialects implement.
var customDirectives = strings.Fields(`
	AllReduceOperation AsyncDependencies DynamicIndexList ExpressionArg ExtTypeParams FunctionTypes
	GEPIndices GlobalMemrefOpTypeAndInitialValue IndirectBrOpSucessors InsertExtractValueElementType
	LLVMLinkage LaunchDimType LaunchFuncOperands MNKDimensionList Object OffloadingHandler OpBundles
	OptionalDynamicIndexList PrettyLLVMType ShuffleType SwitchCases SwitchOpCases`)

// customArguments replaces the C++ that is passed to custom directives.
var customArguments = map[string]string{
	`"{}"`:                                  `"none"`,
	`"::mlir::AsmParser::Delimiter::Paren"`: `"paren"`,
}

var formatToken = regexp.MustCompile("`[^`]*`" + `|"[^"]*"|\$\w+|custom<\w+>|[a-z][\w-]*|\S`)

// format checks a declarative assembly format and puts it on one line.
func (im *importer) format(text string) string {
	return formatToken.ReplaceAllStringFunc(oneLine(text), func(token string) string {
		name, custom := strings.CutPrefix(token, "custom<")
		switch {
		case token[0] == '"' && customArguments[token] != "":
			return customArguments[token]
		case custom && slices.Contains(customDirectives, strings.TrimSuffix(name, ">")):
		case slices.Contains(directives, token), strings.Contains("`$(),:?^|", token[:1]):
		default:
			im.fail("unknown format directive %s", token)
		}
		return token
	})
}

// spelled returns the parts of the op whose types a format gives: operands and
// results in a type directive, and attributes anywhere.
func (o *op) spelled(format string) map[*part]bool {
	spelled := map[*part]bool{}
	var open []string // the word before each open bracket
	previous := ""
	for _, token := range formatToken.FindAllString(format, -1) {
		inType := slices.Contains(open, "type") || slices.Contains(open, "functional-type")
		switch {
		case token == "(":
			open = append(open, previous)
		case token == ")" && len(open) > 0:
			open = open[:len(open)-1]
		case !slices.Contains(open, "ref"):
			for _, p := range o.parts {
				named := token == "$"+p.name
				if named && p.kind == "attr" || inType && (named || token == p.kind+"s") {
					spelled[p] = true
				}
			}
		}
		previous = token
	}
	return spelled
}
