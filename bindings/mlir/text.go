package mlir

import (
	"errors"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// Parse reads and verifies a module, from text or from bytecode. Its diagnostics and
// locations name file. A source that is refused gives an [*Error].
func (c *Context) Parse(file, source string) (module Op, err error) {
	return c.read(protocol.CmdParseModule, file, source)
}

// Upgrade is [Context.Parse] for a module of LLVM 12 in generic form, which it turns
// into today's dialects. What has no such form gives an [*Error].
func (c *Context) Upgrade(file, text string) (module Op, err error) {
	return c.read(protocol.CmdUpgrade, file, text)
}

func (c *Context) read(command protocol.Command, file, source string) (module Op, err error) {
	h := c.host()
	r, err := h.Try(command, func(w *protocol.Writer) {
		w.String(file)
		w.String(source)
	})
	module = Op(h.Ref(r.Word()))
	h.Warnings(r)
	return module, err
}

// try runs a command about op, for a method that has an error result.
func (op Op) try(command protocol.Command, words ...uint32) (*protocol.Reader, error) {
	h := op.Context().host()
	if fault := h.HandleFault(host.Ref(op)); fault != "" && h.OK() {
		return nil, errors.New("the operation " + fault)
	}
	return h.Try(command, func(w *protocol.Writer) {
		w.Word(host.Ref(op).ID())
		w.Word(words...)
	})
}

// Verify returns the context's error if it has one, and an [*Error] if op or an
// operation in it is invalid.
func (op Op) Verify() error {
	r, err := op.try(protocol.CmdVerify)
	if err == nil {
		op.Context().host().Warnings(r)
	}
	return err
}

// A PrintFlag changes how [Op.Text] prints.
type PrintFlag uint32

// The flags of [Op.Text].
const (
	PrintGeneric    PrintFlag = protocol.PrintGeneric    // as --mlir-print-op-generic
	PrintDebugInfo  PrintFlag = protocol.PrintDebugInfo  // as --mlir-print-debuginfo
	PrintLocalScope PrintFlag = protocol.PrintLocalScope // as --mlir-print-local-scope
)

// Text returns op as mlir-opt prints it, or the context's error. Invalid IR prints
// in generic form.
func (op Op) Text(flags ...PrintFlag) (string, error) {
	var all PrintFlag
	for _, flag := range flags {
		all |= flag & (PrintGeneric | PrintDebugInfo | PrintLocalScope)
	}
	r, err := op.try(protocol.CmdPrint, uint32(all))
	if err != nil {
		return "", err
	}
	return r.String(), nil
}

// String is [Op.Text], with an error's message in angle brackets.
func (op Op) String() string {
	text, err := op.Text()
	if err != nil {
		return "<" + err.Error() + ">"
	}
	return text
}

// Bytecode returns op in the newest version of MLIR's bytecode, which
// [Context.Parse] reads.
func (op Op) Bytecode() ([]byte, error) { return op.BytecodeOf(protocol.BytecodeVersion) }

// BytecodeOf is [Op.Bytecode] for an older reader. A version that does not exist or
// cannot hold op gives an [*Error].
func (op Op) BytecodeOf(version int) ([]byte, error) {
	r, err := op.try(protocol.CmdWriteBytecode, uint32(version), uint32(int64(version)>>32))
	if err != nil {
		return nil, err
	}
	return slices.Clone(r.Data()), nil
}
