package gogen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/schema"
)

// This file has what makes builders pleasant and no schema states. An entry that
// names a part that an operation lacks, as it may in another release, is ignored.

// rareLists are lists of operands that are usually empty, and so are options.
var rareLists = []string{"asyncDependencies", "symbolOperands", "op_bundle_operands"}

// isRare reports whether a list of op's operands is one of [rareLists], or a clause of OpenMP or OpenACC.
func isRare(op *schema.Op, list string) bool {
	switch dialect, _, _ := strings.Cut(op.Name, "."); dialect {
	case "omp":
		return strings.HasSuffix(list, "_vars") || list == "members" || list == "bounds"
	case "acc":
		return !slices.Contains([]string{"dataClauseOperands", "lowerbound", "upperbound", "step", "operands"}, list)
	}
	return slices.Contains(rareLists, list)
}

// usuallyEmpty has the regions that are options.
var usuallyEmpty = map[string][]string{
	"acc.firstprivate.recipe": {"destroyRegion"},
	"acc.private.recipe":      {"destroyRegion"},
	"acc.reduction.recipe":    {"destroyRegion"},
	"gpu.all_reduce":          {"body"},
	"llvm.mlir.global":        {"initializer"},
	"omp.declare_reduction":   {"allocRegion", "atomicReductionRegion", "cleanupRegion", "dataPtrPtrRegion"},
	"omp.private":             {"init_region", "copy_region", "dealloc_region"},
}

// otherResults has the operations that accept other result types than their schemas
// derive, as a constant of integers may be of a quantized type.
var otherResults = []string{"tosa.const"}

// boundClauses has the operands for which a region of omp has arguments, in their order.
const boundClauses = "has_device_addr_vars host_eval_vars in_reduction_vars map_vars private_vars reduction_vars " +
	"task_reduction_vars use_device_addr_vars use_device_ptr_vars"

