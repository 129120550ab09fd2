"""Fuses a product and a sum into `math.fma`, with a rewrite pattern. It needs no LLVM."""

from mlirkit import ir, rewrite
from mlirkit.dialects import arith, math

SOURCE = """
func.func @polynomial(%x: f32, %a: f32, %b: f32, %c: f32) -> (f32, f32) {
  %0 = arith.mulf %a, %x fastmath<contract> : f32
  %1 = arith.addf %0, %b fastmath<contract> : f32
  %2 = arith.mulf %1, %x fastmath<contract> : f32
  %3 = arith.addf %c, %2 fastmath<contract> : f32
  %4 = arith.mulf %a, %b : f32
  %5 = arith.addf %4, %c : f32
  return %3, %5 : f32, f32
}
"""


def may_contract(op: arith.AddFOp | arith.MulFOp) -> bool:
    """A fused operation rounds once where two rounded twice, so both must allow it."""
    return arith.FastMathFlags.contract in op.fastmath.value


def fuse(add: arith.AddFOp, rewriter: rewrite.PatternRewriter) -> bool | None:
    for product, addend in (add.lhs, add.rhs), (add.rhs, add.lhs):
        multiply = product.owner
        if isinstance(multiply, arith.MulFOp) and may_contract(multiply) and may_contract(add):
            with rewriter.ip, add.location:
                fused = math.fma(multiply.lhs, multiply.rhs, addend, fastmath=add.fastmath)
            rewriter.replace_op(add, [fused])  # the driver erases the product once nothing uses it
            return None
    return True  # no match


def main() -> None:
    with ir.Context():
        module, patterns = ir.Module.parse(SOURCE), rewrite.RewritePatternSet()
        patterns.add(arith.AddFOp, fuse)
        rewrite.apply_patterns_and_fold_greedily(module, patterns.freeze())
        print(module)


if __name__ == "__main__":
    main()
