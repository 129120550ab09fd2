// Package passes runs pipelines of passes on IR, on either engine.
//
// Some passes, such as canonicalize, cse and lower-affine, are built in. Any other runs in
// an installed mlir-opt of the context's release: the program that the environment
// variable MLIRKIT_MLIR_OPT names, or else mlir-opt-22 or mlir-opt in the folders of
// MLIRKIT_LLVM_BIN or, without that, of PATH. MLIRKIT_LLVM_TIMEOUT is how many seconds
// one run of it may take, 600 by default.
//
// mlir-opt runs outside any sandbox, and some of its passes write files. Refuse a
// pipeline from a stranger if [Manager.NeedsLLVM].
package passes

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

func init() { host.Need(host.Core.EnableRewriting) }

// A Manager is a pipeline for operations of one name, or for "any". Make one with [Parse].
type Manager struct {
	// SkipVerify lets the IR be invalid before and after a pass.
	SkipVerify bool

	// Log, if not nil, gets what mlir-opt's passes print, other than diagnostics.
	Log io.Writer

	host      *host.Context
	anchor    string
	steps     []step
	needsLLVM bool
}

// A step is consecutive passes with names, or a function and its name.
type step struct {
	text     string
	function func(mlir.Op) error
}

// Parse reads a pipeline such as "builtin.module(func.func(cse),canonicalize)", for
// the operations of c. It starts no program, so only [Manager.Run] finds out that
// mlir-opt does not know a pass.
func Parse(c *mlir.Context, pipeline string) (*Manager, error) {
	m := &Manager{host: (*host.Context)(c)}
	if err := m.add(pipeline, true); err != nil {
		return nil, err
	}
	return m, nil
}

// Add appends passes, given as in "cse,func.func(canonicalize)".
func (m *Manager) Add(pipeline string) error { return m.add(pipeline, false) }

func (m *Manager) add(pipeline string, anchored bool) error {
	r, err := m.host.Try(protocol.CmdParsePipeline, func(w *protocol.Writer) {
		w.String(pipeline)
		w.Bool(anchored)
	})
	if err != nil {
		return err
	}
	anchor, text := r.String(), r.String()
	if m.needsLLVM = r.Word() != 0 || m.needsLLVM; anchored {
		m.anchor = anchor
	}
	switch last := len(m.steps) - 1; {
	case text == "":
	case last >= 0 && m.steps[last].function == nil:
		m.steps[last].text += "," + text
	default:
		m.steps = append(m.steps, step{text: text})
	}
	return nil
}

// AddFunc appends a pass written in Go. It fails by returning an error.
func (m *Manager) AddFunc(name string, pass func(mlir.Op) error) {
	if pass == nil {
		pass = func(mlir.Op) error { return errors.New("its function is nil") }
	}
	m.steps = append(m.steps, step{name, pass})
}

// NeedsLLVM reports whether [Manager.Run] starts mlir-opt.
func (m *Manager) NeedsLLVM() bool { return m.needsLLVM }

// String returns the pipeline as text.
func (m *Manager) String() string {
	texts := make([]string, len(m.steps))
	for i, s := range m.steps {
		texts[i] = s.text
	}
	return m.anchor + "(" + strings.Join(texts, ",") + ")"
}

// Run runs the passes on op, in place. op stays valid; anything in it either stays what
// it was or counts as erased. Warnings go where [mlir.WithWarnings] says. If the passes
// leave a dialect that the context lacks, it allows unregistered ones from then on.
//
// After an error op is as it was and the context stays usable, unless a pass written in
// Go failed the context itself. A pass's diagnostics come as an [*mlir.Error], and
// trouble with mlir-opt as an error that wraps [ErrTool]. ctx can stop that program.
func (m *Manager) Run(ctx context.Context, op mlir.Op) error {
	if fault := m.host.HandleFault(host.Ref(op)); fault != "" && m.host.OK() {
		return errors.New("the operation " + fault)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	r := &run{Manager: m, ctx: ctx, op: op}
	var first step
	if len(m.steps) > 0 && m.steps[0].function == nil {
		first = m.steps[0]
	}
	isAtomic, _, err := r.plan(first.text)
	if err != nil {
		return err
	}
	succeeded := false
	if len(m.steps) > 1 || len(m.steps) == 1 && (first.text == "" || !isAtomic) {
		reply, err := r.try(protocol.CmdSnapshot)
		if err != nil {
			return err
		}
		backup := reply.Word()
		defer func() {
			if !succeeded {
				_ = r.graft(backup) // it fails only if op is gone, or the context has failed
				if r.admitted {
					m.host.Ask(protocol.CmdConfigure, 0)
				}
			}
			m.host.Ask(protocol.CmdRelease, backup)
		}()
	}
	for _, s := range slices.Clone(m.steps) {
		if err := r.step(s); err != nil {
			return err
		}
	}
	succeeded = true
	return nil
}

type run struct {
	*Manager
	ctx context.Context
	op  mlir.Op

	admitted bool // a result of mlir-opt has made the context allow unregistered dialects
}

// try sends a command about the operation. The texts follow its handle.
func (r *run) try(command protocol.Command, texts ...string) (*protocol.Reader, error) {
	return r.host.Try(command, func(w *protocol.Writer) {
		w.Word(host.Ref(r.op).ID())
		for _, text := range texts {
			w.String(text)
		}
	})
}

// tryVerifying is try for a command that is told whether to verify.
func (r *run) tryVerifying(command protocol.Command, text string) (*protocol.Reader, error) {
	return r.host.Try(command, func(w *protocol.Writer) {
		w.Word(host.Ref(r.op).ID())
		w.Bool(!r.SkipVerify)
		w.String(text)
	})
}

type stage struct {
	needsTool bool
	text      string
}

func (r *run) plan(text string) (isAtomic bool, stages []stage, err error) {
	reply, err := r.try(protocol.CmdPlanPasses, r.anchor, text)
	isAtomic = reply.Word() != 0
	for range reply.Count() {
		stages = append(stages, stage{reply.Word() != 0, reply.String()})
	}
	return isAtomic, stages, err
}

func (r *run) step(s step) error {
	if s.function != nil {
		err := s.function(r.op)
		if err == nil {
			err = r.host.Err()
		}
		if err == nil && !r.SkipVerify {
			err = r.op.Verify()
		}
		if err != nil {
			return fmt.Errorf("pass %s: %w", s.text, err)
		}
		return nil
	}
	return r.pipeline(s.text)
}

func (r *run) pipeline(text string) error {
	_, stages, err := r.plan(text)
	for i := 0; err == nil && i < len(stages); i++ {
		err = r.stage(stages[i])
	}
	return err
}

func (r *run) stage(s stage) error {
	if !s.needsTool {
		return r.inCore(s.text)
	}
	switch unmixed, err := r.unmix(s.text); {
	case err != nil:
		return err
	case unmixed != s.text:
		return r.pipeline(unmixed)
	}
	return r.inTool(s.text)
}

func (r *run) inCore(text string) error {
	reply, err := r.tryVerifying(protocol.CmdRunPasses, text)
	if err != nil {
		return err
	}
	r.host.Follow(reply)
	reply.Words(2) // the statistics
	if ahead := *reply; ahead.Word() != 0 {
		return r.host.Explain(reply)
	}
	return nil
}

func (r *run) graft(source uint32) error {
	reply, err := r.host.Try(protocol.CmdGraft, func(w *protocol.Writer) { w.Word(host.Ref(r.op).ID(), source) })
	r.host.Follow(reply)
	return err
}
