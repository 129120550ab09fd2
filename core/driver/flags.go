package driver

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/graph"
	"github.com/mlirkit/mlirkit/core/pass"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// StandardStream is the path that stands for standard input or output.
const StandardStream = "-"

const defaultMarker = "// -----"

// Options is a command line that has been read.
type Options struct {
	Input, Output string // paths, or StandardStream

	// Reply, if not empty, is the answer to a flag such as --help. The caller
	// prints it and does nothing else.
	Reply string

	// Schemas lists the files of --load-schema and --irdl-file. The caller fills in their texts.
	Schemas []SchemaFile

	passes                     passes
	upgrade                    bool
	release                    release.Release
	print                      printer.Options
	writing                    bytecode.Options
	emitBytecode, versionGiven bool
	emitDOT                    bool
	flow                       graph.Flow
	inputMarker, outputMarker  string
	allowUnregistered          bool
	noImplicitModule           bool
	noteOperation              bool
	verifyDiagnostics          bool
	onlyExpected               bool
	verifyRoundTrip            bool
	skipVerify                 bool
	showDialects               bool
}

const usage = `Reads, verifies and prints MLIR, as mlir-opt does, and runs some of its passes.

usage: mlirkit-opt [options] [input file, or - for standard input]

  @<file>                        Read further arguments from the file
  -o <file>                      Write to the file, and only on success
  --llvm=<12|22|23>              Use the dialects of that release of LLVM; 22 by default
  --upgrade                      Read the IR of LLVM 12, and write that of 22
  --irdl-file=<file>             Add the dialects that the file defines in IRDL; may be repeated
  --load-schema=<file>           Add the dialect that the file describes; may be repeated
  --canonicalize[=<options>], --cse, --inline, --symbol-dce and the other built-in passes
                                 Run these passes, in the order given
  --pass-pipeline=<pipeline>     Run them as in 'builtin.module(func.func(cse),symbol-dce)'
  --allow-unregistered-dialect   Admit operations, types and attributes of unknown dialects
  --no-implicit-module           Read one operation and put no module around it
  --split-input-file[=<marker>]  Treat each part between "// -----" lines on its own
  --output-split-marker=<marker> Put this line between the parts of the output
  --verify-diagnostics[=all|only-expected]
                                 Check diagnostics against expected-* annotations
  --verify-roundtrip             Check that the generic form and bytecode read back unchanged
  --emit-dot[=data|control]      Write the data flow or the control flow for Graphviz
  --emit-bytecode                Write bytecode; input is recognized as text or bytecode
  --emit-bytecode-version=<0-6>  Write that version of bytecode; 6 by default
  --elide-resource-data-from-bytecode
                                 Leave the data of resources out of bytecode
  --mlir-very-unsafe-disable-verifier-on-parsing
                                 Do not verify; print invalid IR in the generic form
  --mlir-print-op-generic        Print the generic form
  --mlir-print-debuginfo         Print locations
  --mlir-pretty-debuginfo        Spell locations for people
  --mlir-print-local-scope       Print no aliases
  --mlir-print-skip-regions      Print regions as {...}
  --mlir-print-unique-ssa-ids    Never reuse a value's number
  --mlir-print-value-users       List the users of each value in a comment
  --mlir-use-nameloc-as-prefix   Name values after their locations
  --mlir-print-op-on-diagnostic=false
                                 Do not show the operation that an error is about
  --mlir-elide-elementsattrs-if-larger=<n>
                                 Elide constants of more than n elements
  --mlir-elide-resource-strings-if-larger=<n>
                                 Elide resources of more than n characters
  --mlir-print-elementsattrs-with-hex-if-larger=<n>
                                 Use hexadecimal above n elements; -1 for never
  --show-dialects, --help, --version
`

// ParseFlags reads the arguments after the program's name, which [Expand] has seen.
// As for mlir-opt, a flag has one dash or two, and its value follows "=" or is the next argument.
func ParseFlags(args []string) (*Options, error) {
	o := &Options{Output: StandardStream, outputMarker: defaultMarker, noteOperation: true, release: release.Default}
	o.writing.Version = bytecode.Version
	inputs := make([]string, 0, 1)
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		switch {
		case arg == "--":
			inputs, args = append(inputs, args...), nil
		case !isFlag(arg):
			inputs = append(inputs, arg)
		default:
			f := newFlag(arg, &args)
			if !o.set(&f) {
				hint := "try --help. If it is a pass, it " + needsTool()
				if name := pass.MisspeltAny(f.name); name != "" {
					hint = "did you mean '--" + name + "'?"
				}
				return nil, errors.New("unknown command line argument '" + arg + "'; " + hint)
			}
			if f.fault != "" {
				return nil, errors.New("for the --" + f.name + " option: " + f.fault)
			}
		}
	}
	if o.emitDOT && o.emitBytecode {
		return nil, errors.New("--emit-dot and --emit-bytecode cannot be combined")
	}
	if len(inputs) > 1 {
		return nil, errors.New("expected at most one input file, found '" + strings.Join(inputs, "', '") + "'")
	}
	if err := o.passes.settle(); err != nil {
		return nil, err
	}
	if o.showDialects {
		var names []string
		for _, d := range o.release.Dialects() {
			names = append(names, d.Name())
		}
		o.Reply = "Available Dialects: " + strings.Join(names, ",") + "\n"
	}
	o.Input = append(inputs, StandardStream)[0]
	return o, nil
}

