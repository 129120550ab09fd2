"""Prints the operations that some modules or files define with `linalg_structured_op`."""

from __future__ import annotations

import argparse
import importlib
import runpy
from types import ModuleType

from .... import _lazy
from .lang.config import LinalgOpConfig
from .lang.dsl import DefinedOpCallable
from .lang.yaml_helper import yaml_dump_all


def create_arg_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*", metavar="MODULE", help="with a leading dot, relative to this package")
    parser.add_argument("--file", nargs="*", default=[], metavar="FILE")
    parser.add_argument("--format", choices=("yaml", "repr"), default="yaml")
    return parser


def load_module_from_file(module_name: str, file_path: str) -> ModuleType:
    module = ModuleType(module_name)
    vars(module).update(runpy.run_path(file_path, run_name=module_name))
    return module


def main(args: argparse.Namespace) -> None:
    modules = [importlib.import_module(name, __package__) for name in args.modules]
    modules += [load_module_from_file(f"_oplib{n}", path) for n, path in enumerate(args.file or ())]
    defined = [item for module in modules for item in vars(module).values() if isinstance(item, DefinedOpCallable)]
    configs = [config for item in defined for config in LinalgOpConfig.from_linalg_op_def(item.op_def)]
    print(yaml_dump_all(configs) if args.format == "yaml" else "\n".join(map(repr, configs)))


if __name__ == "__main__":
    main(create_arg_parser().parse_args())
else:
    _lazy.complete(globals())
