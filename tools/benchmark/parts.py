"""The benchmark's parts: what each measures, and the target that it is held to."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from typing import NamedTuple

from tools.benchmark.processes import FULL_HD, ULTRA_HD, Bench, Figures, medians
from tools.benchmark.starts import FULL, full_folder, starts
from tools.fill_history import fill_caravans, fill_history

_SLOWEST_NAMED = 3


class Row(NamedTuple):
    what: str
    target: str
    measured: str
    holds: bool


class Part(NamedTuple):
    rows: Callable[[Bench], Iterator[Row]]
    screen: tuple[int, int] = FULL_HD  # the virtual one, which sets the size of the first window


def _start(bench: Bench) -> Iterator[Row]:
    times = starts(bench)
    bare = times.pop("bare")
    for name, seconds in times.items():
        target = f"3× a bare window's {bare * 1000:.0f} ms"
        measured = f"{seconds * 1000:.0f} ms, {seconds / bare:.2f}×"
        yield Row(f"Start, {name}", target, measured, seconds <= 3 * bare)


def _lists(bench: Bench) -> Iterator[Row]:
    few = bench.scratch / "few"
    fill_history(few, 30, reviewed=True)
    fill_caravans(few, 30)
    short, long = (
        medians([bench.probe("scenes.long_lists", folder=str(folder)) for _ in _some(bench)])
        for folder in (few, full_folder(bench.scratch))
    )
    for scene, name, most in (
        ("Menu", "The menu", 50),
        ("TodaySheet", "Today", 50),
        ("CaravanStart", "The high scores", 50),
        ("History", "The history", 300),
        ("StatisticsSheet", "The statistics", 300),
    ):
        measured = f"{long[scene]:.0f} ms; {short[scene]:.0f} ms with 30 of each"
        yield Row(f"{name}, {FULL}", f"{most} ms", measured, long[scene] <= most)


def _scenes(bench: Bench) -> Iterator[Row]:
    worst = medians([bench.probe("scenes.first_ways") for _ in _some(bench)])
    slowest = sorted(worst, key=worst.__getitem__, reverse=True)
    named = max(_SLOWEST_NAMED, sum(it > 50 for it in worst.values()))
    measured = ", ".join(f"`{name}` {worst[name]:.0f} ms" for name in slowest[:named])
    what = f"First way into a scene, the slowest of {len(worst)}"
    yield Row(what, "50 ms", measured, worst[slowest[0]] <= 50)


def _some(bench: Bench) -> range:
    """Three runs where five would take too long."""
    return range((bench.runs + 1) // 2)


def _match(bench: Bench) -> Iterator[Row]:
    yield _worst_frame("a match", _played(bench, "probes.match"))


def _leg(bench: Bench) -> Iterator[Row]:
    runs = _played(bench, "probes.leg")
    yield _worst_frame("a leg of a caravan with its bazaars", runs)
    for key in ("purchase", "card"):
        slowest = medians(runs)[key]
        yield Row(f"The slowest answer to a {key}", "50 ms", f"{slowest:.0f} ms", slowest <= 50)


def _played(bench: Bench, probe: str) -> list[Figures]:
    """Each run has other cards, and the languages take turns."""
    turns = zip(range(1, bench.runs + 1), cycle(("fa", "en")))
    return [bench.probe(probe, language=language, seed=seed) for seed, language in turns]


def _worst_frame(what: str, runs: list[Figures]) -> Row:
    worst, each = medians(runs)["worst"], [run["worst"] for run in runs]
    measured = f"{worst:.0f} ms ({min(each):.0f} to {max(each):.0f})"
    return Row(f"Worst frame, {what}", "33 ms", measured, worst <= 33)


def _boss(bench: Bench) -> Iterator[Row]:
    it = bench.probe("probes.boss")
    measured = f"{it['wait']:.2f} s; the longest {it['longest']:.2f} s"
    yield Row("A trick's waiting, five charms", "2 s", measured, it["wait"] <= 2)
    yield _p99("five charms", it, bench.probe("bare.window"))


def _p99(what: str, it: Figures, bare: Figures) -> Row:
    p99, usual = it["p99"], bare["median"]
    target = f"4× a bare window's {usual:.1f} ms"
    measured = f"{p99:.1f} ms, {p99 / usual:.1f}×; the bare window's own {bare['p99']:.1f} ms"
    return Row(f"99th-percentile frame, {what}", target, measured, p99 <= 4 * usual)


def _idle(bench: Bench) -> Iterator[Row]:
    with ThreadPoolExecutor() as threads:  # CPU time does not mind company
        match, boss = threads.map(lambda it: bench.probe("probes.idle", is_caravan=it), (0, 1))
    for what, share in (
        ("A match's table that waits", match["waiting"]),
        ("A boss's table that waits", boss["waiting"]),
        ("A window without focus", match["away"]),
    ):
        yield Row(what, "1% of a core", f"{share:.1%}", share <= 0.01)


def _memory(bench: Bench) -> Iterator[Row]:
    with ThreadPoolExecutor() as threads:  # nor does memory
        matches = threads.submit(bench.probe, "probes.memory")
        road, large = (
            bench.probe("probes.caravan_memory", size=size)["most"] for size in (FULL_HD, ULTRA_HD)
        )
    it = matches.result()
    yield Row("Memory, at most, in 50 matches", "300 MB", f"{it['most']:.0f} MB", it["most"] <= 300)
    growth = it["late"] / it["early"] - 1
    measured = f"{it['early']:.0f} and {it['late']:.0f} MB, {growth:+.1%}"
    yield Row("Mean memory, the first and last 20 of them", "within 3%", measured, growth <= 0.03)
    yield Row("Memory, a whole road with five charms", "330 MB", f"{road:.0f} MB", road <= 330)
    yield Row("The same at {}×{}".format(*ULTRA_HD), "600 MB", f"{large:.0f} MB", large <= 600)


def _large(bench: Bench) -> Iterator[Row]:
    it, bare = (bench.probe(name, size=ULTRA_HD) for name in ("probes.one_round", "bare.window"))
    at = "a round at {}×{}".format(*ULTRA_HD)
    yield _p99(at, it, bare)
    yield Row(f"Worst frame, {at}", "50 ms", f"{it['worst']:.0f} ms", it["worst"] <= 50)


PARTS = {
    "start": Part(_start),
    "lists": Part(_lists),
    "scenes": Part(_scenes),
    "match": Part(_match),
    "leg": Part(_leg),
    "boss": Part(_boss),
    "idle": Part(_idle),
    "memory": Part(_memory, ULTRA_HD),
    "large": Part(_large, ULTRA_HD),
}
