package llvm

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// verifyLayoutString checks llvm.data_layout, which is in the notation of LLVM
// IR's "target datalayout": specifications between dashes, whose fields are
// between colons.
func verifyLayoutString(op ir.Operation, attr ir.NamedAttr) error {
	if attr.Value.Kind() != ir.StringAttr {
		return op.Errorf("expected 'llvm.data_layout' to be a string attributes")
	}
	if attr.Value.Str() == "" {
		return nil
	}
	spaceNames := map[string]bool{}
	for spec := range strings.SplitSeq(attr.Value.Str(), "-") {
		if err := checkSpecification(spec, spaceNames); err != nil {
			return op.Errorf("invalid data layout descriptor: %s", ir.AsDiagnostic(err, op.Loc()).Message)
		}
	}
	return nil
}

func malformed(form string) error {
	return errors.New(`malformed specification, must be of the form "` + form + `"`)
}

func checkSpecification(spec string, spaceNames map[string]bool) error {
	if spec == "" {
		return errors.New("empty specification is not allowed")
	}
	if strings.HasPrefix(spec, "ni") {
		return checkNonIntegral(strings.Split(spec[2:], ":"))
	}
	letter, rest := spec[:1], spec[1:]
	switch fields := strings.Split(rest, ":"); letter {
	case "i", "f", "v", "a":
		return checkTypeSpecification(letter, fields)
	case "p":
		return checkPointerSpecification(fields, spaceNames)
	case "n":
		for _, field := range fields {
			if _, err := sizeField(field, "size"); err != nil {
				return err
			}
		}
	case "e", "E":
		if rest != "" {
			return errors.New("malformed specification, must be just 'e' or 'E'")
		}
	case "s": // obsolete, and ignored
	default:
		return checkSetting(letter, rest)
	}
	return nil
}

// checkSetting checks a specification that has a single value.
func checkSetting(letter, value string) (err error) {
	switch letter {
	case "S":
		if value == "" {
			return malformed("S<size>")
		}
		_, err = alignmentField(value, "stack natural", false)
	case "F":
		if value == "" {
			return malformed("F<type><abi>")
		}
		if value[0] != 'i' && value[0] != 'n' {
			return errors.New("unknown function pointer alignment type '" + value[:1] + "'")
		}
		_, err = alignmentField(value[1:], "ABI", false)
	case "P", "A", "G":
		if value == "" {
			return malformed(letter + "<address space>")
		}
		_, err = spaceField(value)
	case "m":
		if len(value) < 2 || value[0] != ':' {
			return malformed("m:<mangling>")
		}
		if len(value) > 2 || !strings.Contains("elomxwa", value[1:]) {
			return errors.New("unknown mangling mode")
		}
	default:
		return errors.New("unknown specifier '" + letter + "'")
	}
	return err
}

func checkNonIntegral(fields []string) error {
	if len(fields) < 2 || fields[0] != "" {
		return malformed("ni:<address space>[:<address space>]...")
	}
	for _, field := range fields[1:] {
		if space, err := spaceField(field); err != nil {
			return err
		} else if space == 0 {
			return errors.New("address space 0 cannot be non-integral")
		}
	}
	return nil
}

// checkTypeSpecification checks that of integers, floats, vectors or aggregates.
func checkTypeSpecification(letter string, fields []string) error {
	aggregate := letter == "a"
	switch fits := len(fields) == 2 || len(fields) == 3; {
	case !fits && aggregate:
		return malformed("a:<abi>[:<pref>]")
	case !fits:
		return malformed(letter + "<size>:<abi>[:<pref>]")
	case aggregate && strings.Trim(fields[0], "0") != "":
		return errors.New("size must be zero")
	case aggregate:
		return checkAlignments(fields[1:], true)
	}
	size, sizeErr := sizeField(fields[0], "size")
	if abi, err := alignmentField(fields[1], "ABI", false); err == nil && letter == "i" && size == 8 && abi != 8 {
		return errors.New("i8 must be 8-bit aligned")
	}
	return cmp.Or(sizeErr, checkAlignments(fields[1:], false))
}

// pointer = "p" flag* space? ("(" name ")")? ":" size ":" abi (":" preferred (":" index)?)?
func checkPointerSpecification(fields []string, spaceNames map[string]bool) error {
	if len(fields) < 3 || len(fields) > 5 {
		return malformed("p[<n>]:<size>:<abi>[:<pref>[:<idx>]]")
	}
	size, sizeErr := sizeField(fields[1], "pointer size")
	err := cmp.Or(checkPointerSpace(fields[0], spaceNames), sizeErr, checkAlignments(fields[2:], false))
	if err != nil || len(fields) < 5 {
		return err
	}
	index, err := sizeField(fields[4], "index size")
	if index > size {
		return errors.New("index size cannot be larger than the pointer size")
	}
	return err
}

func checkPointerSpace(field string, spaceNames map[string]bool) (err error) {
	rest := strings.TrimLeft(field, "ue")
	if rest != "" && 'a' <= rest[0]|0x20 && rest[0]|0x20 <= 'z' {
		return errors.New("'" + rest[:1] + "' is not a valid pointer specification flag")
	}
	var space uint64
	digits, name, named := strings.Cut(rest, "(")
	if digits != "" {
		if space, err = spaceField(digits); err != nil {
			return err
		}
	}
	switch name, closed := strings.CutSuffix(name, ")"); {
	case named && (!closed || name == ""):
		return verify.Errorf("Expected `( address space name )`")
	case name == "P" || name == "G" || name == "A":
		return verify.Errorf("Cannot use predefined address space names P/G/A in data layout")
	case space == 0 && rest != field:
		return errors.New("address space 0 cannot be unstable or have external state")
	case spaceNames[name]:
		return errors.New("address space name `" + name + "` already used")
	default:
		spaceNames[name] = named
	}
	return nil
}

// checkAlignments checks an ABI alignment and the preferred one that may follow.
func checkAlignments(fields []string, mayBeZero bool) error {
	abi, err := alignmentField(fields[0], "ABI", mayBeZero)
	if err != nil || len(fields) == 1 {
		return err
	}
	preferred, err := alignmentField(fields[1], "preferred", false)
	if err == nil && preferred < abi {
		return errors.New("preferred alignment cannot be less than the ABI alignment")
	}
	return err
}

// numberField reads a decimal number of so many bits. kind is what diagnostics
// say that it must be.
func numberField(field, subject string, bits int, kind string) (uint64, error) {
	if field == "" {
		return 0, errors.New(subject + " component cannot be empty")
	}
	value, err := strconv.ParseUint(field, 10, bits)
	if err != nil {
		return 0, errors.New(subject + " must be " + kind)
	}
	return value, nil
}

func spaceField(field string) (uint64, error) {
	return numberField(field, "address space", 24, "a 24-bit integer")
}

func sizeField(field, subject string) (uint64, error) {
	const kind = "a non-zero 24-bit integer"
	size, err := numberField(field, subject, 24, kind)
	if err == nil && size == 0 {
		err = errors.New(subject + " must be " + kind)
	}
	return size, err
}

func alignmentField(field, subject string, mayBeZero bool) (uint64, error) {
	subject += " alignment"
	bits, err := numberField(field, subject, 16, "a 16-bit integer")
	switch {
	case err != nil, bits == 0 && mayBeZero:
	case bits == 0:
		err = errors.New(subject + " must be non-zero")
	case bits < 8 || !isPowerOfTwo(bits):
		err = errors.New(subject + " must be a power of two times the byte width")
	}
	return bits, err
}
