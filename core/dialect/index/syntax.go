package index

import (
	"strconv"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func resultNames(name string) text.ResultNamer {
	switch name {
	case "index.constant":
		return func(names *printer.Namer, op ir.Operation) {
			names.Set(op.Result(0), "idx"+strconv.FormatInt(op.Attr("value").Int(), 10))
		}
	case "index.bool.constant":
		return func(names *printer.Namer, op ir.Operation) {
			names.Set(op.Result(0), strconv.FormatBool(op.Attr("value").Bool()))
		}
	}
	return nil
}
