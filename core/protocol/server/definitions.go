package server

import (
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// traits returns the Trait flags of the operation with a full name.
func (s *Server) traits(name string) uint32 {
	// Asking for the definition of an unknown name would make one.
	if d := s.ctx.DialectOf(name); d == nil || d.Op(name) == nil {
		return 0
	}
	def, flags := s.ctx.OpDef(name), uint32(protocol.TraitRegistered)
	if def.Is(ir.Symbol) {
		flags |= protocol.TraitSymbol
	}
	if def.Is(ir.SymbolTable) {
		flags |= protocol.TraitSymbolTable
	}
	if def.Schema.Infers || def.Has("InferTypeOpInterface") {
		flags |= protocol.TraitInfersTypes
	}
	if def.Has("InferShapedTypeOpInterface") {
		flags |= protocol.TraitInfersShapes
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
	if !constraint.CanInfer(def) {
		return ir.Errorf(loc, "'%s' op cannot infer its result types", def.Name)
	}
	types, err := constraint.Infer(&signature)
	if err != nil {
		return ir.AsDiagnostic(err, loc)
	}
	for _, t := range types {
		s.out.Word(t.ID())
	}
	return nil
}
