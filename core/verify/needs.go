package verify

// NeedsDialect reports whether the checks of a trait are a dialect's code, or ask
// for [Facts] that have no default.
func NeedsDialect(trait string) bool {
	return isDialectTrait(trait) || trait == "CastOpInterface" || trait == "RegionBranchOpInterface"
}
