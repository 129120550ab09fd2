package server

import (
	"github.com/mlirkit/mlirkit/bindings/wire"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rules"
)

// traits returns the Trait flags of the operation with a full name.
func (s *Server) traits(name string) uint32 {
	// Asking for the definition of an unknown name would make one.
	if d := s.ctx.DialectOf(name); d == nil || d.Op(name) == nil {
		return 0
	}
	def, flags := s.ctx.OpDef(name), uint32(wire.TraitRegistered)
	if def.Is(ir.Symbol) {
		flags |= wire.TraitSymbol
	}
	if def.Is(ir.SymbolTable) {
		flags |= wire.TraitSymbolTable
	}
	if def.Schema.Infers || def.Has("InferTypeOpInterface") {
		flags |= wire.TraitInfersTypes
	}
	if def.Has("InferShapedTypeOpInterface") {
		flags |= wire.TraitInfersShapes
	}
	return flags
}

// infer answers with the result types of an operation that need not exist.
func (s *Server) infer() error {
	def, loc := s.ctx.OpDef(s.in.Borrow()), s.loc()
	signature := ir.Signature{Def: def, Operands: list(s, s.typ)}
	var given []ir.NamedAttr
	if !s.skipZero() {
		given = s.attr().Entries()
	}
	signature.Attrs, signature.Regions = def.Attributes(given), list(s, s.region)
	if !rules.CanInfer(def) {
		return ir.Errorf(loc, "'%s' op cannot infer its result types", def.Name)
	}
	types, err := rules.Infer(&signature)
	if err != nil {
		return ir.AsDiagnostic(err, loc)
	}
	for _, t := range types {
		s.out.Word(t.ID())
	}
	return nil
}
