"""The compiler from rules text to the ability tree. docs/grammar.md says how to extend it."""

from importlib import import_module
from pathlib import Path

from manaquest.oracle.compiler import compile_card, compile_face, compile_text
from manaquest.oracle.faces.fitness import register_card_type
from manaquest.oracle.faces.lines import register_line_reader
from manaquest.oracle.grammar import (
    ability,
    amount,
    change,
    condition,
    cost,
    deed,
    effect,
    phrases,
    piece,
    qualifier,
)
from manaquest.oracle.keywords.registry import explain_keyword, keyword, keyword_ability
from manaquest.oracle.placeholders import ACTOR, SUBJECT
from manaquest.oracle.triggers.events import happening

__all__ = [
    "ACTOR",
    "SUBJECT",
    "ability",
    "amount",
    "change",
    "compile_card",
    "compile_face",
    "compile_text",
    "condition",
    "cost",
    "deed",
    "effect",
    "explain_keyword",
    "happening",
    "keyword",
    "keyword_ability",
    "phrases",
    "piece",
    "qualifier",
    "register_card_type",
    "register_line_reader",
]

# Every file of these folders adds its pieces as it is imported, so a new one needs no listing.
for _folder in ("nouns", "clauses", "effects", "statics", "triggers", "abilities", "keywords"):
    for _file in sorted(Path(__file__).with_name(_folder).glob("[a-z]*.py")):
        import_module(f"{__name__}.{_folder}.{_file.stem}")
