"""The right-hand side of a formula, and the functions that it may call."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar

from ..... import ir
from .... import _linalg_enum_gen as enums
from ._operands import OperandDef, OperandKind
from .affine import AffineBuildState, AffineExprDef, DimDef
from .scalar_expr import FunctionKind, ScalarArg, ScalarConst, ScalarExpression, ScalarFn, ScalarIndex
from .types import TypeVar


class TensorExpression:
    """A scalar that is computed at each point of the loops."""

    args: Sequence[TensorExpression] = ()

    def to_scalar_expression(self) -> ScalarExpression:
        raise NotImplementedError

    def _walk(self) -> Iterator[TensorExpression]:
        """Yield this expression and those in it, each once."""
        seen, left = set(), [self]
        while left:
            if (expression := left.pop()) not in seen:
                seen.add(expression)
                left += reversed(expression.args)
                yield expression

    def visit_tensor_exprs(self, callback: Callable[[TensorExpression], object]) -> None:
        for expression in self._walk():
            callback(expression)

    def collect_tensor_uses(self, uses: set[TensorUse]) -> None:
        uses.update(e for e in self._walk() if isinstance(e, TensorUse))

    def collect_scalar_uses(self, uses: set[ScalarDef]) -> None:
        uses.update(e for e in self._walk() if isinstance(e, ScalarDef))

    def collect_indices(self, indices: set[index]) -> None:
        indices.update(e for e in self._walk() if isinstance(e, index))

    def collect_dim_uses(self, uses: set[DimDef]) -> None:
        """Add the loops that index the tensors in this expression."""
        parts: list[AffineExprDef] = []
        for subscript in (i for e in self._walk() if isinstance(e, TensorUse) for i in e.indices):
            subscript.visit_affine_exprs(parts.append)
        uses.update(part for part in parts if isinstance(part, DimDef))

    def __add__(self, rhs: TensorExpression) -> TensorExpression:
        return BinaryFn.add(self, rhs)

    def __sub__(self, rhs: TensorExpression) -> TensorExpression:
        return BinaryFn.sub(self, rhs)

    def __mul__(self, rhs: TensorExpression) -> TensorExpression:
        return BinaryFn.mul(self, rhs)

    def __truediv__(self, rhs: TensorExpression) -> TensorExpression:
        return BinaryFn.div(self, rhs)


def _expressions(args: Sequence[object]) -> list[TensorExpression]:
    for arg in args:
        if not isinstance(arg, TensorExpression):
            raise TypeError(f"expected an element of an operand or a function of such, not {arg!r}; see const()")
    return list(args)  # type: ignore[arg-type]


class TensorUse(TensorExpression):
    """An element of a tensor. `+=` sums over the loops that index only the right-hand side."""

    def __init__(self, operand_def: OperandDef, indices: Sequence[AffineExprDef]) -> None:
        self.operand_def, self.indices = operand_def, tuple(indices)

    @property
    def tensor_name(self) -> str:
        return self.operand_def.name

    def to_scalar_expression(self) -> ScalarExpression:
        return ScalarArg(self.tensor_name).expr()

    def __iadd__(self, rhs: TensorExpression) -> TensorExpression:
        read: set[DimDef] = set()
        written: set[DimDef] = set()
        _expressions([rhs])[0].collect_dim_uses(read)
        self.collect_dim_uses(written)
        return ReduceFn.add[tuple(sorted(read - written, key=repr))](rhs)

    def __repr__(self) -> str:
        return f"{self.tensor_name}{list(self.indices)}"


class ScalarDef(TensorExpression):
    """An operand that is a scalar."""

    def __init__(self, type_var: TypeVar) -> None:
        self.operand_def = OperandDef(OperandKind.SCALAR, type_var)

    @property
    def scalar_name(self) -> str:
        return self.operand_def.name

    def to_scalar_expression(self) -> ScalarExpression:
        return ScalarArg(self.scalar_name).expr()

    def __repr__(self) -> str:
        return self.scalar_name


class const(TensorExpression):
    """An `i64` or an `f64`."""

    def __init__(self, value: float) -> None:
        if not isinstance(value, int | float):
            raise ValueError(f"const requires int or float but got {type(value)}")
        self._number = value

    @property
    def value(self) -> str:
        """The text of its attribute."""
        context = ir.Context.current or ir.Context()
        if isinstance(self._number, float):
            return str(ir.FloatAttr.get_f64(self._number, context))
        return str(ir.IntegerAttr.get(ir.IntegerType.get_signless(64, context), int(self._number)))

    def to_scalar_expression(self) -> ScalarExpression:
        return ScalarConst(self.value).expr()

    def __repr__(self) -> str:
        return f"const({self.value})"


class index(TensorExpression):
    """The counter of a loop."""

    def __init__(self, dim: DimDef) -> None:
        self.dim_def, self.dim = dim, -1

    def resolve_dimension_name(self, affine_state: AffineBuildState) -> None:
        self.dim = affine_state.get_dim(self.dim_def.dimname)

    def to_scalar_expression(self) -> ScalarExpression:
        return ScalarIndex(self.dim).expr()

    def __repr__(self) -> str:
        return f"index({self.dim_def})"


class TensorFn(TensorExpression):
    """A call of the function with a name, or of the one that an attribute holds."""

    def __init__(
        self,
        kind: FunctionKind,
        name: str | None,
        operand_def: OperandDef | None,
        type_var: TypeVar | None,
        args: Sequence[TensorExpression],
    ) -> None:
        if bool(name) == bool(operand_def):
            raise ValueError("One of 'name', 'operand_def' must be specified")
        self.kind, self.name, self.operand_def, self.type_var = kind, name, operand_def, type_var
        self.args = _expressions(args)

    def to_scalar_expression(self) -> ScalarExpression:
        operands = [arg.to_scalar_expression() for arg in self.args]
        attribute = self.operand_def.name if self.operand_def else None
        return ScalarFn(self.kind, self.name, attribute, self.type_var, operands).expr()

    def __repr__(self) -> str:
        name = self.operand_def.name if self.operand_def else self.name
        return f"{name}({', '.join(map(repr, filter(None, [self.type_var, *self.args])))})"


class TensorReduceFn(TensorExpression):
    """A reduction into lhs, the element that it is assigned to."""

    def __init__(self, reduce_use: ReduceFnUse, args: Sequence[TensorExpression]) -> None:
        self.reduce_use, self.args = reduce_use, _expressions(args)
        self.lhs: TensorUse | None = None

    def to_scalar_expression(self) -> ScalarExpression:
        if self.lhs is None:
            raise ValueError(f"a reduction must be the whole right-hand side of an assignment: {self}")
        return self.reduce_use._combine(self.lhs, *self.args).to_scalar_expression()

    def __repr__(self) -> str:
        return f"{self.reduce_use}({', '.join(map(repr, self.args))})"


class ReduceFnUse:
    """A binary function, or an attribute that holds one, with the loops to reduce."""

    def __init__(self, binary_fn: BinaryFnType | None, binary_attr: Any, *reduce_dims: DimDef) -> None:
        if bool(binary_fn) == bool(binary_attr):
            raise ValueError("One of 'binary_fn', 'binary_attr' must be specified")
        self.binary_fn, self.binary_attr, self.reduce_dims = binary_fn, binary_attr, reduce_dims
        self._combine: Callable[..., TensorFn] = binary_fn or binary_attr

    def __call__(self, *args: TensorExpression) -> TensorReduceFn:
        return TensorReduceFn(self, args)

    def __repr__(self) -> str:
        return f"reduce_{self._combine!r}{list(self.reduce_dims)}"


def as_tuple(subscript: Any) -> tuple[Any, ...]:
    return tuple(subscript) if isinstance(subscript, tuple | list) else () if subscript is None else (subscript,)


class ReduceFnType:
    """`ReduceFn.add[D.k](x)` reduces x along the loop k."""

    def __init__(self, binary_fn: BinaryFnType) -> None:
        if not isinstance(binary_fn, BinaryFnType):
            raise ValueError(f"Reduce expected a BinaryFnType but got {binary_fn}")
        self.binary_fn = binary_fn

    def __getitem__(self, reduce_dims: DimDef | tuple[DimDef, ...]) -> ReduceFnUse:
        return ReduceFnUse(self.binary_fn, None, *as_tuple(reduce_dims))

    def __repr__(self) -> str:
        return f"reduce_{self.binary_fn}"


class Function(str):
    """A function of scalars. It is its name too, so the builders of named operations take it for their enum's case."""

    KIND: ClassVar[FunctionKind]
    CASES: ClassVar[Any]

    def __new__(cls, fn_name: str) -> Any:
        return str.__new__(cls, fn_name)

    def __init_subclass__(cls) -> None:
        # `linalg.TypeFn` and the like are the enums, where upstream has this module's functions.
        cls.CASES.__call__ = lambda case, *args: cls(case.name)(*args)
        cls.CASES.fn_name = property(lambda case: case.name)

    @classmethod
    def checked(cls, function: object, what: str) -> str:
        """Return the name of a function of this kind."""
        if not isinstance(function, cls | cls.CASES):
            raise ValueError(f"{what} needs to be of type {cls.__name__} but got {function!r}")
        return str(function)

    @property
    def fn_name(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return str(self)


class UnaryFnType(Function):
    KIND, CASES = FunctionKind.UNARY, enums.UnaryFn

    def __call__(self, arg: TensorExpression) -> TensorFn:
        return TensorFn(self.KIND, self.fn_name, None, None, [arg])


class BinaryFnType(Function):
    KIND, CASES = FunctionKind.BINARY, enums.BinaryFn

    def __call__(self, arg0: TensorExpression, arg1: TensorExpression) -> TensorFn:
        return TensorFn(self.KIND, self.fn_name, None, None, [arg0, arg1])


class TernaryFnType(Function):
    KIND, CASES = FunctionKind.TERNARY, enums.TernaryFn

    def __call__(self, arg0: TensorExpression, arg1: TensorExpression, arg2: TensorExpression) -> TensorFn:
        return TensorFn(self.KIND, self.fn_name, None, None, [arg0, arg1, arg2])


class TypeFnType(Function):
    KIND, CASES = FunctionKind.TYPE, enums.TypeFn

    def __call__(self, type_var: TypeVar, arg: TensorExpression) -> TensorFn:
        return TensorFn(self.KIND, self.fn_name, None, type_var, [arg])


class UnaryFn:
    abs, ceil, erf, exp, floor, log, negf = map(UnaryFnType, "abs ceil erf exp floor log negf".split())
    reciprocal, round, rsqrt, sqrt, square, tanh = map(UnaryFnType, "reciprocal round rsqrt sqrt square tanh".split())


class BinaryFn:
    """Integers have no sign, so a function says how it reads them."""

    add, sub, mul, div, div_unsigned, powf = map(BinaryFnType, "add sub mul div div_unsigned powf".split())
    max_signed, max_unsigned = BinaryFnType("max_signed"), BinaryFnType("max_unsigned")
    min_signed, min_unsigned = BinaryFnType("min_signed"), BinaryFnType("min_unsigned")


class TernaryFn:
    select = TernaryFnType("select")


class TypeFn:
    """`TypeFn.cast_signed(U, x)` converts x to the type that U stands for."""

    cast_signed, cast_unsigned = TypeFnType("cast_signed"), TypeFnType("cast_unsigned")


class ReduceFn:
    add, mul = ReduceFnType(BinaryFn.add), ReduceFnType(BinaryFn.mul)
    max_signed, max_unsigned = ReduceFnType(BinaryFn.max_signed), ReduceFnType(BinaryFn.max_unsigned)
    min_signed, min_unsigned = ReduceFnType(BinaryFn.min_signed), ReduceFnType(BinaryFn.min_unsigned)
