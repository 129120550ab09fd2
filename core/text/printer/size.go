package printer

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

const (
	maxOutput = 1 << 31

	// headroom is kept free in the buffer, so that the small writes between
	// two calls of reserve seldom have to grow it.
	headroom = 128

	// A node whose text passes this length is measured before more is written.
	measureAfter = 1 << 20
)

// ErrTooLarge is the error for a text above the limit.
const ErrTooLarge ir.Refusal = "the printed text exceeds the limit of 2 GiB"

// cutShort is what a printer panics with once it is past [Options.CutAfter].
type cutShort struct{}

// reserve makes room for n more bytes, or refuses.
func (p *Printer) reserve(n int) {
	if cap(p.buf)-len(p.buf) < n+headroom {
		p.grow(n)
	}
}

func (p *Printer) grow(n int) {
	if limit := p.options.CutAfter; limit > 0 && (len(p.buf)-p.start > limit || n > limit) {
		panic(cutShort{})
	}
	needed := len(p.buf) + n + headroom
	if needed > maxOutput || p.outermostIsTooLarge() {
		panic(ErrTooLarge)
	}
	spare := len(p.buf)
	if spare > 16<<20 {
		spare /= 2
	}
	// The share of n lets the text after a large blob fit without another copy.
	size := min(needed+max(spare, n/8, headroom), maxOutput)
	p.ctx.Afford(int64(size - p.start))
	p.buf = append(make([]byte, 0, size), p.buf...)
}

// cut returns the text so far, shortened to [Options.CutAfter] and marked as unfinished.
func (p *Printer) cut() []byte {
	return append(p.buf[:min(len(p.buf), p.start+p.options.CutAfter)], "..."...)
}

// outermostIsTooLarge reports whether the node being written will exceed
// the limit. Parts are shared, so sixty aliases can spell a tree of 2^60 nodes,
// and that is better refused before it has taken gigabytes.
func (p *Printer) outermostIsTooLarge() bool {
	return p.nodeDepth > 0 && p.phase != walking && len(p.buf)-p.outermostStart > measureAfter &&
		int64(p.outermostStart)+p.estimate(p.outermost) > maxOutput
}

// estimate returns about how many bytes the text of root takes, or a number above
// maxOutput. It errs low: of a part whose text is not cached, only one byte counts.
func (p *Printer) estimate(root ir.Node) int64 {
	type visit struct {
		node    ir.Node
		pending []ir.Node
		size    int64
	}
	var sizes ir.Side[int64]
	path := []visit{{root, spelledParts(root), 1}}
	for {
		top := &path[len(path)-1]
		if len(top.pending) == 0 || top.size > maxOutput {
			if path = path[:len(path)-1]; len(path) == 0 {
				return top.size
			}
			*sizes.At(top.node.ID()) = top.size
			path[len(path)-1].size += top.size
			continue
		}
		part := top.pending[0]
		top.pending = top.pending[1:]
		switch size, info := sizes.At(part.ID()), p.nodes.Get(part.ID()); {
		case part.IsNil():
		case *size != 0:
			top.size += *size
		case info.alias != 0:
			top.size++
		case info.size != 0:
			top.size += int64(info.size)
		default:
			*size = 1 // for a body that leads back to it
			path = append(path, visit{part, spelledParts(part), 1})
		}
	}
}

func spelledParts(n ir.Node) []ir.Node {
	if n.Kind() == ir.DenseStringsAttr {
		return nil // they may be elided
	}
	if body, ok := n.Body(); ok {
		return slices.Concat(n.Refs(), body)
	}
	return n.Refs()
}
