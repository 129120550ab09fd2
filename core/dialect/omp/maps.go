package omp

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// This file has the syntax and the rules of map clauses.

// Some of the bits of #omp<clause_map_flags ...>.
const (
	mapTo       = 1 << 1
	mapFrom     = 1 << 2
	mapAlways   = 1 << 3
	mapDelete   = 1 << 4
	mapImplicit = 1 << 8
	mapClose    = 1 << 9
)

// mapWords has the spellings of the flags, in the order of printing.
var mapWords = [...]struct {
	word string
	bits int64
}{
	{"always", mapAlways}, {"implicit", mapImplicit}, {"ompx_hold", 1 << 11}, {"close", mapClose}, {"present", 1 << 10},
	{"tofrom", mapTo | mapFrom}, {"from", mapFrom}, {"to", mapTo}, {"delete", mapDelete}, {"return_param", 1 << 5},
	{"storage", 1}, {"private", 1 << 6}, {"literal", 1 << 7}, {"attach", 1 << 12}, {"attach_always", 1 << 13},
	{"attach_none", 1 << 14}, {"attach_auto", 1 << 15}, {"ref_ptr", 1 << 16}, {"ref_ptee", 1 << 17},
	{"ref_ptr_ptee", 1 << 18}, {"is_device_ptr", 1 << 19},
}

// parseMapFlags takes any other word for no flag. Files rely on that for "alloc", "release" and the like.
//
//	map-flags = keyword,+
func parseMapFlags(p *parser.Parser, _ *ir.State, args []text.Arg) {
	var flags int64
	p.List(parser.Bare, func() {
		word := p.Keyword()
		for _, known := range mapWords {
			if known.word == word {
				flags |= known.bits
			}
		}
	})
	args[0].Attr = accomp.EnumOf(p.Context(), "omp.clause_map_flags", uint64(flags))
}

func printMapFlags(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	flags, shown := args[0].Attr.Int(), 0
	for _, known := range mapWords {
		if flags&known.bits == known.bits {
			p.Comma(shown)
			p.Text(known.word)
			flags, shown = flags&^known.bits, shown+1
		}
	}
	if shown == 0 {
		p.Text("none")
	}
}

// members = ("[" integer,+ "]"),*
func parseMembers(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if p.At(":") {
		return
	}
	var paths []ir.Attribute
	p.List(parser.Bare, func() { paths = append(paths, p.Context().I64Array(parseIntegers(p, "[", "]"))) })
	args[0].Attr = p.Context().Array(paths)
}

func printMembers(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	for i, path := range args[0].Attr.Elems() {
		p.Comma(i)
		p.Byte('[')
		p.Ints(path.IntValues())
		p.Byte(']')
	}
}

// member-types = type,*
func parseMemberTypes(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if !p.At(")") {
		args[0].AddTypes(p.Types()...)
	}
}

func printMemberTypes(p *printer.Printer, _ ir.Operation, args []text.Arg) { p.Types(args[0].Types) }

func fitsMembers(op ir.Operation) bool {
	index := op.Attr("members_index")
	return index.IsNil() || len(index.Elems()) > 0 && !slices.Contains(index.Elems(), op.Context().Array(nil))
}

func verifyMapInfo(op ir.Operation, symbols *ir.SymbolTables) error {
	if mapper := op.Attr("mapper_id"); !mapper.IsNil() && symbols.Resolve(op, mapper).Name() != "omp.declare_mapper" {
		return op.PlainErrorf("invalid mapper id")
	}
	return checkMapped(op, "members", "members")
}

// checkMapped checks that a group of operands comes from omp.map.info.
func checkMapped(op ir.Operation, clause, group string) error {
	for _, v := range op.Values(group) {
		if v.Op().Name() != "omp.map.info" {
			return op.Errorf("'%s' arguments must be defined by 'omp.map.info' ops", clause)
		}
	}
	return nil
}

// checkMaps checks that the construct allows the flags of each of its map entries.
func checkMaps(op ir.Operation) error {
	updated := map[ir.Value]int64{} // the direction, by variable
	for _, v := range op.Values("map_vars") {
		fault := ""
		switch entry := v.Op(); {
		case entry.IsNil():
			fault = "missing map operation"
		case entry.Name() != "omp.map.info":
			if op.Name() != "omp.declare_mapper.info" {
				fault = "map argument is not a map entry operation"
			}
		case op.Name() == "omp.target_update":
			fault = updateFault(entry, updated)
		default:
			fault = mapFault(op.Name(), entry.Attr("map_type").Int())
		}
		if fault != "" {
			return ir.Errorf(op.Loc(), "%s", fault)
		}
	}
	return nil
}

func mapFault(construct string, flags int64) string {
	switch {
	case (construct == "omp.target" || construct == "omp.target_data") && flags&mapDelete != 0:
		return "to, from, tofrom and alloc map types are permitted"
	case construct == "omp.target_enter_data" && flags&(mapFrom|mapDelete) != 0:
		return "to and alloc map types are permitted"
	case construct == "omp.target_exit_data" && flags&mapTo != 0:
		return "from, release and delete map types are permitted"
	}
	return ""
}

func updateFault(entry ir.Operation, updated map[ir.Value]int64) string {
	flags, variable := entry.Attr("map_type").Int(), verify.Operands(entry).At(0)
	updated[variable] |= flags & (mapTo | mapFrom)
	switch {
	case flags&mapDelete != 0 || flags&(mapTo|mapFrom) == 0:
		return "at least one of to or from map types must be specified, other map types are not permitted"
	case updated[variable] == mapTo|mapFrom:
		return "either to or from map types can be specified, not both"
	case flags&(mapAlways|mapClose|mapImplicit) != 0:
		return "present, mapper and iterator map type modifiers are permitted"
	}
	return ""
}

func verifyTargetData(op ir.Operation) error {
	if op.Count("map_vars")+op.Count("use_device_ptr_vars")+op.Count("use_device_addr_vars") == 0 {
		return ir.Errorf(op.Loc(), "At least one of map, use_device_ptr_vars, or use_device_addr_vars operand must be present")
	}
	return accomp.First(checkMapped(op, "use_device_ptr", "use_device_ptr_vars"),
		checkMapped(op, "use_device_addr", "use_device_addr_vars"), checkMaps(op))
}

func verifyDataMotion(op ir.Operation) error { return accomp.First(checkDepend(op), checkMaps(op)) }
