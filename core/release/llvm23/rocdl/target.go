package rocdl

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func nodeCheck(name string) verify.NodeCheck {
	if name == "rocdl.target" {
		return verifyTarget
	}
	return nil
}

func verifyTarget(n ir.Node) error {
	option := func(name string) string { return n.AttrParam(name).Str() }
	notString := func(a ir.Attribute) bool { return a.Kind() != ir.StringAttr }
	switch {
	case uint64(n.AttrParam("O").Int()) > 3:
		return verify.Errorf("The optimization level must be a number between 0 and 3.")
	case option("triple") == "":
		return verify.Errorf("The target triple cannot be empty.")
	case option("chip") == "":
		return verify.Errorf("The target chip cannot be empty.")
	case !slices.Contains([]string{"400", "500", "600"}, option("abi")):
		return verify.Errorf("Invalid ABI version, it must be `400`, `500` or '600'.")
	case slices.ContainsFunc(n.AttrParam("link").Elems(), notString):
		return verify.Errorf("All the elements in the `link` array must be strings.")
	}
	return nil
}
