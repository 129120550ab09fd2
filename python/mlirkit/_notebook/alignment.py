"""Pairs the lines of two texts of IR by what they compute, since one new operation renumbers all later values.

Lines that are alike, and like no others, are paired first. The short gaps between those get the pairs that keep
most operands and users. A poor pairing can only mark too much: a row is unmarked only if its operands correspond.
"""

from __future__ import annotations

import bisect
import itertools
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from .statements import Definition, Statement, read

_LARGEST_TABLE = 900  # pairs of lines in a gap, if all are to be scored
_MOST_ROUNDS = 8  # of looking for unique lines in the gaps that the last round left

_Pair = tuple[int, int]


class Row(NamedTuple):
    """The index of a line in each text, or None."""

    left: int | None
    right: int | None
    differs: bool


class _Side:
    """One text, with hashes that tell its lines apart in several ways, of which an edit nearby spoils only some."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.lines = lines = read(texts)
        self.users: list[list[_Pair]] = [[] for _ in lines]  # each a line, and a position among its uses
        self.shapes = shapes = [hash(line.shape) for line in lines]
        sources, sinks = shapes[:], shapes[:]  # all that a line is computed from, and all that is computed from it
        for i, line in enumerate(lines):
            for position, (definer, _) in enumerate(line.uses):
                self.users[definer].append((i, position))
            around = sources[line.parent] if line.parent >= 0 and not line.uses else 0
            sources[i] = hash((shapes[i], around, *[(sources[j], n) for j, n in line.uses]))
        for i in reversed(range(len(lines))):
            sinks[i] = hash((shapes[i], *[(sinks[j], n) for j, n in self.users[i]]))
        near = self._with_operands(shapes)
        further = self._with_operands(self._with_operands(near))
        self.keys = [sources, sinks, [*map(hash, zip(sources, sinks, strict=True))], further, near, shapes]

    def _with_operands(self, keys: Sequence[int]) -> list[int]:
        pairs = zip(self.shapes, self.lines, strict=True)
        return [hash((shape, *[(keys[j], n) for j, n in line.uses])) for shape, line in pairs]


def _unique(keys: Sequence[int], span: range) -> dict[int, int]:
    found: dict[int, int] = {}
    for i in span:
        found[keys[i]] = -1 if keys[i] in found else i
    return {key: i for key, i in found.items() if i >= 0}


def _heaviest_chain(weights: Mapping[_Pair, int]) -> list[_Pair]:
    """Return the pairs of greatest total weight that rise on both sides."""
    ends, totals = [-1], [0]  # the best total of a chain that ends at or before each line on the right
    lasts: list[_Pair | None] = [None]
    before: dict[_Pair, _Pair | None] = {}
    for pair in sorted(weights, key=lambda pair: (pair[0], -pair[1])):
        at = bisect.bisect_left(ends, pair[1])
        total, before[pair] = totals[at - 1] + weights[pair], lasts[at - 1]
        if at == len(ends) or ends[at] > pair[1] or totals[at] < total:
            beaten = slice(at, bisect.bisect_right(totals, total, at))
            ends[beaten], totals[beaten], lasts[beaten] = [pair[1]], [total], [pair]
    chain, last = [], lasts[-1]
    while last is not None:
        chain.append(last)
        last = before[last]
    return chain[::-1]


def _gaps(pairs: Sequence[_Pair], left: range, right: range) -> Iterator[tuple[range, range]]:
    fences = [(left.start - 1, right.start - 1), *pairs, (left.stop, right.stop)]
    for (i, j), (next_i, next_j) in itertools.pairwise(fences):
        if next_i > i + 1 and next_j > j + 1:
            yield range(i + 1, next_i), range(j + 1, next_j)


class Alignment:
    """The rows of a comparison, and which definitions count as the same."""

    def __init__(self, a: Sequence[str], b: Sequence[str]) -> None:
        self._a, self._b = _Side(a), _Side(b)
        self.lines = self._a.lines, self._b.lines
        self._right_of: dict[int, int] = {}
        self._left_of: dict[int, int] = {}
        self._shifted: dict[Definition, int] = {}  # positions on the left, where a line lost or gained arguments
        whole = range(len(a)), range(len(b))
        gaps = [whole]
        for _ in range(_MOST_ROUNDS):
            gaps = [gap for outer in gaps for gap in self._pair_unique(*outer)]
        for outer in _gaps(sorted(self._right_of.items()), *whole):
            for gap in self._pair_in_turn(*outer):
                self._join(self._best(*gap))
        for gap in list(_gaps(self._settled(), *whole)):
            self._reconsider(*gap)
        pairs = sorted(self._right_of.items())
        for i, j in pairs:
            if self._a.lines[i].defined != self._b.lines[j].defined:
                self._pair_arguments(i, j)
        self._follow_moves()
        self.rows = list(self._rows(pairs))

    def identity(self, side: int, definition: Definition) -> Hashable:
        """Return what is equal for two definitions if they correspond."""
        line, position = definition
        return (self._left_of.get(line, ~line), self._shifted.get(definition, position)) if side else definition

    def _meaning(self, side: int, line: Statement) -> Hashable:
        return line.shape.lstrip(), *[self.identity(side, use) for use in line.uses]

    def _join(self, pairs: Sequence[_Pair]) -> None:
        for i, j in pairs:
            self._right_of[i], self._left_of[j] = j, i

    def _pair_unique(self, left: range, right: range) -> list[tuple[range, range]]:
        """Pair lines that share a key with no others. Return the long gaps that are worth another round."""
        votes: Counter[_Pair] = Counter()
        for ours, theirs in zip(self._a.keys, self._b.keys, strict=True):
            found = _unique(theirs, right)
            votes.update((i, found[key]) for key, i in _unique(ours, left).items() if key in found)
        chain = _heaviest_chain({pair: 2 + count for pair, count in votes.items()})
        self._join(chain)
        return [(x, y) for x, y in _gaps(chain, left, right) if chain and len(x) * len(y) > _LARGEST_TABLE]

    def _pair_in_turn(self, left: range, right: range) -> Iterator[tuple[range, range]]:
        """In a long gap, pair the n-th lines that compute the same, or else look the same. Yield the short gaps."""
        chain: list[_Pair] = []
        if len(left) * len(right) > _LARGEST_TABLE:
            votes: Counter[_Pair] = Counter()
            for ours, theirs in zip(self._a.keys, self._b.keys, strict=True):
                waiting = defaultdict(list)
                for j in reversed(right):
                    waiting[theirs[j]].append(j)
                votes.update((i, waiting[ours[i]].pop()) for i in left if waiting[ours[i]])
            self._join(chain := _heaviest_chain(votes))
        yield from ((x, y) for x, y in _gaps(chain, left, right) if len(x) * len(y) <= _LARGEST_TABLE)

    def _score(self, i: int, j: int, shared_users: int) -> int:
        """Return how much speaks for a pair, given those that are known."""
        a, b = self._a.lines[i], self._b.lines[j]
        if a.shape.endswith("{") != b.shape.endswith("{") or (a.head == "}") != (b.head == "}"):
            return 0
        kept = 0  # 2 for each operand that is the same, and 1 for each that may turn out to be
        for (x, m), (y, n) in zip(a.uses, b.uses, strict=False):
            if m == n and self._right_of.get(x) == y:
                kept += 2
            elif m == n and x not in self._right_of and y not in self._left_of:
                kept += self._a.shapes[x] == self._b.shapes[y]
        operands = 8 * kept // len(a.uses) if a.uses else 16 * (self._right_of.get(a.parent) == b.parent)
        likeness = 12 + operands if a.shape == b.shape else 4 + operands // 4 if a.head == b.head else 1
        return likeness + 12 * shared_users

    def _best(self, left: range, right: range) -> list[_Pair]:
        """Return a short gap's pairs with the best total score, and of equal ones the earliest."""
        shared: Counter[_Pair] = Counter()
        for i in left:
            for user, position in self._a.users[i]:
                if user in self._right_of and position < len(uses := self._b.lines[self._right_of[user]].uses):
                    shared[i, uses[position][0]] += 1
        scores = {(i, j): self._score(i, j, shared[i, j]) for i in left for j in right}
        lateness = (len(left) + len(right)) ** 2  # more than that of all pairs of a chain
        start = left.start + right.start
        return _heaviest_chain({p: score * lateness - (sum(p) - start) for p, score in scores.items() if score})

    def _is_kept(self, i: int) -> bool:
        """Say whether a line on the left is paired with one that does the same to the same values."""
        if i not in self._right_of:
            return False
        a, b = self._a.lines[i], self._b.lines[self._right_of[i]]
        return a.shape == b.shape and self._meaning(0, a) == self._meaning(1, b)

    def _settled(self) -> list[_Pair]:
        """Return the pairs that are unchanged, and between unchanged ones."""
        kept = {pair for pair in self._right_of.items() if self._is_kept(pair[0])}
        return sorted((i, j) for i, j in kept if (i - 1, j - 1) in kept and (i + 1, j + 1) in kept)

    def _reconsider(self, left: range, right: range) -> None:
        """Pair the lines around a change anew, now that their neighbors are known, if that only removes marks."""
        if len(left) * len(right) > _LARGEST_TABLE:
            return
        affected = {*left, *(user for i in left for user, _ in self._a.users[i])}

        def undo() -> list[_Pair]:
            pairs = [(i, self._right_of.pop(i)) for i in left if i in self._right_of]
            for _, j in pairs:
                del self._left_of[j]
            return pairs

        def unmarked(pairs: Sequence[_Pair]) -> set[int]:
            self._join(pairs)
            kept = {self._right_of[i] for i in affected if self._is_kept(i)}
            undo()
            return kept

        informed = self._best(left, right)  # by the pairs that there are
        chosen = undo()
        for pairs in (informed, self._best(left, right)):
            # Fewer marks are not enough: they could blame an operation that computes what it did.
            if unmarked(pairs) > unmarked(chosen):
                chosen = pairs
        self._join(chosen)

    def _pair_arguments(self, i: int, j: int) -> None:
        """Find from their users which of two lines' definitions were kept, as those after an erased one shift."""
        votes: Counter[_Pair] = Counter()
        for user, position in self._a.users[i]:
            if user in self._right_of:
                a, b = self._a.lines[user], self._b.lines[self._right_of[user]]
                if a.shape == b.shape and position < len(b.uses) and b.uses[position][0] == j:
                    votes[a.uses[position][1], b.uses[position][1]] += 1
        left, right = range(self._a.lines[i].defined), range(self._b.lines[j].defined)
        kept = _heaviest_chain(votes)
        unused = [pair for gap in _gaps(kept, left, right) for pair in zip(*gap, strict=False)]
        self._shifted |= {(j, n): ~n for n in right} | {(j, n): m for m, n in kept + unused}

    def _follow_moves(self) -> None:
        """Let a line that was only moved define the same values, so that its users are not marked with it."""
        gone = {i for i in range(len(self._a.lines)) if i not in self._right_of}
        waiting = defaultdict(list)
        for i in sorted(gone, reverse=True):
            waiting[self._meaning(0, self._a.lines[i])].append(i)
        for j, line in enumerate(self._b.lines):
            if j not in self._left_of and (same := waiting.get(self._meaning(1, line))):
                self._join([(same.pop(), j)])

    def _rows(self, pairs: Sequence[_Pair]) -> Iterator[Row]:
        (a, b), last_i, last_j = self.lines, -1, -1
        for i, j in [*pairs, (len(a), len(b))]:
            yield from (Row(deleted, None, True) for deleted in range(last_i + 1, i))
            yield from (Row(None, added, True) for added in range(last_j + 1, j))
            if i < len(a):
                yield Row(i, j, not self._is_kept(i))
            last_i, last_j = i, j
