"""Applying PDL patterns."""

import pytest

from mlirkit import ir, rewrite

V, T, VS, TS = "!pdl.value", "!pdl.type", "!pdl.range<value>", "!pdl.range<type>"


@pytest.fixture(autouse=True)
def context():
    with ir.Context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = True
        yield context


def applied(patterns, body, constraints={}, rewrites={}, drive=rewrite.walk_and_apply_patterns):  # noqa: B006
    """Return the lines of a function's body, after the patterns, whose bodies are given."""
    text = "".join(p if "pdl.pattern" in p else f"pdl.pattern : benefit(1) {{ {p} }}" for p in patterns)
    pdl = rewrite.PDLModule(ir.Module.parse(text))
    for name, fn in constraints.items():
        pdl.register_constraint_function(name, fn)
    for name, fn in rewrites.items():
        pdl.register_rewrite_function(name, fn)
    module = ir.Module.parse(f"func.func @f(%a: i32, %b: i32, %c: f32) {{ {body} \n return }}")
    drive(module, pdl.freeze())
    assert module.operation.verify()
    return [line.strip() for line in str(module).splitlines()[2:-3]]


def test_operands_types_and_attributes_must_all_agree():
    pattern = f"""%t = type : i32  %x = operand : %t  %k = attribute = 1 : i8
        %op = operation "t.a"(%x, %x : {V}, {V}) {{"k" = %k}}
        rewrite %op {{ %new = operation "t.hit"(%x : {V}) {{"was" = %k}}  erase %op }}"""
    cases = {
        '"t.a"(%a, %a) {k = 1 : i8} : (i32, i32) -> ()': True,
        '"t.a"(%a, %a) {k = 1 : i8, more} : (i32, i32) -> ()': True,
        '"t.a"(%a, %b) {k = 1 : i8} : (i32, i32) -> ()': False,
        '"t.a"(%c, %c) {k = 1 : i8} : (f32, f32) -> ()': False,
        '"t.a"(%a, %a) {k = 2 : i8} : (i32, i32) -> ()': False,
        '"t.a"(%a, %a) : (i32, i32) -> ()': False,
        '"t.a"(%a, %a, %a) {k = 1 : i8} : (i32, i32, i32) -> ()': False,
        '"t.a"(%a, %a) {k = 1 : i8} : (i32, i32) -> i1': False,
        '"t.b"(%a, %a) {k = 1 : i8} : (i32, i32) -> ()': False,
    }
    hit = '"t.hit"(%arg0) {was = 1 : i8} : (i32) -> ()'
    assert [line == hit for line in applied([pattern], "\n".join(cases))] == list(cases.values())


def test_a_range_takes_what_the_single_values_leave():
    pattern = f"""%x = operand  %middle = operands  %y = operand  %ts = types
        %op = operation "t.a"(%x, %middle, %y : {V}, {VS}, {V}) -> (%ts : {TS})
        rewrite %op {{ %all = range %y, %middle, %x : {V}, {VS}, {V}
          %new = operation "t.b"(%all : {VS}) -> (%ts : {TS})  replace %op with %new }}"""
    body = '"t.a"(%a, %c, %c, %b) : (i32, f32, f32, i32) -> i1 "t.a"(%a, %b) : (i32, i32) -> () "t.a"(%a) : (i32) -> ()'
    assert applied([pattern], body) == [
        '%0 = "t.b"(%arg1, %arg2, %arg2, %arg0) : (i32, f32, f32, i32) -> i1',
        '"t.b"(%arg1, %arg0) : (i32, i32) -> ()',
        '"t.a"(%arg0) : (i32) -> ()',
    ]


def test_a_result_leads_to_its_operation_and_types_are_inferred():
    pattern = f"""%x = operand  %t = type  %first = operation "t.pair"(%x : {V}) -> (%t, %t : {T}, {T})
        %second = result 1 of %first  %op = operation "t.use"(%second : {V}) -> (%t : {T})
        rewrite %op {{ %new = operation "arith.muli"(%x, %x : {V}, {V})  replace %op with %new }}"""
    body = '%p:2 = "t.pair"(%a) : (i32) -> (i32, i32) "t.use"(%p#0) : (i32) -> i32 "t.use"(%p#1) : (i32) -> i32'
    assert applied([pattern], body)[1:] == ['%1 = "t.use"(%0#0) : (i32) -> i32', "%2 = arith.muli %arg0, %arg0 : i32"]


def test_another_root_is_found_among_the_users_with_backtracking():
    pattern = f"""%x = operand  %k = attribute
        %other = operation "t.other"(%x : {V}) {{"k" = %k}}  %op = operation "t.a"(%x : {V})
        apply_native_constraint "is_two"(%k : !pdl.attribute)
        rewrite %op {{ %new = operation "t.both" {{"k" = %k}}  erase %op  erase %other }}"""
    body = "".join(f'"t.other"(%a) {{k = {k}}} : (i32) -> ()' for k in (1, 2, 3)) + '"t.a"(%a) : (i32) -> ()'
    lines = applied([pattern], body, {"is_two": lambda _r, _out, values: values[0].value != 2})
    assert [line.partition(" : i64")[0] for line in lines] == [
        '"t.other"(%arg0) {k = 1',
        '"t.other"(%arg0) {k = 3',
        '"t.both"() {k = 2',
    ]