// sources has, by operation and then by part, the types of a region's arguments or
// of a group of results. Each word is a typed.How and the part that it looks at,
// and for Chosen the part that has the sets.
var sources = map[string]map[string]string{
	"affine.for":         {"results": "Types:inits", "region": "OneIndex Types:inits"},
	"affine.load":        {"result": "Elements:memref"},
	"affine.parallel":    {"region": "Indices:steps"},
	"async.execute":      {"bodyRegion": "Params:bodyOperands"},
	"pdl_interp.foreach": {"region": "Params:values"},
	"gpu.all_reduce":     {"body": "Types:value Types:value"},
	"gpu.launch": {"body": "Types:gridSizeX Types:gridSizeY Types:gridSizeZ Types:blockSizeX Types:blockSizeY Types:blockSizeZ " +
		"Types:gridSizeX Types:gridSizeY Types:gridSizeZ Types:blockSizeX Types:blockSizeY Types:blockSizeZ " +
		"Types:clusterSizeX Types:clusterSizeY Types:clusterSizeZ Types:clusterSizeX Types:clusterSizeY Types:clusterSizeZ"},
	"linalg.generic": {"result_tensors": "Tensors:outputs", "region": "Elements:inputs Elements:outputs"},
	"linalg.indexed_generic": {
		"result_tensors": "Tensors:outputs", "region": "Indices:iterator_types Elements:inputs Elements:outputs",
	},
	"linalg.map":                       {"result": "Tensors:init", "mapper": "Elements:inputs Elements:init"},
	"linalg.reduce":                    {"results": "Tensors:inits", "combiner": "Elements:inputs Elements:inits"},
	"memref.generic_atomic_rmw":        {"result": "Elements:memref", "atomic_body": "Elements:memref"},
	"scf.for":                          {"results": "Types:initArgs", "region": "Types:lowerBound Types:initArgs"},
	"scf.forall":                       {"results": "Types:outputs", "region": "Indices:staticLowerBound Types:outputs"},
	"scf.parallel":                     {"results": "Types:initVals", "region": "Indices:step"},
	"scf.reduce":                       {"reductions": "Nth:operands Nth:operands"},
	"scf.while":                        {"before": "Types:inits", "after": "Types:results"},
	"smt.exists":                       {"body": "Types:boundVars", "patterns": "Types:boundVars"},
	"smt.forall":                       {"body": "Types:boundVars", "patterns": "Types:boundVars"},
	"smt.solver":                       {"bodyRegion": "Types:inputs"},
	"emitc.expression":                 {"region": "Types:defs"},
	"emitc.for":                        {"region": "Types:lowerBound"},
	"sparse_tensor.foreach":            {"results": "Types:initArgs", "region": "Ranks:tensor Elements:tensor Types:initArgs"},
	"sparse_tensor.iterate":            {"results": "Types:initArgs", "region": "Types:initArgs Bits:crdUsedLvls Iterators:iterSpace"},
	"sparse_tensor.coiterate":          {"results": "Types:initArgs", "caseRegions": "Types:initArgs Bits:crdUsedLvls Chosen:iterSpaces:cases"},
	"sparse_tensor.reduce":             {"region": "Types:x Types:y"},
	"sparse_tensor.select":             {"region": "Types:x"},
	"sparse_tensor.binary":             {"overlapRegion": "Types:x Types:y", "leftRegion": "Types:x", "rightRegion": "Types:y"},
	"sparse_tensor.unary":              {"presentRegion": "Types:x"},
	"tosa.cond_if":                     {"then_graph": "Types:input_list", "else_graph": "Types:input_list"},
	"tosa.while_loop":                  {"output_list": "Types:input_list", "cond_graph": "Types:input_list", "body_graph": "Types:input_list"},
	"std.dynamic_tensor_from_elements": {"body": "Ranks:result"},
	"std.generic_atomic_rmw":           {"body": "Elements:memref"},
	"tensor.generate":                  {"body": "Ranks:result"},
	"tensor.pad":                       {"region": "Ranks:source"},
	"wasmssa.block":                    {"body": "Types:inputs"},
	"wasmssa.func":                     {"body": "Locals:functionType"},
	"wasmssa.if":                       {"if": "Types:inputs", "else": "Types:inputs"},
	"wasmssa.loop":                     {"body": "Types:inputs"},

	"acc.atomic.update":       {"region": "Elements:x"},
	"acc.firstprivate.recipe": {"initRegion": "Types:type", "copyRegion": "Types:type Types:type", "destroyRegion": "Types:type Types:type"},
	"acc.loop":                {"region": "Types:lowerbound"},
	"acc.private.recipe":      {"initRegion": "Types:type", "destroyRegion": "Types:type Types:type"},
	"acc.reduction.recipe":    {"initRegion": "Types:type", "combinerRegion": "Types:type Types:type", "destroyRegion": "Types:type Types:type"},
	"omp.atomic.update":       {"region": "Elements:x"},
	"omp.canonical_loop":      {"region": "Types:tripCount"},
	"omp.declare_reduction":   {"initializerRegion": "Types:type", "reductionRegion": "Types:type Types:type", "cleanupRegion": "Types:type"},
	"omp.loop_nest":           {"region": "Types:loop_lower_bounds"},
	"omp.target_data":         {"region": "Types:use_device_addr_vars Types:use_device_ptr_vars"},

	"transform.alternatives":         {"alternatives": "Types:scope"},
	"transform.foreach":              {"body": "Types:targets"},
	"transform.match.structured":     {"body_region": "Types:current"},
	"transform.sequence":             {"body": "Types:root Types:extra_bindings"},
	"transform.test_re_enter_region": {"body": "Types:args"},
	"transform.with_pdl_patterns":    {"body": "Types:root"},
}

// sourceWords has the wording of each typed.How.
var sourceWords = map[string]string{
	"Types": "like %s", "Tensors": "like the tensors in %s", "Elements": "an element of each in %s",
	"Nth": "like its own item of %s", "Inputs": "the inputs of %s", "Indices": "an index for each in %s",
	"Ranks": "an index for each dimension of %s", "OneIndex": "an index%.0s",
	"Params": "what each in %s holds", "Locals": "a reference to each input of %s",
	"Bits": "an index for each bit of %s", "Iterators": "an iterator over %s",
	"Chosen": "an iterator over each in %s that its case has",
}

// sourcesOf returns the words of [sources] for a part.
func sourcesOf(op *schema.Op, t *part) []string {
	text, isNamedOp := sources[op.Name][t.name], op.Hooks&schema.HookBody != 0
	switch {
	case text != "":
	case t.role == roleRegion && op.Has("BlockArgOpenMPOpInterface"):
		for name := range strings.FieldsSeq(boundClauses) {
			if slices.ContainsFunc(op.Operands, func(v schema.Value) bool { return v.Name == name }) {
				text += " Types:" + name
			}
		}
	case t.role == build.RoleResult && isNamedOp && len(op.Results) == 1 && len(op.Operands) > 0:
		text = "Tensors:" + op.Operands[len(op.Operands)-1].Name
	case t.role == roleRegion && len(op.Regions) == 1 && (op.Has("FunctionOpInterface") || op.Has("FunctionLike")):
		text = "Inputs:function_type"
		if slices.ContainsFunc(op.Attrs, func(a schema.Attr) bool { return a.Name == "type" }) {
			text = "Inputs:type"
		}
	}
	if t.role == roleRegion && slices.Contains(withBuffers, op.Name) {
		text += " Types:workgroup Types:private"
	}
	return strings.Fields(text)
}

