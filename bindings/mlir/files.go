package mlir

import (
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/wire"
)

// Parse reads and verifies a module, from text or from bytecode. Its diagnostics and
// locations name file. A source that is refused gives an [*Error].
func (c *Context) Parse(file, source string) (module Op, err error) {
	return c.read(wire.CmdParseModule, file, source)
}

// Upgrade is [Context.Parse] for a module of LLVM 12 in generic form, which it turns
// into today's dialects. What has no such form gives an [*Error].
func (c *Context) Upgrade(file, text string) (module Op, err error) {
	return c.read(wire.CmdUpgrade, file, text)
}

func (c *Context) read(command wire.Command, file, source string) (module Op, err error) {
	h := c.host()
	r, err := h.Try(command, func(w *wire.Writer) {
		w.String(file)
		w.String(source)
	})
	module = Op(h.Ref(r.Word()))
	h.Warnings(r)
	return module, err
}

// Bytecode returns op in the newest version of MLIR's bytecode, which
// [Context.Parse] reads.
func (op Op) Bytecode() ([]byte, error) { return op.BytecodeOf(wire.BytecodeVersion) }

// BytecodeOf is [Op.Bytecode] for an older reader. A version that does not exist or
// cannot hold op gives an [*Error].
func (op Op) BytecodeOf(version int) ([]byte, error) {
	r, err := op.try(wire.CmdWriteBytecode, uint32(version), uint32(int64(version)>>32))
	if err != nil {
		return nil, err
	}
	return slices.Clone(r.Data()), nil
}

// LoadSchema adds the dialect that a schema describes, in the format of
// docs/schema.md, and returns its name. [Builder.Build] then builds its operations.
// A schema that is refused gives an [*Error]. Each thing that it leaves to Go code,
// and that is therefore not done, is a warning; see [WithWarnings].
func (c *Context) LoadSchema(text string) (dialect string, err error) {
	r, err := c.host().Try(wire.CmdLoadSchema, func(w *wire.Writer) { w.String(text) })
	if err != nil {
		return "", err
	}
	dialect = r.String()
	c.host().ForgetDefinitions()

	var warnings wire.Writer
	gaps := r.Count()
	warnings.Int(gaps)
	for range gaps {
		host.WriteDiagnostic(&warnings, uint32(SeverityWarning), r.String())
	}
	c.host().Warnings(&wire.Reader{Bytes: warnings.Bytes})
	return dialect, nil
}
