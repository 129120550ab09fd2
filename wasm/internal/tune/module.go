package tune

import (
	"errors"
	"slices"
	"strings"
)

const (
	sectionCustom   = 0
	sectionType     = 1
	sectionImport   = 2
	sectionFunction = 3
	sectionTable    = 4
	sectionMemory   = 5
	sectionGlobal   = 6
	sectionExport   = 7
	sectionElement  = 9
	sectionCode     = 10
	sectionData     = 11

	preamble = "\x00asm\x01\x00\x00\x00"
)

type section struct {
	id      byte
	content []byte
}

// A module is the sections of a file, with those about functions taken apart.
type module struct {
	sections  []section
	imports   int            // Go imports only functions
	names     map[int]string // by the index of the function, which counts imports
	bodies    [][]byte
	image     []byte         // the start of the memory, as the data fills it
	goVersion string         // such as go1.26.8
	types     map[string]int // those that were added
}

func readModule(r reader) *module {
	if string(r.take(len(preamble))) != preamble {
		panic(errors.New("it does not start as WebAssembly does"))
	}
	m := &module{names: map[int]string{}, types: map[string]int{}}
	for len(r) > 0 {
		id, content := r.byte(), r.sized()
		m.sections = append(m.sections, section{id, content})
		switch id {
		case sectionImport:
			m.imports = content.unsigned()
		case sectionCode:
			for range content.unsigned() {
				m.bodies = append(m.bodies, content.sized())
			}
		case sectionData:
			m.image = readImage(content)
			m.section(sectionData).content = oneSegment(m.image)
		case sectionCustom:
			switch name := string(content.sized()); {
			case name == "producers":
				content.unsigned() // the count of fields, of which the first is the language
				content.sized()
				content.unsigned() // the count of languages, of which the first is Go
				content.sized()
				m.goVersion, _, _ = strings.Cut(string(content.sized()), " ") // experiments may follow
			case name == "name" && content.byte() == 1:
				names := content.sized()
				for range names.unsigned() {
					index := names.unsigned()
					m.names[index] = string(names.sized())
				}
			}
		}
	}
	return m
}

func readImage(r reader) (image []byte) {
	for range r.unsigned() {
		r.byte() // active, in the one memory
		address := int(r.instruction().arg)
		r.byte() // the end of that expression
		data := r.sized()
		image = append(image, make([]byte, max(0, address+len(data)-len(image)))...)
		copy(image[address:], data)
	}
	return image
}

// oneSegment returns a data section for image. Go's linker leaves out zeros by writing tens of
// thousands of segments, each of which costs a host time in every new instance.
func oneSegment(image []byte) writer {
	w := writer{1, 0}
	w.i32(0)
	w.bytes(opEnd)
	w.sized(image)
	return w
}

func (m *module) section(id byte) *section {
	return &m.sections[slices.IndexFunc(m.sections, func(s section) bool { return s.id == id })]
}

// body returns the place of a function's code.
func (m *module) body(function int) *[]byte { return &m.bodies[function-m.imports] }

// add appends an item to a section that is a list, and returns its index there.
func (m *module) add(id byte, item []byte) int {
	s := m.section(id)
	items := reader(s.content)
	count := items.unsigned()
	var w writer
	w.unsigned(count + 1)
	s.content = slices.Concat[[]byte](w, items, item)
	return count
}

// addFunction returns the index of a new function.
func (m *module) addFunction(typeIndex int, body []byte) int {
	var w writer
	w.unsigned(typeIndex)
	m.bodies = append(m.bodies, body)
	return m.imports + m.add(sectionFunction, w)
}

func (m *module) write(keepNames bool) []byte {
	w := writer(preamble)
	for _, s := range m.sections {
		if s.id == sectionCustom && !keepNames {
			continue
		}
		if s.id == sectionCode {
			var code writer
			code.unsigned(len(m.bodies))
			for _, body := range m.bodies {
				code.sized(body)
			}
			s.content = code
		}
		w.bytes(s.id)
		w.sized(s.content)
	}
	return w
}

// functionType returns the index of a type, which it adds the first time.
func (m *module) functionType(params, results []byte) int {
	w := writer{typeFunc}
	w.sized(params)
	w.sized(results)
	if _, ok := m.types[string(w)]; !ok {
		m.types[string(w)] = m.add(sectionType, w)
	}
	return m.types[string(w)]
}
