package importer

import (
	"fmt"
	"strconv"
	"strings"
)

// typeBuilders translates C++ that builds a type into MLIR text.
var typeBuilders = rewrites(
	"$_builder.getIndexType()", "index",
	"$_builder.getIntegerType(№)", "i%1",
	"$_builder.getIntegerType(№, true)", "si%1",
	"$_builder.getIntegerType(№, /*isSigned=*/true)", "si%1",
	"$_builder.getIntegerType(№, false)", "ui%1",
	"$_builder.getIntegerType(№, /*isSigned=*/false)", "ui%1",
	"$_builder.getI№Type()", "i%1",
	"$_builder.getF№Type()", "f%1",
	"$_builder.getType<NoneType>()", "none",
	"$_builder.getType<BFloat16Type>()", "bf16",
	"$_builder.getType<Float8E§Type>()", "f8E%1",
	"$_builder.getType<LLVM::LLVMPointerType>(0)", "!llvm.ptr",
	"$_builder.getType<LLVM::LLVMPointerType>(№)", "!llvm.ptr<%1>",
	"$_builder.getType<§>()", "@1",
	"§::get($_builder.getContext())", "@1",
	"VectorType::get({№},…)", "vector<%1x@2>",
	"LLVM::LLVMStructType::getLiteral($_builder.getContext(), {…, …})", "!llvm.struct<(@1, @2)>",
)

// typeText returns the MLIR text of the type that code builds, if there is code.
func (im *importer) typeText(code string) string {
	if code = strings.TrimSpace(code); code == "" {
		return ""
	}
	if c, _ := im.class(code); c.isType && strings.Contains(c.name, ".") {
		return "!" + c.name
	}
	if text, ok := apply(typeBuilders, code, im.typeText); ok {
		return text
	}
	return im.fail("cannot translate the type builder %q", code)
}

// fixedDefaults gives default values by storage class and C++ value.
var fixedDefaults = map[string]string{
	"UnitAttr false":             "",
	"BoolAttr false":             "false",
	"BoolAttr true":              "true",
	"ArrayAttr {}":               "[]",
	"DenseI64ArrayAttr {}":       "array<i64>",
	"LLVM::DIExpressionAttr {}":  "#llvm.di_expression<>",
	"ub::PoisonAttrInterface {}": "#ub.poison",

	"ArrayAttr MatmulOp::getDefaultIndexingMaps($_builder.getContext())":            affineMaps("d0, d1, d2", "d0, d2", "d2, d1", "d0, d1"),
	"ArrayAttr BatchMatmulOp::getDefaultIndexingMaps($_builder.getContext())":       affineMaps("d0, d1, d2, d3", "d0, d1, d3", "d0, d3, d2", "d0, d1, d2"),
	"ArrayAttr BatchReduceMatmulOp::getDefaultIndexingMaps($_builder.getContext())": affineMaps("d0, d1, d2, d3", "d0, d1, d3", "d0, d3, d2", "d1, d2"),
}

func affineMaps(dims string, results ...string) string {
	return "[" + joinMapped(results, func(r string) string { return "affine_map<(" + dims + ") -> (" + r + ")>" }) + "]"
}

// attrDefault returns the MLIR text of an attribute's default value, if any.
func (im *importer) attrDefault(attr *record) string {
	code, storage := attr.code("defaultValue"), attr.code("storageType")
	if text, ok := fixedDefaults[storage+" "+code]; ok || code == "" {
		return text
	}
	valueType := im.typeText(attr.def("valueType").code("builderCall"))
	if enum, def := im.enumOf(attr); def != nil {
		return im.enumAttrText(def, im.enumCase(enum, code))
	} else if enum != nil {
		return fmt.Sprintf("%d : %s", im.enumCase(enum, code).integer("value"), valueType)
	}
	if n, err := strconv.ParseInt(code, 0, 64); err == nil && storage == "IntegerAttr" && valueType != "" {
		return fmt.Sprintf("%d : %s", n, valueType)
	}
	const one = "static_cast<int64_t>(1)"
	if n := strings.Count(code, one); storage == "DenseIntElementsAttr" && code == "{"+strings.Repeat(one+", ", max(n-1, 0))+one+"}" {
		return fmt.Sprintf("dense<1> : tensor<%dxi64>", n)
	}
	return im.fail("cannot translate the default value %q of %s", code, storage)
}

// enumAttrText spells one case of the enum attribute def.
func (im *importer) enumAttrText(def, enumCase *record) string {
	format := strings.ReplaceAll(oneLine(def.text("assemblyFormat")), " ", "")
	switch variable := "$" + def.dag("parameters")[0].name; format {
	case "`<`" + variable + "`>`":
		return "#" + defName(def) + "<" + enumCase.text("str") + ">"
	case variable:
		return "#" + def.def("dialect").text("name") + "<" + def.text("mnemonic") + " " + enumCase.text("str") + ">"
	}
	return im.fail("cannot spell a value of %s", def.name)
}

// enumCase returns the case that C++ code names. Empty braces name zero.
func (im *importer) enumCase(enum *record, code string) *record {
	for _, c := range enum.defs("enumerants") {
		if c.text("symbol") == unqualified(code) || code == "{}" && c.integer("value") == 0 {
			return c
		}
	}
	im.fail("%q is no case of %s", code, enum.text("className"))
	return nil
}

var paramDefaults = rewrites(
	"№", "%1",
	"true", "true",
	"false", "false",
	`"…"`, `"%1"`,
	"BoolAttr::get($_ctxt, §)", "%1",
	"IntegerAttr::get(IntegerType::get($_ctxt, №), №)", "%2 : i%1",
)

// paramDefault returns the MLIR text of the value that an absent parameter
// has. It is empty if the parameter is then nil.
func (im *importer) paramDefault(p param, code string) string {
	if strings.HasSuffix(code, "()") {
		switch {
		case p.list:
			return "[]"
		case p.nullable:
			return ""
		}
		return map[string]string{"int": "0", "enum": "0", "bool": "false", "string": `""`}[p.kind]
	}
	if p.enum != nil {
		return strconv.FormatUint(caseValue(p.enum, im.enumCase(p.enum, code)), 10)
	}
	if text, ok := apply(paramDefaults, code, nil); ok {
		return text
	}
	if _, value, ok := strings.Cut(code, "::get($_ctxt, "); ok && p.class.def.def("enum") != nil {
		return im.enumAttrText(p.class.def, im.enumCase(p.class.def.def("enum"), strings.TrimSuffix(value, ")")))
	}
	return im.fail("cannot translate the default value %q", code)
}