def test_the_greater_benefit_wins_and_a_negated_constraint_must_fail():
    def to(name, benefit, guard=""):
        return f"""pdl.pattern : benefit({benefit}) {{ %op = operation "t.a" {guard}
            rewrite %op {{ %new = operation "{name}" erase %op }} }}"""

    negated = 'apply_native_constraint "yes"(%op : !pdl.operation) {isNegated = true}'
    patterns = [to("t.low", 0), to("t.high", 2), to("t.never", 3, negated)]
    assert applied(patterns, '"t.a"() : () -> ()', {"yes": lambda *_: None}) == ['"t.high"() : () -> ()']


def test_functions_get_and_give_every_kind():
    kinds = f"!pdl.operation, {V}, {VS}, {T}, {TS}, !pdl.attribute"
    pattern = f"""%x = operand  %xs = operands  %t = type  %ts = types  %k = attribute
        %op = operation "t.a"(%x, %xs : {V}, {VS}) {{"k" = %k}} -> (%t, %ts : {T}, {TS})
        rewrite %op {{ %r:6 = apply_native_rewrite "echo"(%op, %x, %xs, %t, %ts, %k : {kinds}) : {kinds}
          %new = operation "t.b"(%r#2, %r#1 : {VS}, {V}) {{"j" = %r#5}} -> (%r#4, %r#3 : {TS}, {T})  erase %r#0 }}"""
    seen = []

    def echo(rewriter, results, values):
        seen.extend(type(value).__name__ for value in values)
        ir.Operation.create("t.first", ip=rewriter.ip)
        for value in values:
            results.append(value)

    body = '%0 = "t.x"() : () -> i8 "t.a"(%0, %a, %c) {k = "s"} : (i8, i32, f32) -> (i1, i2)'
    assert applied([pattern], body, rewrites={"echo": echo})[1:] == [
        '"t.first"() : () -> ()',
        '%1:2 = "t.b"(%arg0, %arg2, %0) {j = "s"} : (i32, f32, i8) -> (i2, i1)',
    ]
    assert seen == ["OpView", "OpResult", "list", "IntegerType", "list", "StringAttr"]


def test_a_whole_rewrite_may_be_a_function():
    pattern = '%op = operation "t.a"  rewrite %op with "drop"'
    drop = {"drop": lambda rewriter, _, values: rewriter.erase_op(values[0])}
    greedy = rewrite.apply_patterns_and_fold_greedily
    assert applied([pattern], '"t.a"() : () -> () "t.b"() : () -> ()', rewrites=drop, drive=greedy) == [
        '"t.b"() : () -> ()'
    ]


CALL = f'%op = operation "t.a"  rewrite %op {{ %t = apply_native_rewrite "f" : {T} }}'


@pytest.mark.parametrize(
    ("pattern", "function", "error", "text"),
    [
        (CALL, None, ValueError, "calls 'f', which needs register_rewrite_function"),
        (CALL, lambda *_: True, ir.MLIRError, "the rewrite function 'f' failed"),
        (CALL, lambda *_: None, ir.MLIRError, "'f' gave 0 results, not 1"),
        (CALL, lambda _r, out, _v: out.append(ir.UnitAttr.get()), ir.MLIRError, "!pdl.attribute, not a !pdl.type"),
        (CALL, lambda *_: 1 / 0, ZeroDivisionError, "division"),
        ('%op = operation "t.a"  rewrite %op { %r = result 3 of %op }', None, ir.MLIRError, "does not have the result"),
        ('%op = operation "t.a"  rewrite %op { erase %op  erase %op }', None, ir.MLIRError, "erased"),
        (f'%t = type %op = operation "t.v" -> (%t : {T})  rewrite %op {{ erase %op }}', None, ir.MLIRError, "use"),
    ],
)
def test_a_rewrite_that_cannot_be_made_is_refused(pattern, function, error, text):
    body = '"t.a"() : () -> () %v = "t.v"() : () -> i1 "t.use"(%v) : (i1) -> ()'
    with pytest.raises(error, match=text):
        applied([pattern], body, rewrites={"f": function} if function else {})


@pytest.mark.parametrize(("inner", "outer"), [("arith.mulii", "arith.addi"), ("arith.addi", "arith.mulii")])
def test_a_misspelt_operation_is_refused(inner, outer):
    pattern = f"""%t = type  %a = operation "{inner}" -> (%t : {T})  %v = result 0 of %a
        %b = operation "{outer}"(%v : {V})  rewrite %b {{ erase %b }}"""
    with pytest.raises(RuntimeError, match=r"'arith.mulii'.*did you mean 'arith.muli'"):
        applied([pattern], "")


def test_invalid_patterns_are_refused_at_once():
    patterns = ir.Module.parse('pdl.pattern : benefit(1) { %op = operation "t.a"  rewrite %op { erase %op } }')
    patterns.body.operations[0].regions[0].blocks[0].operations[1].erase()
    with pytest.raises(ir.MLIRError):
        rewrite.PDLModule(patterns)


def test_a_cycle_is_named():
    pattern = 'pdl.pattern @again : benefit(1) { %op = operation "t.a" rewrite %op { %n = operation "t.a" erase %op } }'
    with pytest.raises(ir.MLIRError, match="in a cycle: @again"):
        applied([pattern], '"t.a"() : () -> ()', drive=rewrite.apply_patterns_and_fold_greedily)