// withBuffers has the operations whose bodies have buffers as their last arguments.
var withBuffers = []string{"gpu.func", "gpu.launch"}

// argumentsPart returns an option that has the types of a region's arguments.
func argumentsPart(name, doc string) *part {
	t := &part{name: name, doc: doc, place: inOptions, goType: "[]mlir.Type", viewType: "[]mlir.Value", reader: "Buffers"}
	t.set("Role: typed.Buffers")
	return t
}

// bufferParts returns the options that give op those, or a quantifier its variables.
func bufferParts(op *schema.Op) (parts []*part) {
	if op.Name == "smt.exists" || op.Name == "smt.forall" {
		return []*part{argumentsPart("boundVars", "the types of the variables, which the body and each pattern get as arguments")}
	}
	if !slices.Contains(withBuffers, op.Name) {
		return nil
	}
	for _, kind := range [][2]string{{"workgroup", "a workgroup shares"}, {"private", "each thread has to itself"}} {
		parts = append(parts, argumentsPart(kind[0], "the memrefs that "+kind[1]+", which the body gets as arguments"))
	}
	parts[0].set("Sizes: %q", "workgroup_attributions")
	return parts
}

// addSources makes e work out the types that its caller need not give.
func (e *entity) addSources(op *schema.Op) {
parts:
	for _, t := range e.parts {
		if t.role != roleRegion && (t.role != build.RoleResult || op.Infers) {
			continue
		}
		var items, words []string
		for _, word := range sourcesOf(op, t) {
			how, name, _ := strings.Cut(word, ":")
			name, sets, hasSets := strings.Cut(name, ":")
			find := func(name string) int {
				return slices.IndexFunc(e.parts, func(from *part) bool { return name == "" || from.name == name && from != t })
			}
			i := find(name)
			if i < 0 || find(sets) < 0 {
				continue parts
			}
			item := fmt.Sprintf("How: typed.%s, Part: %d", how, i)
			if hasSets {
				item += fmt.Sprintf(", Sets: %d", find(sets))
			}
			items = append(items, "{"+item+"}")
			words = append(words, fmt.Sprintf(sourceWords[how], e.parts[i].param))
		}
		switch {
		case items == nil && t.role == roleRegion:
			t.doc += ", whose block has no arguments"
		case t.role == roleRegion:
			t.doc += ", whose arguments are: " + strings.Join(words, "; ")
		case items != nil:
			t.place = workedOut
			e.summary = append(e.summary, "Its results are "+strings.Join(words, "; ")+".")
		}
		if items != nil {
			t.set("From: []typed.Source{%s}", strings.Join(items, ", "))
		}
	}
	if len(op.Results) > 1 && !slices.ContainsFunc(op.Results, func(v schema.Value) bool { return v.Arity > schema.Optional }) {
		var results []string
		for _, t := range e.parts[:len(op.Results)] {
			results = append(results, t.name)
		}
		e.summary = append(e.summary, "It returns "+strings.Join(results, ", ")+".")
	}
}

// undeclaredAttrs returns the attributes that op needs or understands, though its
// schema does not declare them.
func undeclaredAttrs(op *schema.Op) (attrs []schema.Attr) {
	if op.Has("Symbol") && !slices.ContainsFunc(op.Attrs, func(a schema.Attr) bool { return a.Name == "sym_name" }) {
		attrs = append(attrs, schema.Attr{Name: "sym_name", Constraint: &schema.Constraint{Storage: "StringAttr", Summary: "the symbol's name"}})
	}
	if op.Name == "gpu.func" && !slices.ContainsFunc(op.Attrs, func(a schema.Attr) bool { return a.Name == "kernel" }) {
		attrs = append(attrs, schema.Attr{
			Name: "gpu.kernel", Optional: true, Constraint: &schema.Constraint{Storage: "UnitAttr", Summary: "the host can launch it"},
		})
	}
	return attrs
}
