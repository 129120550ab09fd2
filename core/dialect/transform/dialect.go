// Package transform is the transform dialect with all its extensions: scripts that say how
// other IR, the payload, is to be changed. It reads, prints and verifies them. Applying
// one is left to mlir-opt.
package transform

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed transform.schema
var Schema string

// The traits of types. A value stands for operations or values of the payload, or for attributes.
const (
	opHandle    = "TransformHandleTypeInterface"
	valueHandle = "TransformValueHandleTypeInterface"
	parameter   = "TransformParamTypeInterface"
)

// The traits of operations that checks ask about.
const (
	transformOp = "TransformOpInterface"
	topLevel    = "PossibleTopLevelTransformOpTrait"
)

// The dialect's discardable attributes.
const (
	withNamedSequence = "transform.with_named_sequence"
	consumedMark      = "transform.consumed"
	readOnlyMark      = "transform.readonly"
)

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, Directive: directive, ParseType: refuseUnknownType, ResultNames: resultNames},
		verify.Hooks{
			Op: opCheck, WithMemo: memoCheck, SymbolUses: symbolCheck, Trait: traitCheck,
			Facts: opFacts, Node: nodeCheck, Attribute: attributeCheck,
			Markers: "TransformOpInterface MatchOpInterface PatternDescriptorOpInterface ConversionPatternDescriptorOpInterface " +
				"TypeConverterBuilderOpInterface FunctionalStyleTransformOpTrait NavigationTransformOpTrait " +
				"ParamProducerTransformOpTrait TransformEachOpTrait ReportTrackingListenerFailuresOpTrait " +
				"AtMostOneOpMatcherOpTrait SingleOpMatcherOpTrait SingleValueMatcherOpTrait",
		},
		iface.Hooks{
			{Trait: "MemoryEffectOpInterface", Effects: effects},
			{Trait: "RegionBranchOpInterface", Effects: effects, Edges: edges},
			{Ops: "transform.structured.replace", Effects: effects, Needs: iface.IsChild},
		},
	}
}
