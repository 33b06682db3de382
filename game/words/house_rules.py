"""House rules, where they differ from the standard ones."""

from game.i18n.language import Language
from game.rules.house_rules import KNAVES, STANDARD, Rules
from game.words.cards import SIGNS


def house_rule_lines(language: Language, rules: Rules) -> list[str]:
    lines = []
    if rules.costs != STANDARD.costs:
        costs = (
            f"{SIGNS[knave.suit]}\u00a0{language.number(rules.cost(knave))}" for knave in KNAVES
        )
        lines.append(language.say("Knaves cost {costs}", costs="\u00a0 ".join(costs)))
    if rules.last_trick_takes_turned_up:
        lines.append(language.say("A turned-up knave goes to the last trick"))
    return lines
