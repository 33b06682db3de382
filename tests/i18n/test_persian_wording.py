"""Wordings that a Persian reader takes the wrong way stay out of the catalog."""

import re

import pytest

from game.i18n.language import Language
from game.words.talk import bosses
from tools.catalogs import forms_of, read_catalog

# A pattern, what is wrong with it, and a wording that it must catch.
FORBIDDEN = [
    (r"پشت سرتو|سایه‌به‌سایه|گوشه‌کنارام|چراغو روشن", "echoes an ethnic joke", "پشت سرتو نگاه نکن"),
    (r"زیر (دادن|بده)|کوچک بدهید", "bawdy; write پایین بازی کردن", "زیر دادن"),
    (r"میلِ? من|اینو بلند کن|پا بخورم|کمرتو|لای درز", "bawdy", "میلِ من سنگین‌تره"),
    (r"چای(تان)? می‌ریزد", "pours tea; write چپه می‌شود", "یک استکان چای می‌ریزد"),
    (r"(?<!خال )(\{suit\}( \{sign\})?|\bدل) ن?دارید", "about nerve; write از خال", "دل ندارید"),
    (r"نمی‌توانید ببُرید|را ببُر(د|ند)\b", "one vowel mark from winning", "شاید آس را ببُرد."),
    (r"کارت مجازی", "a virtual card", "هر کارت مجازی"),
    (r"هیچ خالی", "خالی is read as empty", "هیچ خالی را"),
    (r"روشده", "روش is read first; write رو شده", "کارت روشده"),
    (r"به دست آخر می‌رسد", "write سهم برندهٔ دست آخر", "به دست آخر می‌رسد"),
    (r"ربات سخت", "a solid robot; write ربات سطحِ سخت or معیار", "امتیاز ربات سخت"),
    (r"قانون(‌های)? خانگی", "home-made laws; write دلخواه", "قانون‌های خانگی"),
    (r"واگذاری|واگذار شد", "a transfer of property; write تسلیم", "واگذاری بازی"),
    (r"چیدن میز", "laying the dinner table", "چیدن میز"),
    (r"کنج شما", "where one sulks", "کنج شما"),
    (r"خال ترامپ", "Trump's mole", "(خال ترامپ)"),
    (r"دیلر (دور|شمایید|\{name\})", "casino talk; write کارت می‌دهد", "دیلر دور بعد"),
    (r"از راست (می‌|ب)چرخد", "either way round; write به راست", "از راست بچرخد"),
    (r"بچسبانید", "glue it; write جای‌گذاری", "همین‌جا بچسبانید"),
    (r"نقد کردن|شروع به حریف|شخصی نگیر|به ضررش می‌ارز", "a calque", "نقد کردن کارت"),
    (r"سربازهای (گرفته|داده)‌شده", "captured soldiers", "سربازهای گرفته‌شده"),
    (r"بیخ ریش", "the proverb says the opposite", "بیخ ریش صاحبش"),
    (r"^(بازدار|درو)$", "read as another word", "درو"),
    (r"خط برنده|راه برد\b", "a cutting line, or a strategy; write راهِ بردن", "خط برنده"),
    (r"کارتی کمتر از", "fewer cards; write کارتِ کوچک‌تر از", "با کارتی کمتر از {rank}"),
    (r"رد می‌شو(ی)?د", "fails an exam; write راه باز می‌شود", "کاروان رد می‌شود"),
    (r"بار دار(د|ند)", "is pregnant; write به بارتان اضافه می‌شود", "کارت‌ها بار دارند"),
    (r"\{\w+\}/\{", "۱/۲ is also a half; write ٫", "{whole}/{fraction}"),
    (r"٪.|.٪", "Language.percent puts the sign on its side", "{loss}٪"),
]
CITIES = "Tabriz|Qazvin|Hamadan|Semnan|Nishapur|Kashan|Isfahan|Meybod|Yazd|Kerman|Bam|Shiraz"
PERSIAN_CITIES = "تبریز|قزوین|همدان|سمنان|نیشابور|کاشان|اصفهان|میبد|یزد|کرمان|بم|شیراز"
PERSIAN = [form for entry in read_catalog("fa") if entry.id for form in forms_of(entry.string)]


@pytest.mark.parametrize(("pattern", "why", "example"), FORBIDDEN, ids=range(len(FORBIDDEN)))
def test_a_misread_wording_is_not_used(pattern, why, example):
    assert re.search(pattern, example)
    assert [form for form in PERSIAN if re.search(pattern, form)] == [], why


@pytest.mark.parametrize("code", ["en", "fa"])
@pytest.mark.parametrize("suit", ["spades", "clubs", "diamonds", "hearts"])
def test_no_boss_names_a_city_or_creeps_up_from_behind(code, suit):
    script = getattr(bosses, f"knave_of_{suit}")(Language(code))
    said = " ".join(line for lines in script.values() for line in lines)
    assert not re.search(rf"\b({CITIES}|{PERSIAN_CITIES})\b|behind you|shadow|felt a thing", said)
