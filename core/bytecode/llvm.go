package bytecode

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// llvmAttrs has, by code, the attributes of the llvm dialect that have an encoding.
// After the name come the parameters, each led by a sign for its form:
//
//	#  integer     %  optional integer    *  list of integers    ^  boolean    $  string
//	@  attribute   ?  optional attribute  &  list of attributes
//
// A further sign in front limits one to LLVM 23 and later (+) or to earlier ones (-).
var llvmAttrs = [...]string{
	"di_basic_type #tag $name #sizeInBits #encoding",
	"di_compile_unit +?recId +^isRecSelf -@id +?id #sourceLanguage -@file +?file ?producer ^isOptimized #emissionKind " +
		"+^isDebugInfoForProfiling #nameTableKind +?splitDebugFilename +&importedEntities",
	"di_composite_type ?recId ^isRecSelf #tag ?name ?file #line ?scope ?baseType #flags #sizeInBits #alignInBits " +
		"?dataLocation ?rank ?allocated ?associated +?identifier +?discriminator &elements",
	"di_derived_type #tag ?name +?file +#line +?scope ?baseType #sizeInBits #alignInBits #offsetInBits " +
		"%dwarfAddressSpace +#flags ?extraData",
	"di_expression_elem #opcode *arguments",
	"di_expression &operations",
	"di_file $name $directory",
	"di_global_variable ?scope ?name ?linkageName @file #line @type ^isLocalToUnit ^isDefined #alignInBits",
	"di_global_variable_expression @var ?expr",
	"di_imported_entity #tag @scope @entity ?file #line ?name &elements",
	"di_label @scope ?name ?file #line",
	"di_lexical_block @scope ?file #line #column",
	"di_lexical_block_file @scope ?file #discriminator",
	"di_local_variable @scope ?name ?file #line #arg #alignInBits ?type #flags",
	"di_namespace ?name ?scope ^exportSymbols",
	"di_subprogram ?recId ^isRecSelf ?id ?compileUnit ?scope ?name ?linkageName ?file #line #scopeLine " +
		"#subprogramFlags ?type &retainedNodes &annotations",
	"di_subrange ?count ?lowerBound ?upperBound ?stride",
	"di_subroutine_type #callingConvention &types",
	"loop_annotation ?disableNonforced ?vectorize ?interleave ?unroll ?unrollAndJam ?licm ?distribute ?pipeline " +
		"?peeled ?unswitch ?mustProgress ?isVectorized ?startLoc ?endLoc &parallelAccesses",
}

// llvmFields returns the name and the fields of an entry of llvmAttrs in a release.
func llvmFields(entry string, release int) (name string, fields []string) {
	words := strings.Split(entry, " ")
	for _, word := range words[1:] {
		if word[0] != '+' && word[0] != '-' {
			fields = append(fields, word)
		} else if (word[0] == '+') == (release >= 23) {
			fields = append(fields, word[1:])
		}
	}
	return "llvm." + words[0], fields
}

func paramIndex(def *schema.Def, name string) int {
	return slices.IndexFunc(def.Params, func(p schema.Param) bool { return p.Name == name })
}

func (r *reader) llvmAttr() ir.Node {
	c := r.ctx
	name, fields := llvmFields(*item(llvmAttrs[:], r.uint(), "llvm attribute"), r.release)
	def := c.AttrDef(name)
	if def == nil {
		fail("attribute '%s' is unknown", name)
	}
	params := make([]ir.Node, len(def.Params))
	for _, field := range fields {
		value := r.llvmField(field[0])
		i := paramIndex(def, field[1:])
		switch {
		case i < 0 && (value.Bool() || len(value.Elems()) > 0 || field[0] == '?' && !value.IsNil()):
			fail("parameter '%s' of '%s' is not in the llvm dialect of LLVM 22", field[1:], name)
		case i < 0:
			continue
		case def.Params[i].Bits == 32 && value.Uint()>>32 != 0:
			fail("parameter '%s' of '%s' does not fit in 32 bits", field[1:], name)
		case value.Node != c.ParamDefault(&def.Params[i]) && !llvm.IsDwarfConstant(def.Params[i].Custom, value.Uint()):
			fail("parameter '%s' of '%s' is an unknown DWARF constant: %d", field[1:], name, value.Uint())
		}
		params[i] = value.Node
	}
	return c.Define(def, params...)
}

func (r *reader) llvmField(sign byte) ir.Attribute {
	c := r.ctx
	switch sign {
	case '#':
		return c.I64(int64(r.uint()))
	case '%':
		if x, present := r.flagged(); present {
			return c.I64(int64(x))
		}
		return ir.Attribute{}
	case '^':
		return c.Bool(r.bool())
	case '$':
		return r.stringAttr()
	case '@':
		return r.attr()
	case '?':
		return r.optionalAttr()
	}
	if !r.bool() {
		return c.Array(nil)
	}
	return c.Array(list(r, func() ir.Attribute {
		if sign == '*' {
			return r.llvmField('#')
		}
		index, present := r.flagged()
		expect(present, "Attribute", ir.Attribute{})
		return r.entry(&r.attrs, index).AsAttr() // the verifier checks its class
	}))
}

// llvmAttr writes n, if it has an encoding that holds all of it.
func (w *writer) llvmAttr(n ir.Node) bool {
	def := n.Def()
	short, isLLVM := strings.CutPrefix(def.Name, "llvm.")
	code := slices.IndexFunc(llvmAttrs[:], func(entry string) bool { return strings.HasPrefix(entry, short+" ") })
	if !isLLVM || code < 0 {
		return false
	}
	_, fields := llvmFields(llvmAttrs[code], w.release)
	for i := range def.Params {
		p := &def.Params[i]
		if !slices.ContainsFunc(fields, func(f string) bool { return f[1:] == p.Name }) && n.Refs()[i] != w.ctx.ParamDefault(p) {
			return false
		}
	}
	w.node.count(code)
	for _, field := range fields {
		w.llvmField(field[0], n.AttrParam(field[1:]))
	}
	return true
}

func (w *writer) llvmField(sign byte, a ir.Attribute) {
	switch sign {
	case '#':
		w.node.uint(a.Uint())
	case '%':
		w.node.flagged(int(a.Uint()), !a.IsNil())
	case '^':
		w.node.bool(a.Bool())
	case '$':
		w.node.count(w.stringIndex(a.Text()))
	case '@':
		w.attr(a)
	case '?':
		w.optionalAttr(a)
	default:
		if w.node.bool(len(a.Elems()) > 0); len(a.Elems()) > 0 {
			w.node.count(len(a.Elems()))
		}
		for _, e := range a.Elems() {
			if sign == '*' {
				w.node.uint(e.Uint())
			} else {
				w.optionalAttr(e)
			}
		}
	}
}
