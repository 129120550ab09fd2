package plugin

import (
	"strconv"
	"strings"

	json "github.com/goccy/go-json"
)

// A batch is the state of a call that runs several others.
type batch struct {
	*Plugin
	replies []byte         // a JSON list that is yet to be closed
	named   map[string]any // the decoded replies of the steps that have a name
	left    int            // how many more values references may bring into a step
}

func (p *Plugin) batch(args object) any {
	b := batch{Plugin: p, replies: []byte{'['}, named: map[string]any{}}
	for i, step := range as[[]any](args.field("steps"), "a list") {
		if failed := attempt(func() { b.step(field{"a step", step}.object()) }); failed != nil {
			failed.Step, failed.Replies = &i, append(b.replies, ']')
			panic(failed)
		}
	}
	return struct {
		Replies json.RawMessage `json:"replies"`
	}{append(b.replies, ']')}
}

func (b *batch) step(step object) {
	step.allow("a step", "call", "args", "as")
	export, name := step.field("call").string(), step.field("as").or("").string()
	switch _, taken := b.named[name]; {
	case export == "batch" || export == "reset":
		fail(codeArgument, "%s cannot be a step of a batch", export)
	case taken:
		fail(codeArgument, "an earlier step is named %s too", quote(name))
	case strings.Contains(name, "."):
		step.field("as").mismatch("a name without a dot")
	case len(b.replies) > b.mostBytes():
		refuse("the replies so far exceed %d bytes, a quarter of the memory limit", b.mostBytes())
	}
	b.left = b.mostValues()
	reply := b.run(export, b.resolve(step.field("args").or(object{}).object()))
	if len(b.replies) > 1 {
		b.replies = append(b.replies, ',')
	}
	b.replies = append(b.replies, reply...)
	if name != "" {
		b.named[name] = json.RawMessage(reply)
	}
}

// resolve replaces, in place, each reference in value by what it refers to.
func (b *batch) resolve(value any) any {
	switch value := value.(type) {
	case []any:
		for i := range value {
			value[i] = b.resolve(value[i])
		}
	case object:
		if path, ok := value.only("ref"); ok {
			target := b.follow(path.string())
			b.count(target)
			return target
		}
		for i := range value {
			value[i].value = b.resolve(value[i].value)
		}
	}
	return value
}

// count keeps many references to a long list or text from multiplying past the limit.
func (b *batch) count(value any) {
	text, _ := value.(string)
	b.left -= len(text) / valueSize
	spend(&b.left)
	list, _ := value.([]any)
	for _, item := range list {
		b.count(item)
	}
}

// follow returns the part of an earlier reply that a path such as "sum.results.0" names.
func (b *batch) follow(path string) any {
	name, rest, more := strings.Cut(path, ".")
	value, found := b.named[name]
	if !found {
		fail(codeArgument, "reference %s: no earlier step is named %s", quote(path), quote(name))
	}
	if reply, ok := value.(json.RawMessage); ok {
		value = decode(reply, b.mostValues())
		b.named[name] = value
	}
	for more {
		var key string
		key, rest, more = strings.Cut(rest, ".")
		if value, found = child(value, key); !found {
			fail(codeArgument, "reference %s: the reply has no %s there", quote(path), quote(key))
		}
	}
	return value
}

func child(value any, key string) (_ any, found bool) {
	switch value := value.(type) {
	case object:
		return value.lookup(key)
	case []any:
		if i, err := strconv.ParseUint(key, 10, 31); err == nil && int(i) < len(value) {
			return value[i], true
		}
	}
	return nil, false
}
