package llvm

// IsDwarfConstant reports whether the syntax that a parameter's schema names can
// spell value. It is true for a syntax that is not one of DWARF constants.
func IsDwarfConstant(syntax string, value uint64) bool {
	var table *dwarfTable
	switch syntax {
	case "DwarfCallingConvention":
		table = &dwarfConventions
	case "DwarfEncoding":
		table = &dwarfEncodings
	case "DwarfLanguage":
		table = &dwarfLanguages
	case "DwarfOperation":
		table = &dwarfOperations
	case "DwarfTag":
		table = &dwarfTags
	}
	return table == nil || table.name(value) != ""
}
