package tune

import (
	"bytes"
	"debug/gosym"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A Part is code that a host need not compile until it is first called. The rest is the base.
//
// Whatever is called by name from the base, or from two parts, stays in the base. So a part is
// entered only through Go's table of functions: by a function value or an interface.
type Part struct {
	// Files matches the import path of a function's package, a slash, and the name of its file.
	Files *regexp.Regexp

	// Owners, if not nil, matches the full names of functions whose whole package is in the part.
	Owners *regexp.Regexp

	// Extends, if not 0, is the number of a part whose files include this one's. The two may call
	// each other by name, as those calls are made to go through the table.
	Extends int

	// StandIn is the function that fills the part's places in the table until it is added. It
	// takes no arguments, and must panic.
	StandIn string
}

const (
	base      = 0
	undecided = -1
)

// A division says where each function of a module goes.
type division struct {
	*module
	parts []Part
	home  []int   // by function: base, or the number of a part, from 1
	calls [][]int // by function: those that it calls by name
}

func divide(m *module, parts []Part) *division {
	count := m.imports + len(m.bodies)
	d := &division{module: m, parts: parts, home: make([]int, count), calls: make([][]int, count)}
	isCalled := make([]bool, count)
	for f := m.imports; f < count; f++ {
		_, code := readBody(*m.body(f))
		for _, in := range code {
			if callee := int(in.arg); in.op == opCall {
				d.calls[f], isCalled[callee] = append(d.calls[f], callee), true
			}
		}
	}
	files, owned := m.sourceFiles(), map[string]int{}
	for _, source := range files {
		for i, part := range parts {
			if part.Owners != nil && part.Owners.MatchString(source.name) {
				owned[path.Dir(source.files[0])] = i + 1
			}
		}
	}
	for f := m.imports; f < count; f++ {
		source, known := files[m.names[f]]
		d.home[f] = d.partOf(source, owned)
		// A helper of ours, or an instance of a generic function, goes where its callers are.
		if d.home[f] == base && isCalled[f] && (!known || source.isGeneric) {
			d.home[f] = undecided
		}
	}
	d.loosen()
	for f := range count {
		d.spread(f)
	}
	for f, home := range d.home {
		d.home[f] = max(home, base)
	}
	return d
}

// partOf is given the parts that own packages, by their import paths.
func (d *division) partOf(s source, owned map[string]int) int {
	if s.isInit {
		return base
	}
	home := base
	for i, part := range d.parts {
		isOf := func(file string) bool { return part.Files.MatchString(file) || owned[path.Dir(file)] == i+1 }
		if home == part.Extends && slices.ContainsFunc(s.files, isOf) {
			home = i + 1
		}
	}
	return home
}

// loosen sends the calls between a part and its extension through the table.
func (d *division) loosen() {
	firstSlot, slots := d.table()
	extends := func(f, other int) bool {
		return d.home[f] > base && d.home[other] > base && d.parts[d.home[f]-1].Extends == d.home[other]
	}
	for f := range d.calls {
		isLoose := func(callee int) bool { return callee < d.imports+slots && (extends(f, callee) || extends(callee, f)) }
		if !slices.ContainsFunc(d.calls[f], isLoose) {
			continue
		}
		locals, code := readBody(*d.body(f))
		w := writer(locals)
		for _, in := range code {
			if callee := int(in.arg); in.op == opCall && isLoose(callee) {
				w.i32(firstSlot + callee - d.imports)
				w.bytes(opCallIndirect, 0, 0) // the type of all of Go's functions
			} else {
				w.bytes(in.raw...)
			}
		}
		*d.body(f), d.calls[f] = w, slices.DeleteFunc(d.calls[f], isLoose)
	}
}

// table returns where Go's table has the module's own first function, and how many follow from there.
func (m *module) table() (firstSlot, slots int) {
	elements := reader(m.section(sectionElement).content)
	elements.take(2) // one segment, which is active
	firstSlot = int(elements.instruction().arg)
	elements.byte()
	return firstSlot, elements.unsigned()
}

// spread makes sure that f can call its callees: they are in its own part, or else in the base.
func (d *division) spread(f int) {
	for _, callee := range d.calls[f] {
		switch caller, home := d.home[f], d.home[callee]; {
		case caller == undecided || home == caller || home == base:
			continue
		case home == undecided:
			d.home[callee] = caller
		default:
			d.home[callee] = base
		}
		d.spread(callee)
	}
}

// A source says where a function was written.
type source struct {
	name              string
	files             []string // its own, and for a closure those of the functions around it
	isGeneric, isInit bool
}

var (
	notInNames = regexp.MustCompile(`[^\w.]`)
	initName   = regexp.MustCompile(`\.init(\.\d+)?$`)
)

// wasmName returns a function's name as the linker writes it in the name section.
func wasmName(name string) string { return notInNames.ReplaceAllString(name, "_") }

func (m *module) named(function string) int {
	want := wasmName(function)
	for index, name := range m.names {
		if name == want {
			return index
		}
	}
	panic(fmt.Errorf("it has no function %s", function))
}

// sourceFiles reads the table that Go keeps for tracebacks. Its result is by wasmName.
func (m *module) sourceFiles() map[string]source {
	at := bytes.Index(m.image, []byte("\xf1\xff\xff\xff\x00\x00\x01\x08"))
	if at < 0 {
		panic(errors.New("it has no table of lines"))
	}
	table, err := gosym.NewTable(nil, gosym.NewLineTable(m.image[at:], 0))
	if err != nil {
		panic(err)
	}
	fileOf := map[string]string{}
	for _, f := range table.Funcs {
		file, _, _ := table.PCToLine(f.Entry)
		fileOf[f.Name] = f.PackageName() + "/" + path.Base(file)
	}
	sources := map[string]source{}
	for name := range fileOf {
		s := source{name: name, isGeneric: strings.Contains(name, "["), isInit: initName.MatchString(name)}
		for outer := name; outer != ""; outer = outer[:max(strings.LastIndexAny(outer, ".-"), 0)] {
			if file, ok := fileOf[outer]; ok {
				s.files = append(s.files, file)
			}
		}
		sources[wasmName(name)] = s
	}
	return sources
}
