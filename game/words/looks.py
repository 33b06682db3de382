"""The names of the tables, card backs and portraits."""

from game.i18n.language import Language
from game.preferences import Back, Portrait, Theme


def theme_name(language: Language, theme: Theme) -> str:
    return {
        Theme.LAPIS: language.say("Lapis"),
        Theme.TURQUOISE: language.say("Turquoise"),
        Theme.POMEGRANATE: language.say("Pomegranate"),
        Theme.EMERALD: language.say("Emerald"),
        Theme.PLUM: language.say("Plum"),
        Theme.DESERT: language.say("Desert"),
    }[theme]


def back_name(language: Language, back: Back) -> str:
    return {
        Back.MATCHING: language.say("Tile work"),
        Back.PAISLEY: language.say("Paisley"),
        Back.CYPRESS: language.say("Cypress"),
        Back.KILIM: language.say("Kilim"),
        Back.STARS: language.say("Astrolabe"),
        Back.SUN: language.say("Lady Sun"),
    }[back]


def portrait_name(language: Language, portrait: Portrait) -> str:
    return {
        Portrait.TEA: language.say("Tea glass"),
        Portrait.TRAVELLER: language.say("Wanderer"),
        Portrait.WEAVER: language.say("Weaver"),
        Portrait.MUSICIAN: language.say("Musician"),
        Portrait.FALCONER: language.say("Falconer"),
        Portrait.CAT: language.say("Persian cat"),
        Portrait.HOOPOE: language.say("Hoopoe"),
        Portrait.LION: language.say("Lion"),
        Portrait.SIMURGH: language.say("Simurgh"),
    }[portrait]
