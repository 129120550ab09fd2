package bytecode

import (
	"slices"
	"strings"
)

// unlikeIn23 continues [unlikeIn], for the dialects of which we have LLVM 23's definitions.
const unlikeIn23 = `
nvvm.barrier nvvm.convert.bf16x2.to.f8x2 nvvm.convert.f8x2.to.bf16x2 rocdl.cluster.load.async.to.lds.b128
rocdl.cluster.load.async.to.lds.b32 rocdl.cluster.load.async.to.lds.b64 rocdl.cluster.load.async.to.lds.b8
rocdl.flat.prefetch rocdl.global.load.async.to.lds.b128 rocdl.global.load.async.to.lds.b32
rocdl.global.load.async.to.lds.b64 rocdl.global.load.async.to.lds.b8 rocdl.global.load.lds rocdl.global.prefetch
rocdl.load.to.lds rocdl.raw.ptr.buffer.atomic.cmpswap rocdl.raw.ptr.buffer.atomic.fadd rocdl.raw.ptr.buffer.atomic.fmax
rocdl.raw.ptr.buffer.atomic.smax rocdl.raw.ptr.buffer.atomic.umin rocdl.raw.ptr.buffer.load
rocdl.raw.ptr.buffer.load.lds rocdl.raw.ptr.buffer.store rocdl.tensor.load.to.lds rocdl.tensor.store.from.lds
rocdl.wmma.bf16.16x16x32.bf16 rocdl.wmma.bf16f32.16x16x32.bf16 rocdl.wmma.f16.16x16x32.f16 rocdl.wmma.f32.16x16x32.bf16
rocdl.wmma.f32.16x16x32.f16 rocdl.wmma.f32.16x16x4.f32 xegpu.create_nd_tdesc xegpu.load_nd xegpu.prefetch_nd
xegpu.store_nd
`

// areUnlike reports whether an operation's properties are stored otherwise by a file's
// release of LLVM, which is 0 if unknown, than by the context's. A file does not name
// them, so reading them could give another operation and no error.
func areUnlike(op string, file, context int) bool {
	differs := func(release int) bool {
		var names string
		if release > baseRelease {
			names = unlikeIn23
		} else if release >= 0 && release < len(unlikeIn) {
			names = unlikeIn[release]
		}
		return slices.Contains(strings.Fields(names), op)
	}
	return file != 0 && min(file, 23) != context && (differs(file) || differs(context))
}
