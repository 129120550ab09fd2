"""Patterns written in Python."""

import runpy
from pathlib import Path

import pytest

from mlirkit import ir, rewrite
from mlirkit.dialects import arith, func
from mlirkit.rewrite import GreedyRewriteConfig, apply_patterns_and_fold_greedily, walk_and_apply_patterns

SOURCE = """
func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = arith.addi %x, %zero : i32
  %1 = arith.addi %0, %x : i32
  return %1 : i32
}"""


@pytest.fixture
def module(context):
    context.allow_unregistered_dialects = True
    return ir.Module.parse(SOURCE)


def frozen(*patterns):
    collected = rewrite.RewritePatternSet()
    for pattern in patterns:
        collected.add(*pattern)
    return collected.freeze()


def into(builder):
    def turn(op, rewriter):
        with rewriter.ip:
            rewriter.replace_op(op, builder(*op.operands).owner)

    return turn


def names(module):
    return [op.name.partition(".")[2] for op in module.body.operations[0].entry_block]


def test_the_greedy_driver_folds_and_a_walk_does_not(module):
    other, patterns = ir.Module.parse(SOURCE), frozen((arith.AddIOp, into(arith.divsi)))
    apply_patterns_and_fold_greedily(module, patterns, GreedyRewriteConfig(use_top_down_traversal=True))
    walk_and_apply_patterns(other.operation, patterns)
    assert (names(module), names(other)) == (["divsi", "return"], ["constant", "divsi", "divsi", "return"])


def test_patterns_are_tried_by_benefit_and_then_in_order(module):
    tried = []
    patterns = [("func.return", lambda *_, n=n: tried.append(n) or True, b) for n, b in enumerate([0, 1, 2, 1])]
    walk_and_apply_patterns(module, frozen(*patterns))
    assert tried == [2, 1, 3, 0]


def test_held_objects_follow_what_the_driver_does(module):
    zero, first, second, _ = module.body.operations[0].entry_block
    x, seen = first.lhs, []

    def look(op, _):
        seen.append(list(second.operands))
        return True

    config = GreedyRewriteConfig(use_top_down_traversal=True)
    apply_patterns_and_fold_greedily(module, frozen((func.ReturnOp, look)), config)
    assert seen[0] == [x, x]
    for erased in zero, first:
        with pytest.raises(RuntimeError, match="invalidated"):
            _ = erased.location


def test_held_blocks_follow_the_simplification_of_regions(context):
    module = ir.Module.parse("func.func @f(%x: i32) { cf.br ^b(%x : i32)\n^b(%unused: i32): return }")
    entry, block = module.body.operations[0].body
    (branch,), (argument,) = entry, block.arguments
    assert len(branch.operands) == 1
    apply_patterns_and_fold_greedily(module, frozen())
    assert (len(branch.operands), len(block.arguments)) == (0, 0)
    with pytest.raises(RuntimeError, match="invalidated"):
        _ = argument.type


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
def test_an_exception_passes_on_and_leaves_valid_handles(module, error):
    kept = []

    def fail_after_rewriting(op, rewriter):
        kept.extend([op, rewriter, arith.muli(*op.operands, ip=rewriter.ip)])
        rewriter.replace_op(op, values=kept[2:])
        raise error

    with pytest.raises(error):
        apply_patterns_and_fold_greedily(module, frozen((arith.AddIOp, fail_after_rewriting)))
    old, rewriter, product = kept
    assert [use.owner.name for use in product.uses] == ["func.return"]
    assert module.operation.verify()
    with pytest.raises(RuntimeError, match="invalidated"):
        _ = old.lhs
    with pytest.raises(RuntimeError, match="only while its pattern runs"):
        rewriter.erase_op(product.owner)
    apply_patterns_and_fold_greedily(module, frozen())
    assert names(module) == ["muli", "return"]


def test_patterns_that_undo_each_other_are_named(context):
    module = ir.Module.parse(SOURCE.replace("%0, %x", "%x, %x"))
    patterns = frozen((arith.AddIOp, into(arith.muli)), (arith.MulIOp, into(arith.addi)))
    with pytest.raises(RuntimeError, match=r"failed to converge; .* turn on arith\.addi, turn on arith\.muli$"):
        apply_patterns_and_fold_greedily(module, patterns, GreedyRewriteConfig(enable_folding=False))
    assert module.operation.verify()


@pytest.mark.parametrize("operands", ["%0, %x", "%x, %x"], ids=["in one iteration", "across iterations"])
def test_a_cycle_ends_even_without_a_limit(context, operands):
    module = ir.Module.parse(SOURCE.replace("%0, %x", operands))
    patterns = frozen((arith.AddIOp, into(arith.muli)), (arith.MulIOp, into(arith.addi)))
    with pytest.raises(ir.MLIRError, match=r"does not end.*turn on arith\.addi"):
        apply_patterns_and_fold_greedily(module, patterns, GreedyRewriteConfig(enable_folding=False, max_iterations=-1))


