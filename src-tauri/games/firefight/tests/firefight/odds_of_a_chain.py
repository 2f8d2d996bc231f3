"""Writes odds_of_a_chain.json. Run it here with icepool installed, and then Prettier on its output.

Each case gives a shot twice: as rules and forces for the game, and as the bare dice that those should come to.
"""

import json

import icepool
from icepool import Vector, d

TABLE = "table"


def volley(count, hit=None, save=None, damage=None):
    """The hits, results and deaths of `count` dice. A test is (sides, need), or None if it is not rolled."""

    def passes(test):
        return d(test[0]) >= test[1]

    if damage == TABLE:
        harm = d(6).map(lambda face: Vector((1, int(face <= 4), int(face <= 2))))
    elif damage:
        harm = passes(damage).if_else(Vector((1, 1, 1)), Vector((1, 0, 0)))
    else:
        harm = icepool.Die([Vector((1, 1, 1))])
    if save:
        harm = passes(save).if_else(Vector((1, 0, 0)), harm)
    return count @ (passes(hit).if_else(harm, Vector((0, 0, 0))) if hit else harm)


def chances(die):
    return [float(die.probability(k)) for k in range(die.max_outcome() + 1)]


def case(about, rules, shot, volleys, figures=8, wounds=1):
    total = sum(volleys[1:], volleys[0])
    return {
        "about": about,
        "rules": rules,
        "figures": figures,
        "wounds": wounds,
        "shot": shot,
        "hits": chances(total.marginals[0]),
        "casualties": chances(total.marginals[1].map(lambda results: min(results // wounds, figures))),
    }


# The firer has six rifles, and a heavy machine gun: 4 dice at +2, with penetration 1.
D6 = {"die": 6, "scale_weapons": True}
ENDS = {"one_fails": True, "top_passes": True}
BANDS = {"from": "bands", "bands": [{"up_to": 2, "need": 3}, {"up_to": 6, "need": 5}]}
TROOPS = [{"id": "regular", "name": "Regular", "hit": 4, "save": 5, "damage": 3, "morale": 60}]

CASES = [
    case(
        "Range bands into cover, and a kill on the target's number",
        {"shooting": {**D6, "cover": -1, "need": {**BANDS, **ENDS}}, "damage": {"table": False}, "qualities": TROOPS},
        {"range": 4, "cover": True},
        [volley(6, (6, 6), damage=(6, 3)), volley(4, (6, 5), damage=(6, 3))],
    ),
    case(
        "The top face hits whatever the minus",
        {"shooting": {**D6, "need": {**BANDS, **ENDS}}},
        {"range": 6, "aim": {"modifier": -3}},
        [volley(10, (6, 6), damage=TABLE)],
    ),
    case(
        "A 1 misses whatever the plus, and few figures cap the losses",
        {"shooting": {**D6, "need": {**BANDS, **ENDS}}},
        {"range": 1, "aim": {"modifier": 3}},
        [volley(10, (6, 2), damage=TABLE)],
        figures=3,
    ),
    case(
        "The firer's quality, a save in cover less penetration, and three wounds",
        {
            "shooting": {**D6, "cover": 0, "need": {"from": "firer", **ENDS}},
            "save": {"check": True, "cover": 1},
            "damage": {"check": False, "wounds": True},
            "qualities": TROOPS,
        },
        {"range": 5, "cover": True},
        [volley(6, (6, 4), save=(6, 4)), volley(4, (6, 3), save=(6, 5))],
        figures=4,
        wounds=3,
    ),
    case(
        "All three tests, each with a plus or a minus",
        {"save": {"check": True, "die": 10, "need": {"from": "fixed", "number": 7}}, "damage": {"table": False}},
        {"range": 5, "aim": {"modifier": -1, "save": 2, "damage": 1}},
        [volley(6, (10, 6), (10, 5), (6, 3)), volley(4, (10, 4), (10, 6), (6, 3))],
    ),
    case(
        "No roll to hit, a save that penetration takes away, and two wounds on the damage table",
        {"shooting": {"check": False}, "save": {"check": True, "need": {"from": "fixed", "number": 6}}, "damage": {"wounds": True}},
        {"range": 9},
        [volley(6, save=(6, 6), damage=TABLE), volley(4, damage=TABLE)],
        figures=3,
        wounds=2,
    ),
    case(
        "A marker on the table",
        {"markers": {"night": {"name": "Night", "on_table": True, "fire": -2}}},
        {"range": 7},
        [volley(6, (10, 9), damage=TABLE), volley(4, (10, 7), damage=TABLE)],
    ),
]

with open("odds_of_a_chain.json", "w") as file:
    about = f"Made by odds_of_a_chain.py with icepool {icepool.__version__}. Element k is the chance of exactly k."
    json.dump({"about": about, "cases": CASES}, file)
