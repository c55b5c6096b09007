"""Which fields of which node types some source reads, by the types that mypy works out."""

import ast
from collections import defaultdict
from pathlib import Path

from mypy.build import BuildSource, build
from mypy.nodes import MemberExpr
from mypy.options import Options
from mypy.plugin import Plugin

from manaquest.cards.tree import NODE_TYPES


def field_reads(modules):
    """Given each module's path by its name, the paths that read each (node type's name, field)."""
    reads = defaultdict(set)

    class Listening(Plugin):
        def get_attribute_hook(self, fullname):
            *_, kind, field = fullname.split(".")

            def heard(context):
                if isinstance(context.context, MemberExpr):
                    reads[kind, field].add(Path(context.api.path).resolve())
                return context.default_attr_type

            return heard if kind in NODE_TYPES else None

    options = Options()
    options.incremental = False
    options.mypy_path = [str(Path(__file__).parents[2] / "src")]
    sources = [BuildSource(str(path), name) for name, path in modules.items()]
    build(sources, options, extra_plugins=[Listening(options)])
    for path in modules.values():
        for read in _matched(ast.parse(path.read_text())):
            reads[read].add(path)
    return reads


def _matched(source):
    """The fields that `case Node(field)` takes apart."""
    for each in ast.walk(source):
        if isinstance(each, ast.MatchClass) and (kind := NODE_TYPES.get(name_in(each.cls))):
            for field in (*kind.__match_args__[: len(each.patterns)], *each.kwd_attrs):
                yield kind.__name__, field


def name_in(expression):
    """`Move`, of both `Move` and `t.Move`."""
    return getattr(expression, "attr", None) or getattr(expression, "id", None)