def test_a_misuse_is_refused_and_changes_nothing(module):
    before, foreign = (
        str(module),
        arith.constant(ir.IndexType.get(other := ir.Context()), 1, loc=ir.Location.unknown(other)),
    )

    def misuse(op, rewriter):
        for call, error, text in [
            (lambda: rewriter.erase_op(op), RuntimeError, "still used"),
            (lambda: rewriter.replace_op(op, []), RuntimeError, "1 results .* by 0 values"),
            (lambda: rewriter.replace_op(op, op), RuntimeError, "erased with it"),
            (lambda: rewriter.replace_op(op, [foreign]), ValueError, "another context"),
            (lambda: rewriter.replace_op(op, [3]), TypeError, "must be a Value"),
            (lambda: rewriter.replace_op(op), TypeError, "must be a sequence"),
        ]:
            with pytest.raises(error, match=text):
                call()
        return True

    walk_and_apply_patterns(module, frozen((arith.AddIOp, misuse)))
    assert str(module) == before


@pytest.mark.parametrize("drive", [apply_patterns_and_fold_greedily, walk_and_apply_patterns])
@pytest.mark.parametrize(
    ("root", "hint"),
    [("arith.mulii", "mean 'arith.muli'"), ("llvm.fadds", "mean 'llvm.fadd'"), ("tosa.matmull", "mean 'tosa.matmul'")],
)
def test_a_misspelt_root_is_refused(module, drive, root, hint):
    before = str(module)
    with pytest.raises(RuntimeError, match=f"a pattern is for '{root}'.*{hint}"):
        drive(module, frozen((arith.AddIOp, into(arith.muli)), (root, print)))
    assert str(module) == before


def test_a_root_that_an_operation_may_have_is_not_refused(context):
    context.allow_unregistered_dialects = True
    module, seen = ir.Module.parse('"llvm.fadds"() : () -> ()'), []
    roots = "llvm.fadds", "llvm.of_our_own", "mine.op"
    walk_and_apply_patterns(module, frozen(*((root, lambda op, _: seen.append(op.name) or True) for root in roots)))
    assert seen == ["llvm.fadds"]


def test_one_value_is_a_replacement(module):
    walk_and_apply_patterns(module, frozen((arith.AddIOp, lambda op, rewriter: rewriter.replace_op(op, op.lhs))))
    assert "return %arg0" in str(module)


def test_a_replacement_that_is_in_no_block_is_refused(module):
    def forget_the_place(op, rewriter):
        rewriter.replace_op(op, arith.SubIOp(op.lhs, op.rhs))

    before = str(module)
    with pytest.raises(RuntimeError, match="is in no block"):
        walk_and_apply_patterns(module, frozen((arith.AddIOp, forget_the_place)))
    assert str(module) == before


def test_the_insertion_point_outlives_the_operation(module):
    def renew(op, rewriter):
        (value,) = op.operands
        rewriter.erase_op(op)
        func.return_([arith.muli(value, value, ip=rewriter.ip)], ip=rewriter.ip)

    walk_and_apply_patterns(module, frozen((func.ReturnOp, renew)))
    assert names(module)[-2:] == ["muli", "return"]
    assert module.operation.verify()


@pytest.mark.parametrize("drive", [apply_patterns_and_fold_greedily, walk_and_apply_patterns])
@pytest.mark.parametrize("victim", ["function", "module"])
def test_a_pattern_may_erase_what_is_around_it(module, drive, victim):
    doomed, calls = module.operation if victim == "module" else module.body.operations[0], []
    drive(module, frozen((arith.AddIOp, lambda *_: calls.append(doomed.erase()))))
    assert len(calls) == 1


def test_a_pattern_may_run_another_driver(module):
    inner = frozen((arith.AddIOp, into(arith.divsi)))
    walk_and_apply_patterns(module, frozen((func.FuncOp, lambda op, _: walk_and_apply_patterns(op, inner))))
    assert names(module) == ["constant", "divsi", "divsi", "return"]


def test_invalid_ir_is_reported_as_such(module):
    def spoil(op, rewriter):
        with rewriter.ip:
            rewriter.replace_op(op, ir.Operation.create("tensor.dim", [op.result.type], [op.lhs]))

    with pytest.raises(ir.MLIRError, match="expected 2 operands"):
        apply_patterns_and_fold_greedily(module, frozen((arith.AddIOp, spoil)))
    with pytest.raises(ir.MLIRError, match="expected 2 operands"):
        apply_patterns_and_fold_greedily(module, frozen())


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda m: frozen((3, print)), TypeError),
        (lambda m: frozen(("a.b", None)), TypeError),
        (lambda m: frozen(("a.b", print, -1)), TypeError),
        (lambda m: walk_and_apply_patterns(m, rewrite.RewritePatternSet()), TypeError),
        (lambda m: apply_patterns_and_fold_greedily(m, frozen(), GreedyRewriteConfig(max_iterations=-2)), ValueError),
        (lambda m: apply_patterns_and_fold_greedily(m, frozen(), GreedyRewriteConfig(strictness=1)), TypeError),
        (lambda m: setattr(GreedyRewriteConfig(), "max_iteration", 1), AttributeError),
    ],
)
def test_bad_arguments(module, call, error):
    with pytest.raises(error):
        call(module)


def test_the_example_fuses_only_what_may_be_contracted(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / "fusion.py"), run_name="__main__")
    printed = capsys.readouterr().out
    assert [printed.count(name) for name in ("math.fma", "arith.mulf", "arith.addf")] == [2, 1, 1]
