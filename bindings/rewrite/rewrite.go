// Package rewrite applies patterns that are written in Go, on either engine.
//
// [Greedy] also folds and erases dead code, and goes on until nothing changes. [Walk] offers each
// operation once. For the dialects' own patterns, run the pass canonicalize.
package rewrite

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

func init() { host.Need(host.Core.EnableRewriting) }

// A Pattern rewrites an operation, or IR near it.
type Pattern struct {
	Name    string // for errors
	Op      string // the full name of the operations that it is for, or empty for all
	Benefit uint16 // those with a greater one are tried first, and equal ones in order

	// Apply reports whether it has changed the IR. It should replace and erase through r,
	// so that what this affects is visited again.
	Apply func(r Rewriter, op mlir.Op) bool
}

// A Rewriter serves one call of a pattern. As with a builder, the context keeps its errors.
type Rewriter struct {
	// Builder inserts just before the pattern's operation, for as long as that exists, and
	// passes on its location.
	Builder mlir.Builder

	driver uint32
}

// Replace gives the uses of op's results to values, and erases op.
func (r Rewriter) Replace(op mlir.Op, values ...mlir.Value) {
	h := r.host()
	words := []uint32{r.driver, h.Handle(host.Ref(op), "operation"), uint32(len(values))}
	for _, v := range values {
		words = append(words, h.Value(host.Ref(v)))
	}
	r.edit(protocol.CmdReplaceOp, words...)
}

// Erase destroys op, whose results must be unused.
func (r Rewriter) Erase(op mlir.Op) {
	r.edit(protocol.CmdEraseOp, r.driver, r.host().Handle(host.Ref(op), "operation"))
}

func (r Rewriter) edit(command protocol.Command, words ...uint32) {
	if err := follow(r.host(), r.host().Ask(command, words...)); err != nil {
		r.host().Fail(err)
	}
}

func (r Rewriter) host() *host.Context { return host.Ref(r.Builder).Context() }

// follow reads the changes of an edit, and returns its failure.
func follow(h *host.Context, reply *protocol.Reader) error {
	h.Follow(reply)
	if ahead := *reply; ahead.Word() != 0 {
		return h.Explain(reply)
	}
	reply.Word()
	return nil
}

// Options change what [Greedy] does. The zero value has upstream's defaults.
type Options struct {
	TopDown       bool // visit operations in their order at first, not in the reverse
	NoFolding     bool
	KeepConstants bool // do not merge equal constants, or move them to the start of their function
	KeepRegions   bool // do not erase unused block arguments, or merge equal blocks
	MaxIterations int  // 10 if zero, and no limit if negative
}

// ErrNotConverged says that the last iteration of [Greedy] still changed the IR.
var ErrNotConverged = errors.New("pattern application failed to converge")

// Greedy folds and applies patterns to all that is in op, which must be valid, until nothing
// changes. An operation that a pattern builds is visited in the next iteration at the latest.
//
// After an error, or a panic in a pattern, the rewrites so far remain and all handles are in step with them.
func Greedy(op mlir.Op, patterns []Pattern, options Options) error {
	flags, regions := uint32(protocol.RewriteGreedy), uint32(2)
	for flag, on := range map[uint32]bool{
		protocol.RewriteTopDown:        options.TopDown,
		protocol.RewriteFold:           !options.NoFolding,
		protocol.RewriteMergeConstants: !options.KeepConstants,
	} {
		if on {
			flags |= flag
		}
	}
	if options.KeepRegions {
		regions = 0
	}
	return drive(op, patterns, flags, regions, max(cmp.Or(options.MaxIterations, 10), -1))
}

// Walk offers each operation in op to the patterns once, inner ones first. It does not fold,
// and passes over what the patterns build.
func Walk(op mlir.Op, patterns []Pattern) error { return drive(op, patterns, 0, 0, 0) }

func drive(root mlir.Op, patterns []Pattern, flags, regions uint32, iterations int) error {
	h := host.Ref(root).Context()
	if fault := h.HandleFault(host.Ref(root)); fault != "" {
		return errors.New("the operation " + fault)
	}
	patterns = slices.Clone(patterns)
	for i, p := range patterns {
		if patterns[i].Name = cmp.Or(p.Name, fmt.Sprint("pattern ", i)); p.Apply == nil {
			return fmt.Errorf("%s has no Apply", patterns[i].Name)
		}
	}
	reply, err := h.Try(protocol.CmdStartRewriting, func(w *protocol.Writer) {
		w.Word(host.Ref(root).ID(), flags, regions, 0)
		w.Long(int64(iterations))
		w.Long(-1)
		w.Int(len(patterns))
		for _, p := range patterns {
			w.String(p.Name)
			w.String(p.Op)
			w.Word(uint32(p.Benefit))
		}
	})
	if err != nil {
		return err
	}
	driver := reply.Word()
	defer h.Ask(protocol.CmdEndRewriting, driver)

	var applied uint32
	var recent []string // the last few patterns that applied
	for {
		reply := h.Ask(protocol.CmdNextPattern, driver, applied)
		if err := cmp.Or(h.Err(), follow(h, reply)); err != nil {
			return err
		}
		op, _, _, index := mlir.Op(h.Ref(reply.Word())), reply.Word(), reply.Word(), reply.Int()
		if op.IsNil() {
			if index != 0 {
				return nil
			}
			slices.Sort(recent)
			return fmt.Errorf("%w; applied last: %s", ErrNotConverged, cmp.Or(strings.Join(slices.Compact(recent), ", "), "folds"))
		}
		before := mlir.Builder(h.Beside(host.Ref(op).ID(), host.Ref(op).ID()))
		if applied = 0; patterns[index].Apply(Rewriter{before, driver}, op) {
			applied, recent = 1, append(recent[max(len(recent)-7, 0):], patterns[index].Name)
		}
	}
}
