"""The options of the greedy driver."""

from __future__ import annotations

import dataclasses
import struct
from array import array
from collections.abc import Sequence

from .._ir.base import checks
from .._ir.base.numbered import Numbered
from .._ir.graph.handle import checked
from .._ir.runtime import protocol


class GreedyRewriteStrictness(Numbered):
    """Which operations the greedy driver visits."""

    ANY_OP = 0
    EXISTING_AND_NEW_OPS = 1
    EXISTING_OPS = 2


class GreedySimplifyRegionLevel(Numbered):
    """NORMAL erases dead block arguments too, and AGGRESSIVE also merges blocks that differ only in their operands."""

    DISABLED = 0
    NORMAL = 1
    AGGRESSIVE = 2


@dataclasses.dataclass(slots=True, kw_only=True)
class GreedyRewriteConfig:
    """The options of `apply_patterns_and_fold_greedily`. For a limit, -1 is none."""

    max_iterations: int = 10
    max_num_rewrites: int = -1  # in one iteration
    use_top_down_traversal: bool = False
    enable_folding: bool = True
    enable_constant_cse: bool = True
    strictness: GreedyRewriteStrictness = GreedyRewriteStrictness.ANY_OP
    region_simplification_level: GreedySimplifyRegionLevel = GreedySimplifyRegionLevel.AGGRESSIVE

    def _words(self) -> Sequence[int]:
        flags = (
            protocol.REWRITE_GREEDY
            | protocol.REWRITE_TOP_DOWN * checks.flag(self.use_top_down_traversal, "use_top_down_traversal")
            | protocol.REWRITE_FOLD * checks.flag(self.enable_folding, "enable_folding")
            | protocol.REWRITE_MERGE_CONSTANTS * checks.flag(self.enable_constant_cse, "enable_constant_cse")
        )
        level = checked(self.region_simplification_level, GreedySimplifyRegionLevel, "region_simplification_level")
        strictness = checked(self.strictness, GreedyRewriteStrictness, "strictness")
        limits = [checks.signed(getattr(self, name), name) for name in ("max_iterations", "max_num_rewrites")]
        if min(limits) < -1:
            raise ValueError(f"a limit must be -1 or more, not {min(limits)}")
        return array("I", struct.pack("<3I2q", flags, level, strictness, *limits))
