package sandbox

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// An instance is one running module.
type instance struct {
	engine       *Engine
	memory       *memory
	module       api.Module
	parts        []api.Module
	reserve, run api.Function
	fixedArea    uint32
	stack        [1]uint64
	lost         error
}

func (c *instance) start(ctx context.Context) (err error) {
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions()
	if limit := c.memory.limit; limit < mostMemory {
		// The guest then collects its garbage before it reaches the limit.
		config = config.WithEnv("GOMEMLIMIT", strconv.FormatUint(limit/4*3, 10))
	}
	ctx = experimental.WithMemoryAllocator(ctx, c.memory)
	base := c.engine.pieces[0]
	if c.module, err = c.engine.runtime.InstantiateModule(ctx, base.compiled, config); err != nil {
		c.module = nil
		return err
	}
	if base.image != nil && !c.module.Memory().Write(0, base.image) {
		return errDamaged
	}
	if initialize := c.module.ExportedFunction("_initialize"); initialize != nil {
		if _, err = initialize.Call(ctx); err != nil {
			return err
		}
	}
	version := c.module.ExportedFunction("mlirkit_version")
	c.reserve, c.run = c.module.ExportedFunction("mlirkit_reserve"), c.module.ExportedFunction("mlirkit_run")
	if version == nil || c.reserve == nil || c.run == nil {
		return errors.New("the module is not mlirkit.wasm")
	}
	number, err := c.call(ctx, version, 0)
	if err != nil {
		return err
	} else if number != protocol.Version {
		return fmt.Errorf("the module speaks protocol %d, not %d", number, protocol.Version)
	}
	c.fixedArea, err = c.call(ctx, c.reserve, protocol.FixedArea)
	return err
}

func (c *instance) call(ctx context.Context, f api.Function, arg uint32) (uint32, error) {
	c.stack[0] = uint64(arg)
	err := f.CallWithStack(ctx, c.stack[:])
	return uint32(c.stack[0]), err
}

// explain returns the reason behind an error of wazero.
func (c *instance) explain(ctx context.Context, err error) error {
	switch {
	case c.memory.full:
		return fmt.Errorf("%w: its limit is %d MiB", ErrMemoryLimit, c.memory.limit>>20)
	case c.engine.closed.Load():
		return ErrClosed
	case ctx.Err() != nil:
		return context.Cause(ctx)
	}
	// The rest is the guest's stack, which has no names.
	message, _, _ := strings.Cut(err.Error(), "\n")
	return errors.New(message)
}

func (c *instance) Exchange(ctx context.Context, request []byte) ([]byte, error) {
	if c.lost != nil {
		return nil, c.lost
	}
	reply, err := c.exchange(ctx, request)
	if err != nil {
		err = c.explain(ctx, err)
		c.Close() // returns the memory now; the reason is the more useful error
		c.lost = err
	}
	return reply, err
}

const replyHeader = 12

func (c *instance) exchange(ctx context.Context, request []byte) (reply []byte, err error) {
	if c.engine.closed.Load() {
		return nil, ErrClosed
	}
	size, at := uint32(min(uint64(len(request)), math.MaxUint32)), c.fixedArea
	if size > protocol.FixedArea {
		if at, err = c.call(ctx, c.reserve, size); err != nil {
			return nil, err
		} else if at == 0 {
			return c.refuse(ctx, request)
		}
	}
	memory := c.module.Memory()
	if !memory.Write(at, request) {
		return nil, errors.New("the request's place lies outside the module's memory")
	}
	if at, err = c.call(ctx, c.run, size); err != nil {
		return nil, err
	}
	length, _ := memory.ReadUint32Le(at + replyHeader - 4)
	reply, ok := memory.Read(at, replyHeader+length)
	if !ok {
		return nil, errors.New("the reply lies outside the module's memory")
	}
	if protocol.Status(reply[4]) == protocol.StatusPartMissing {
		if err := c.add(ctx, reply[replyHeader:]); err != nil {
			return nil, err
		}
		return c.exchange(ctx, request)
	}
	return reply, nil
}

// Lend implements [host.Lender]. It gives nothing for a place outside the module's memory.
func (c *instance) Lend(_ uint32, address int64, size int) []byte {
	data, _ := c.module.Memory().Read(uint32(address), uint32(size))
	return data
}

// add gives the instance the part that a reply asks for, which puts its functions in the instance's table.
func (c *instance) add(ctx context.Context, reply []byte) error {
	e := c.engine
	if len(reply) == 0 || reply[0] == 0 || int(reply[0]) >= len(e.pieces) {
		return errors.New("the module asks for a part that it does not have")
	}
	compiled, err := e.compiled(ctx, e.pieces[reply[0]], e.compile)
	if err != nil {
		return err
	}
	ctx = experimental.WithImportResolver(ctx, func(string) api.Module { return c.module })
	part, err := e.runtime.InstantiateModule(ctx, compiled, wazero.NewModuleConfig().WithName("").WithStartFunctions())
	if err == nil {
		c.parts = append(c.parts, part)
	}
	return err
}

// refuse answers a request that is too large for the module. The deferred commands
// in it still run.
func (c *instance) refuse(ctx context.Context, request []byte) ([]byte, error) {
	r := protocol.Reader{Bytes: request}
	serial, _, deferred := r.Word(), r.Word(), uint64(r.Word())
	message := fmt.Sprintf("a request of %d MiB is too large", len(request)>>20)
	if 4*deferred >= uint64(len(r.Bytes)) {
		return nil, errors.New(message)
	}
	reply, err := c.exchange(ctx, request[:replyHeader+4*deferred])
	if err != nil || protocol.Status((&protocol.Reader{Bytes: reply[4:]}).Word()) != protocol.StatusOK {
		return reply, err
	}
	var w protocol.Writer
	w.Word(serial, uint32(protocol.StatusRefused))
	size := w.Reserve()
	w.Word(1)
	host.WriteDiagnostic(&w, uint32(mlir.SeverityError), message)
	w.Patch(size, uint32(len(w.Bytes)-replyHeader))
	return w.Bytes, nil
}

func (c *instance) Close() error {
	var err error
	for _, part := range c.parts {
		err = errors.Join(err, part.Close(context.Background()))
	}
	if c.module != nil {
		err = errors.Join(err, c.module.Close(context.Background()))
	}
	if c.memory != nil {
		c.memory.release()
	}
	*c = instance{lost: mlir.ErrClosed}
	return err
}