// set applies f, and reports whether there is such a flag.
func (o *Options) set(f *flag) bool {
	switch f.name {
	case "h", "help":
		o.Reply = usage
	case "version":
		o.Reply = "mlirkit " + core.Version + ", which reads and writes the MLIR of LLVM version " + core.LLVMVersion + "\n"
	case "show-dialects":
		o.showDialects = f.boolean()
	case "llvm":
		number, _ := strconv.Atoi(f.text())
		if o.release = release.Release(number); f.fault == "" && !o.release.IsSupported() {
			f.fault = "expected 12, 22 or 23, found '" + f.value + "'"
		}
	case "upgrade":
		o.upgrade = f.boolean()
	case "irdl-file":
		o.Schemas = append(o.Schemas, SchemaFile{Path: f.text(), IsIRDL: true})
	case "load-schema":
		o.Schemas = append(o.Schemas, SchemaFile{Path: f.text()})
	case "pass-pipeline", "p":
		o.passes.text, o.passes.hasText = f.text(), true
	case "o":
		o.Output = f.text()
	case "split-input-file":
		if o.inputMarker = f.value; f.value == "" {
			o.inputMarker = defaultMarker
		}
	case "output-split-marker":
		o.outputMarker = f.text()
	case "verify-diagnostics":
		o.verifyDiagnostics, o.onlyExpected = true, f.value == "only-expected"
		if !o.onlyExpected && f.value != "" && f.value != "all" {
			f.fault = "expected 'all' or 'only-expected', found '" + f.value + "'"
		}
	case "emit-dot":
		if o.emitDOT, o.flow = true, graph.Data; f.value == "control" {
			o.flow = graph.Control
		} else if f.value != "" && f.value != "data" {
			f.fault = "expected 'data' or 'control', found '" + f.value + "'"
		}
	case "emit-bytecode":
		o.emitBytecode = f.boolean()
	case "emit-bytecode-version":
		version, err := strconv.ParseInt(f.text(), 10, 64)
		if o.writing.Version, o.versionGiven = version, true; f.fault == "" && err != nil {
			f.fault = "expected an integer, found '" + f.value + "'"
		}
	case "elide-resource-data-from-bytecode":
		o.writing.ElideResources = f.boolean()
	case "verify-roundtrip":
		o.verifyRoundTrip = f.boolean()
	case "mlir-very-unsafe-disable-verifier-on-parsing":
		o.skipVerify = f.boolean()
	case "allow-unregistered-dialect":
		o.allowUnregistered = f.boolean()
	case "no-implicit-module":
		o.noImplicitModule = f.boolean()
	case "mlir-print-op-on-diagnostic":
		o.noteOperation = f.boolean()
	case "mlir-print-op-generic":
		o.print.Generic = f.boolean()
	case "mlir-print-debuginfo":
		o.print.DebugInfo = f.boolean()
	case "mlir-pretty-debuginfo":
		o.print.PrettyDebugInfo = f.boolean()
	case "mlir-print-local-scope":
		o.print.LocalScope = f.boolean()
	case "mlir-print-skip-regions":
		o.print.SkipRegions = f.boolean()
	case "mlir-print-unique-ssa-ids":
		o.print.UniqueIDs = f.boolean()
	case "mlir-print-value-users":
		o.print.ValueUsers = f.boolean()
	case "mlir-use-nameloc-as-prefix":
		o.print.NameLocAsPrefix = f.boolean()
	case "mlir-elide-elementsattrs-if-larger":
		o.print.ElideElements = f.threshold(0)
	case "mlir-elide-resource-strings-if-larger":
		o.print.ElideResources = f.threshold(0)
	case "mlir-print-elementsattrs-with-hex-if-larger":
		o.print.HexElements = f.threshold(-1)
	case "mlir-disable-threading", "mlir-print-assume-verified", "verify-each":
		f.boolean() // these cannot change the output
	default:
		if !slices.Contains(pass.BuiltIn(), f.name) {
			return false
		}
		o.passes.single = append(o.passes.single, f.name+"{"+f.value+"}")
	}
	return true
}

// A flag is one option on the command line.
type flag struct {
	name, value string
	hasValue    bool
	rest        *[]string // the arguments after it
	fault       string
}

const lacksValue = "requires a value"

func isFlag(arg string) bool { return len(arg) > 1 && arg[0] == '-' }

func newFlag(arg string, rest *[]string) flag {
	f := flag{rest: rest}
	f.name, f.value, f.hasValue = strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
	return f
}

// needsValue reports whether arg is a flag that takes the next argument as its value.
func needsValue(arg string) bool {
	if !isFlag(arg) {
		return false
	}
	f := newFlag(arg, new([]string))
	return new(Options).set(&f) && f.fault == lacksValue
}

func (f *flag) text() string {
	if rest := *f.rest; !f.hasValue && len(rest) > 0 {
		f.value, *f.rest = rest[0], rest[1:]
	} else if !f.hasValue {
		f.fault = lacksValue
	}
	return f.value
}

func (f *flag) boolean() bool {
	value, err := strconv.ParseBool(f.value)
	if err != nil && f.value != "" {
		f.fault = "expected true or false, found '" + f.value + "'"
	}
	return value || f.value == ""
}

func (f *flag) threshold(least int64) printer.Threshold {
	size, err := strconv.ParseInt(f.text(), 0, 64)
	if f.fault == "" && (err != nil || size < least) {
		f.fault = "expected an integer of at least " + strconv.FormatInt(least, 10) + ", found '" + f.value + "'"
	}
	return printer.Above(size)
}
