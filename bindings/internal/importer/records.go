package importer

import (
	"fmt"
	"slices"
	"strings"

	json "github.com/goccy/go-json"
)

// A dump is the output of llvm-tblgen --dump-json.
type dump struct {
	records map[string]*record
	sorted  []*record // by name
}

// A record is one TableGen def. Reading a field that it lacks, or reading from
// a nil record, gives the zero value.
type record struct {
	dump      *dump
	name      string
	anonymous bool
	classes   []string
	fields    map[string]any
}

// An argument is an entry of a dag: a record or a string, with a name.
type argument struct {
	name   string
	record *record
	text   string
}

func readDump(data []byte) (*dump, error) {
	var objects map[string]any
	decoder := json.NewDecoder(strings.NewReader(string(data)))
	decoder.UseNumber()
	if err := decoder.Decode(&objects); err != nil {
		return nil, fmt.Errorf("reading the TableGen dump: %w", err)
	}
	d := &dump{records: map[string]*record{}}
	for name, object := range objects {
		if fields, ok := object.(map[string]any); ok && !strings.HasPrefix(name, "!") {
			r := &record{dump: d, name: name, anonymous: fields["!anonymous"] == true, fields: fields}
			r.classes = r.strings("!superclasses")
			d.records[name] = r
			d.sorted = append(d.sorted, r)
		}
	}
	slices.SortFunc(d.sorted, func(a, b *record) int { return strings.Compare(a.name, b.name) })
	return d, nil
}

// all returns the records of a class, sorted by name.
func (d *dump) all(class string) []*record {
	return slices.DeleteFunc(slices.Clone(d.sorted), func(r *record) bool { return !r.is(class) })
}

func (d *dump) resolve(value any) *record {
	reference, _ := value.(map[string]any)
	name, _ := reference["def"].(string)
	return d.records[name]
}

func (r *record) is(class string) bool { return r != nil && slices.Contains(r.classes, class) }

func (r *record) field(name string) any {
	if r == nil {
		return nil
	}
	return r.fields[name]
}

func (r *record) text(name string) string {
	text, _ := r.field(name).(string)
	return text
}

// code returns a field that holds C++, in normal form.
func (r *record) code(name string) string { return normalize(r.text(name)) }

func (r *record) integer(name string) int64 {
	number, _ := r.field(name).(json.Number)
	n, _ := number.Int64()
	return n
}

func (r *record) flag(name string) bool { return r.integer(name) != 0 }

func (r *record) def(name string) *record {
	if r == nil {
		return nil
	}
	return r.dump.resolve(r.field(name))
}

func (r *record) defs(name string) []*record {
	list, _ := r.field(name).([]any)
	var records []*record
	for _, item := range list {
		records = append(records, r.dump.resolve(item))
	}
	return records
}

func (r *record) strings(name string) []string {
	list, _ := r.field(name).([]any)
	var texts []string
	for _, item := range list {
		text, _ := item.(string)
		texts = append(texts, text)
	}
	return texts
}

func (r *record) dag(name string) []argument {
	dag, _ := r.field(name).(map[string]any)
	list, _ := dag["args"].([]any)
	var arguments []argument
	for _, item := range list {
		if pair, _ := item.([]any); len(pair) == 2 {
			a := argument{record: r.dump.resolve(pair[0])}
			a.text, _ = pair[0].(string)
			a.name, _ = pair[1].(string)
			arguments = append(arguments, a)
		}
	}
	return arguments
}

// baseAttr returns the attribute that r wraps, through any number of wrappers.
func (r *record) baseAttr() *record {
	for r.def("baseAttr") != nil {
		r = r.def("baseAttr")
	}
	return r
}
