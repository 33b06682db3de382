"""The Caravan's cities, stops and roads."""

from game.caravan.roads import ROADS, STOPS, City, Stop
from game.i18n.language import Language


def city_name(language: Language, city: City) -> str:
    return {
        City.TABRIZ: language.say("Tabriz"),
        City.QAZVIN: language.say("Qazvin"),
        City.HAMADAN: language.say("Hamadan"),
        City.ISFAHAN: language.say("Isfahan"),
        City.KASHAN: language.say("Kashan"),
        City.SEMNAN: language.say("Semnan"),
        City.NISHAPUR: language.say("Nishapur"),
        City.MEYBOD: language.say("Meybod"),
        City.YAZD: language.say("Yazd"),
        City.KERMAN: language.say("Kerman"),
        City.BAM: language.say("Bam"),
        City.SHIRAZ: language.say("Shiraz"),
    }[city]


def stop_title(language: Language, stop: Stop) -> str:
    city, number = city_name(language, stop.city), stop.index + 1
    if number > STOPS:
        return language.say("{city}, stop {stop}", city=city, stop=number)
    return language.say("{city}, stop {stop} of {stops}", city=city, stop=number, stops=STOPS)


def road_name(language: Language, road: int) -> str:
    rank = len(ROADS[road].ranks)
    name = {
        1: language.say("The Spring Road"),
        2: language.say("The Silk Road"),
        3: language.say("The Desert Road"),
    }[road - rank]
    return language.say("{road}, rank {rank}", road=name, rank=rank) if rank else name
