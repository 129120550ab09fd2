"""Builders that also take the result's type first, as in LLVM 19, which did not infer it."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, TypeVar, cast

from .. import ir
from . import _nvgpu_ops_gen as gen

__all__ = [
    "device_async_copy",
    "device_async_create_group",
    "mbarrier_arrive",
    "mbarrier_arrive_nocomplete",
    "mbarrier_test_wait",
]

F = TypeVar("F", bound=Callable[..., Any])


def _type_may_lead(build: F) -> F:
    @functools.wraps(build)
    def either(*args: Any, **kwargs: Any) -> Any:
        if args and isinstance(args[0], ir.Type):
            return build(*args[1:], results=args[:1], **kwargs)
        return build(*args, **kwargs)

    return cast(F, either)


device_async_copy = _type_may_lead(gen.device_async_copy)
device_async_create_group = _type_may_lead(gen.device_async_create_group)
mbarrier_arrive = _type_may_lead(gen.mbarrier_arrive)
mbarrier_arrive_nocomplete = _type_may_lead(gen.mbarrier_arrive_nocomplete)
mbarrier_test_wait = _type_may_lead(gen.mbarrier_test_wait)
