package text

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// AppendValueNames is [AppendValueName] for many values of scope, from which
// they are numbered. Each gets a line.
func AppendValueNames(dst []byte, scope ir.Operation, values []ir.Value, options PrintOptions) ([]byte, error) {
	return options.print(scope, func(o printer.Options) ([]byte, error) {
		return printer.AppendValueNames(dst, scope, values, languageOf(scope.Context()), o)
	})
}
