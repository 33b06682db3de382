"""Who the opponents are."""

from game.i18n.language import Language


def opponent_name(language: Language, key: str) -> str:
    return {
        "nima": language.say("Nima"),
        "goli": language.say("Goli"),
        "bahram": language.say("Bahram"),
        "shirin": language.say("Shirin"),
        "kaveh": language.say("Kaveh"),
        "tahmineh": language.say("Tahmineh"),
        "mirza": language.say("Mirza"),
        "khatun": language.say("Khatun"),
    }[key]
