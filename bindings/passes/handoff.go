package passes

import (
	"io"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// A request is what makes mlir-opt run some passes, or none. The core spells it.
type request struct {
	tool, input string
	run, echo   []string
}

// unmix returns what to run in the place of a stage that needs mlir-opt: itself, unless it has built-in passes too.
func (r *run) unmix(stage string) (string, error) {
	var answers []string
	for {
		reply, err := r.host.Try(protocol.CmdUnmixStage, func(w *protocol.Writer) {
			w.Word(host.Ref(r.op).ID())
			w.String(stage)
			w.Int(len(answers))
			for _, answer := range answers {
				w.String(answer)
			}
		})
		pipeline, arguments := reply.String(), make([]string, reply.Count())
		if err != nil || len(arguments) == 0 {
			return pipeline, err
		}
		for i := range arguments {
			arguments[i] = reply.String()
		}
		input := reply.String()
		tool, err := r.findTool(stage)
		if err != nil {
			return "", err
		}
		result, err := runTool(r.ctx, tool, arguments, input)
		if err != nil {
			return "", err
		}
		answers = append(answers, result.messages)
	}
}

// inTool has mlir-opt run a pipeline.
func (r *run) inTool(pipeline string) error {
	request, err := r.checkedRequest(pipeline)
	if err != nil {
		return err
	}
	start := runTool
	if strings.Contains(pipeline, "transform-interpreter") {
		start = runScript
	}
	result, err := start(r.ctx, request.tool, request.run, request.input)
	if err != nil {
		return err
	} else if result.refused {
		return r.readMessages(request.tool, result)
	}
	reply, err := r.tryVerifying(protocol.CmdImportPasses, result.output)
	if err != nil {
		_ = r.readMessages(request.tool, result) // its warnings may explain the failure
		return err
	}
	imported := reply.Word()
	r.admitted = reply.Word() != 0 || r.admitted
	defer r.host.Ask(protocol.CmdRelease, imported)
	if err := r.readMessages(request.tool, result); err != nil {
		return err
	}
	return r.graft(imported)
}

// checkedRequest returns a request whose input mlir-opt gives back whole when it runs no passes.
func (r *run) checkedRequest(pipeline string) (request, error) {
	for form := uint32(protocol.FormBytecode); ; form++ {
		request, err := r.export(pipeline, form)
		if err != nil {
			return request, err
		}
		echo, err := runTool(r.ctx, request.tool, request.echo, request.input)
		switch isLast := form == protocol.FormText; {
		case err != nil:
			return request, err
		case echo.refused && isLast:
			return request, r.readMessages(request.tool, echo)
		case !echo.refused:
			if err := r.checkEcho(form, echo.output); err == nil || isLast {
				return request, err
			}
		}
	}
}

func (r *run) export(pipeline string, form uint32) (request request, err error) {
	reply, err := r.host.Try(protocol.CmdExportPasses, func(w *protocol.Writer) {
		w.Word(host.Ref(r.op).ID())
		w.Bool(!r.SkipVerify)
		w.Word(form)
		w.String(pipeline)
	})
	if err != nil {
		return request, err
	}
	var run, echo, output []string
	for _, arguments := range []*[]string{&run, &echo, &output} {
		for range reply.Count() {
			*arguments = append(*arguments, reply.String())
		}
	}
	request.run, request.echo, request.input = slices.Concat(run, output), slices.Concat(echo, output), reply.String()
	request.tool, err = r.findTool(pipeline)
	return request, err
}

// findTool returns the path of mlir-opt. Without one, a misspelt name in the pipeline is the better error.
func (r *run) findTool(pipeline string) (string, error) {
	tool, err := findTool(r.ctx, r.host.Release())
	if err != nil {
		if _, misspelt := r.host.Try(protocol.CmdCheckSpelling, func(w *protocol.Writer) { w.String(pipeline) }); misspelt != nil {
			err = misspelt
		}
	}
	return tool, err
}

func (r *run) checkEcho(form uint32, output string) error {
	reply, err := r.host.Try(protocol.CmdCheckEcho, func(w *protocol.Writer) {
		w.Word(host.Ref(r.op).ID(), form)
		w.String(output)
	})
	if ahead := *reply; err == nil && ahead.Word() != 0 {
		return r.host.Explain(reply)
	}
	return err
}

// readMessages passes on what the tool said, and returns an error if it failed.
func (r *run) readMessages(tool string, result toolResult) error {
	reply, err := r.try(protocol.CmdReadToolMessages, result.messages)
	if err != nil {
		return err
	}
	other := reply.String()
	if r.Log != nil {
		_, _ = io.WriteString(r.Log, result.printed+other) // a broken log is no reason to lose the result
	}
	if ahead := *reply; result.refused && ahead.Word() == 0 {
		return toolErrorf("%s failed without a diagnostic%s", tool, quote(other))
	} else if result.refused {
		return r.host.Explain(reply)
	}
	r.host.Warnings(reply)
	return nil
}
