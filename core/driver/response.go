package driver

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf16"
)

// MaxResponseText bounds the text of a command line's response files, each counted as
// often as it is named. A caller need not read more than one byte beyond it.
const MaxResponseText = 4 << 20

const maxResponseDepth = 256

// A ResponseReader returns the content of a file, or that there is no such file.
type ResponseReader func(path string) (content string, exists bool, err error)

// Expand replaces each argument "@path" with the arguments in that file, which may name
// further files. As for mlir-opt, all paths are relative to the working folder, and an
// argument stays as it is if there is no such file. No file is read twice.
func Expand(args []string, read ResponseReader) ([]string, error) {
	e := expansion{read: read, files: map[string]responseFile{}, room: MaxResponseText}
	for _, arg := range args {
		if err := e.add(arg); err != nil {
			return nil, err
		}
	}
	return e.args, nil
}

type expansion struct {
	read  ResponseReader
	files map[string]responseFile
	open  []string // the files being expanded; a cycle repeats a path, however it is spelled
	room  int
	args  []string
}

type responseFile struct {
	content string
	exists  bool
}

func (e *expansion) add(arg string) (err error) {
	path, isFile := strings.CutPrefix(arg, "@")
	file, known := e.files[path]
	if isFile && !known {
		if file.content, file.exists, err = e.read(path); err != nil {
			return err
		}
		e.files[path] = file
	}
	if !isFile || !file.exists {
		e.args = append(e.args, arg)
		return nil
	}

	fault := func(what string) error { return errors.New("response file '" + path + "' " + what) }
	switch e.room -= len(file.content); {
	case slices.Contains(e.open, path):
		return fault("names itself, directly or through others")
	case len(e.open) == maxResponseDepth:
		return fault("exceeds the limit of 256 nested files")
	case e.room < 0:
		return fault("exceeds the limit of 4 MiB for all response files")
	}
	text, ok := decode(file.content)
	if !ok {
		return fault("is neither UTF-8 text, nor UTF-16 with a byte order mark")
	}
	e.open = append(e.open, path)
	for _, word := range words(text) {
		// mlir-opt drops every empty word, so that in `-o "" input` it overwrites the input.
		if word == "" && (len(e.args) == 0 || !needsValue(e.args[len(e.args)-1])) {
			continue
		}
		if err := e.add(word); err != nil {
			return err
		}
	}
	e.open = e.open[:len(e.open)-1]
	return nil
}

// decode returns a file's text without a byte order mark. Bytes that are not UTF-8 pass, as a path may hold any but 0.
func decode(content string) (text string, ok bool) {
	if low := slices.Index([]string{"\xff\xfe", "\xfe\xff"}, content[:min(2, len(content))]); low >= 0 {
		units := make([]uint16, len(content)/2)
		for i := range units {
			units[i] = uint16(content[2*i+low]) | uint16(content[2*i+1-low])<<8
		}
		runes := utf16.Decode(units)
		if len(content)%2 != 0 || !slices.Equal(utf16.Encode(runes), units) {
			return "", false
		}
		content = string(runes)
	}
	return strings.TrimPrefix(content, "\uFEFF"), !strings.Contains(content, "\x00")
}

// words splits text at white space. A backslash takes the next byte as it is, also between
// quotes of either kind, and the end of the text closes a quote.
//
//	word = { byte | `\` byte | `"` { byte | `\` byte } `"` | `'` { byte | `\` byte } `'` }
func words(text string) (all []string) {
	var word []byte
	var quote byte
	begun := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && i+1 < len(text):
			i++
			word = append(word, text[i])
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case quote == 0 && (c == ' ' || c == '\t' || c == '\r' || c == '\n'):
			if begun {
				all = append(all, string(word))
			}
			word, begun = word[:0], false
			continue
		default:
			word = append(word, c)
		}
		begun = true
	}
	if begun {
		all = append(all, string(word))
	}
	return all
}
