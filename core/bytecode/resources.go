package bytecode

import (
	"math/bits"
	"strconv"
	"strings"
	"unsafe"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// The offsets section lists what the data section holds.
//
//	offsets ::= count (name group)* (dialect group)*     external, then the dialects'
//	group   ::= count (key size kind)*
//	blob    ::= alignment size padding byte*

// maxAlignment bounds the padding that one resource adds to a file.
const maxAlignment = 1 << 20

// inputAlignment is that of mlir-opt's copy of its standard input. It refuses a file that needs more.
const inputAlignment = 16

func (r *reader) resourceTable(offsets, data cursor) {
	r.scope.Resources = map[string]*ir.Resource{}
	switch {
	case offsets.at != 0 && data.at == 0:
		fail("unexpected resource offset section when resource section is not present")
	case offsets.at == 0 && data.at != 0:
		fail("expected resource offset section when resource section is present")
	case offsets.at == 0:
		return
	}
	r.cursor = offsets
	r.largeBytes += data.left()
	for range r.count() {
		r.externalResources(&data)
	}
	for r.left() > 0 {
		if dialect := *item(r.dialects, r.uint(), "dialect"); strings.HasPrefix(dialect, fencePrefix) && r.count() == 0 {
			continue
		} else if dialect != "builtin" {
			fail("unexpected resources for dialect '%s'", printable(dialect))
		}
		r.resourceGroup(&data, r.builtinResource)
	}
}

// resourceGroup calls read for each entry, whose data is empty if it was left out.
func (r *reader) resourceGroup(data *cursor, read func(key string, kind byte, in *cursor)) {
	for range r.count() {
		key, in, kind := r.string(), data.part(r.uint()), r.byte()
		if read(key, kind, &in); in.left() > 0 {
			fail("unexpected trailing bytes in resource entry '%s'", printable(key))
		}
	}
}

func (in *cursor) alignedBlob() (alignment uint32, data string) {
	alignment, size := in.uint32(), in.uint()
	if size == 0 && in.left() == 0 {
		return alignment, ""
	}
	in.align(alignment)
	return alignment, in.bytes(size)
}

func (r *reader) builtinResource(key string, kind byte, in *cursor) {
	resource := r.scope.Resources[key]
	if resource == nil {
		r.charge(128)
		resource = r.ctx.NewResource(key)
		r.scope.Resources[key] = resource
	}
	r.resources = append(r.resources, resource)
	if in.left() == 0 {
		return
	}
	if kind != resourceBlob {
		fail("expected a blob resource entry for '%s'", printable(key))
	}
	if alignment, data := in.alignedBlob(); data == "" {
		r.ctx.SetResource(resource, 0, nil)
	} else {
		r.ctx.SetResource(resource, alignment, r.keep(data))
	}
}

// externalResources hands the entries of a group to the options, spelled as in text.
func (r *reader) externalResources(data *cursor) {
	group, options := r.string(), r.options
	if !isBareName(group) {
		fail("expected identifier key for 'resource' entry")
	}
	if options.External == nil && options.Warn != nil {
		d := ir.Errorf(r.loc, "ignoring unknown external resources for '%s'", group)
		d.Severity = ir.SeverityWarning
		options.Warn(d)
	}
	r.resourceGroup(data, func(key string, kind byte, in *cursor) {
		var spelling string
		switch {
		case in.left() == 0:
			return
		case kind == resourceBool:
			spelling = strconv.FormatBool(in.bool())
		case kind == resourceString:
			spelling = r.ctx.Str(r.stringAt(in.uint())).String()
		case kind == resourceBlob:
			a, blob := in.alignedBlob()
			r.afford(len(blob), 8)
			hex := appendHex([]byte(`"0x`), string([]byte{byte(a), byte(a >> 8), byte(a >> 16), byte(a >> 24)}))
			spelling = string(append(appendHex(hex, blob), '"'))
		default:
			fail("invalid kind of resource entry '%s'", printable(key))
		}
		if r.charge(len(group) + 128); options.External != nil {
			options.External(group, key, spelling)
		}
	})
}

func isBareName(name string) bool {
	for i := range len(name) {
		b := name[i]
		if letter := b == '_' || 'a' <= b|0x20 && b|0x20 <= 'z'; !letter && (i == 0 || strings.IndexByte("0123456789$.", b) < 0) {
			return false
		}
	}
	return name != ""
}

const hexDigits = "0123456789ABCDEF"

func appendHex(dst []byte, data string) []byte {
	for i := range len(data) {
		dst = append(dst, hexDigits[data[i]>>4], hexDigits[data[i]&15])
	}
	return dst
}

// blobOf decodes the value of an external resource, if it spells a blob.
func blobOf(value string) (alignment uint32, data []byte, ok bool) {
	digits, ok := strings.CutPrefix(value, "0x")
	if !ok || len(digits) < 8 || len(digits)%2 != 0 {
		return 0, nil, false
	}
	for ; digits != ""; digits = digits[2:] {
		high, low := strings.IndexByte(hexDigits, digits[0]), strings.IndexByte(hexDigits, digits[1])
		if high < 0 || low < 0 {
			return 0, nil, false
		}
		data = append(data, byte(high<<4|low))
	}
	alignment = uint32(data[0]) | uint32(data[1])<<8 | uint32(data[2])<<16 | uint32(data[3])<<24
	return alignment, data[4:], bits.OnesCount32(alignment) == 1
}

// resourceIndex returns the handle of a resource, and has it written.
func (w *writer) resourceIndex(r *ir.Resource) int {
	index, known := w.resourceAt[r]
	if !known {
		index = len(w.resources)
		w.resourceAt[r], w.resources = index, append(w.resources, r)
	}
	return index
}

// resourceSections returns the offsets and the data of all resources.
func (w *writer) resourceSections(options *Options) (offsets buffer, data rope) {
	entry := func(key string, kind byte, start int) {
		offsets.count(w.stringIndex(key))
		offsets.count(data.size() - start)
		offsets.byte(kind)
	}
	var groups [][]printer.ExternalResource
	for i, e := range options.External {
		if i == 0 || e.Group != options.External[i-1].Group {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], e)
	}
	if options.ElideResources {
		groups = nil // upstream cannot read an external resource without its data
	}
	offsets.count(len(groups))
	for _, group := range groups {
		offsets.count(w.stringIndex(group[0].Group))
		offsets.count(len(group))
		for _, e := range group {
			start, kind := data.size(), byte(resourceString)
			if e.IsBool {
				kind = resourceBool
				data.bool(e.Value == "true")
			} else if alignment, blob, ok := blobOf(e.Value); ok {
				kind = resourceBlob
				data.alignedBlob(e.Key, alignment, blob)
			} else {
				data.count(w.stringIndex(e.Value))
			}
			entry(e.Key, kind, start)
		}
	}
	if w.fenceName != "" {
		offsets.count(w.dialectIndex(w.fenceName))
		offsets.count(0)
	}
	if len(w.resources) > 0 {
		offsets.count(w.dialectIndex("builtin"))
		offsets.count(len(w.resources))
	}
	for _, r := range w.resources {
		start := data.size()
		if r.Defined && !options.ElideResources {
			alignment := max(r.Alignment, 1)
			if w.forMLIROpt {
				alignment = min(alignment, inputAlignment)
			}
			data.alignedBlob(r.Key, alignment, r.Data)
		}
		entry(r.Key, resourceBlob, start)
		w.ctx.Afford(int64(len(data.buffer)))
	}
	return offsets, data
}

func (out *rope) alignedBlob(key string, alignment uint32, data []byte) {
	if alignment > maxAlignment {
		fail("the alignment of resource '%s' exceeds the limit of %d bytes", key, maxAlignment)
	}
	out.count(int(alignment))
	out.count(len(data))
	out.align(int(alignment))
	out.add(unsafe.String(unsafe.SliceData(data), len(data)))
}
