"""Rewrite patterns written in Python or in PDL, with the names and calls of upstream's `mlir.rewrite`."""

from ._rewrite.config import GreedyRewriteConfig, GreedyRewriteStrictness, GreedySimplifyRegionLevel
from ._rewrite.patterns import (
    FrozenRewritePatternSet,
    PDLModule,
    RewritePatternSet,
    apply_patterns_and_fold_greedily,
    walk_and_apply_patterns,
)
from ._rewrite.pdl_calls import PDLResultList
from ._rewrite.rewriter import PatternRewriter

__all__ = [
    "FrozenRewritePatternSet",
    "GreedyRewriteConfig",
    "GreedyRewriteStrictness",
    "GreedySimplifyRegionLevel",
    "PDLModule",
    "PDLResultList",
    "PatternRewriter",
    "RewritePatternSet",
    "apply_patterns_and_fold_greedily",
    "walk_and_apply_patterns",
]
