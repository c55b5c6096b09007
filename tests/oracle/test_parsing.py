import pytest

from manaquest.oracle.grammar import GRAMMAR
from manaquest.oracle.parsing.parser import Parser
from manaquest.oracle.parsing.patterns import Group, Slot, parse_pattern
from manaquest.oracle.parsing.rules import Grammar, Rule


def grammar_of(*rules):
    grammar = Grammar()
    grammar.add_terminal("sum", lambda word: int(word) if word.isdigit() else None)
    for rule in rules:
        grammar.add("sum", rule)
    return grammar


@pytest.mark.parametrize(
    ("pattern", "text", "matches"),
    [
        ("a|an egg[s]", "An eggs", True),
        ("(has|have|gain[s]) it", "gains it", True),
        ("(this turn|that one) only", "that one only", True),
        ("(this turn|that one) only", "this one only", False),
        ("[up to] two", "two", True),
        ("[up to] two", "up two", False),
        ("{{t}} : owner 's", "{T}: owner's", True),
    ],
)
def test_the_notation(pattern, text, matches):
    assert Parser(grammar_of(Rule(pattern, lambda: 1)), text).readings("sum") == [1] * matches


def test_a_rule_may_begin_with_its_own_category_and_every_reading_is_found():
    grammar = grammar_of(Rule("{a:sum} minus {b:sum}", lambda a, b: a - b))
    assert sorted(Parser(grammar, "9 minus 4 minus 1").readings("sum")) == [4, 6]


def test_a_nearest_rule_takes_the_shortest_phrase():
    grammar = grammar_of(
        Rule("twice {sum}", lambda sum: 2 * sum),
        Rule("{sum} squared", lambda sum: sum * sum, nearest=True),
    )
    assert Parser(grammar, "twice 3 squared").readings("sum") == [18]


def test_a_phrase_remembered_from_another_text_does_not_hide_a_longer_one():
    grammar = grammar_of(Rule("{a:sum} plus {b:sum}", lambda a, b: a + b))
    texts = ["1 plus 2", "1 plus 2 plus 4", "1", "1 plus 2", "8 plus 1 plus 2"]
    assert [Parser(grammar, text).readings("sum") for text in texts] == [[3], [7], [1], [3], [11]]


def test_a_phrase_that_knows_its_place_is_not_remembered():
    grammar = grammar_of(
        Rule("here", lambda at: at, wants=("at",)), Rule("so {sum}", lambda sum: sum)
    )
    assert [Parser(grammar, "so " * n + "here").readings("sum") for n in (1, 2)] == [[1], [2]]


def test_a_text_with_endless_readings_is_given_up():
    grammar = grammar_of(Rule("{a:sum} and {b:sum}", lambda a, b: (a, b)))
    assert Parser(grammar, " and ".join("1" * 40)).readings("sum") == []


def test_an_unclosed_bracket_is_named():
    with pytest.raises(ValueError, match='lacks a "]"'):
        parse_pattern("draw [a card")


def slots_of(items):
    for item in items:
        if isinstance(item, Slot):
            yield item
        elif isinstance(item, Group):
            for option in item.options:
                yield from slots_of(option)


def test_every_slot_names_a_category_that_exists():
    known = GRAMMAR.rules.keys() | GRAMMAR.terminals.keys()
    rules = [rule for rules in GRAMMAR.rules.values() for rule in rules]
    used = {slot.category for rule in rules for slot in slots_of(parse_pattern(rule.pattern))}
    assert "object" in used
    assert used - known == set()
