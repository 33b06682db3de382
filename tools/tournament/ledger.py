"""Outcomes on disk, one JSON line each, so that a long run can be stopped, resumed or split."""

import json
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

from game.bots.weights import SHIPPED
from game.rules import Rules
from game.rules.house_rules import STANDARD
from tools.tournament.contest import ContestResult

ROOT = Path(__file__).resolve().parents[2]


def ledger_path(folder: Path, player: str, rival: str, rules: Rules = STANDARD) -> Path:
    """Named after the rules, the code and the weights too, so no outcome passes for another."""
    sources = [
        *sorted(ROOT.glob("game/rules/**/*.py")),
        *sorted(ROOT.glob("game/bots/**/*.py")),
        ROOT / "tools" / "players.py",
        SHIPPED,
    ]
    digest = sha256(repr(rules).encode() + b"".join(source.read_bytes() for source in sources))
    return folder / f"{player}_{rival}_{digest.hexdigest()[:8]}.jsonl"


def read_outcomes(path: Path) -> dict[int, ContestResult]:
    """By number. A whole match outranks its first round alone."""
    outcomes: dict[int, ContestResult] = {}
    for line in path.read_text("utf-8").splitlines() if path.exists() else ():
        try:
            outcome = ContestResult(**json.loads(line))
        except json.JSONDecodeError:
            continue  # cut short by a kill: that number is played again
        if outcome.wins or outcome.number not in outcomes:
            outcomes[outcome.number] = outcome
    return outcomes


def add_outcome(path: Path, outcome: ContestResult) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        # The line break comes first, to close any line that was cut short.
        file.write("\n" + json.dumps(asdict(outcome), separators=(",", ":")))
