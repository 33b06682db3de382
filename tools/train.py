"""Train the bots' networks by self-play. Run it again to resume.

python -m tools.train --seed 1 --steps 5600
python -m tools.train --seed 3 --steps 2000 --start assets/bots/weights.npz
"""

import argparse
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tqdm import tqdm

from game.bots.weights import SHIPPED, WeightsError, read_weights, write_weights
from tools.training.engine.build import CompilerError, library
from tools.training.trainer import Trainer

STEPS_PER_SAVE = 100


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=5600)
    parser.add_argument("--state", type=Path, default=Path(".training/state.npz"))
    parser.add_argument("--weights", type=Path, default=SHIPPED)
    parser.add_argument("--start", type=Path, help="weights for a new run, instead of random ones")
    arguments = parser.parse_args(words)
    state = arguments.state
    try:
        library()
        is_new = not state.exists()
        trained = read_weights(arguments.start) if arguments.start and is_new else None
    except (CompilerError, WeightsError) as error:
        parser.error(str(error))
    try:
        trainer = Trainer.start(arguments.seed, trained) if is_new else Trainer.resume(state)
    except Exception as error:  # zipfile and NumPy raise a dozen kinds, by which byte is wrong
        parser.error(f"{state} is no run of these networks ({error}): give another --state")
    if arguments.start and not is_new:
        print(f"Resuming {state} at step {trainer.steps}, so --start is not read.")
    if trainer.seed != arguments.seed:
        parser.error(f"{state} is a run with seed {trainer.seed}: give another --state")
    bar = tqdm(total=arguments.steps, initial=trainer.steps, unit="step", mininterval=2)
    with bar, ThreadPoolExecutor(os.cpu_count()) as threads:
        while trainer.steps < arguments.steps:
            value_error = trainer.step(arguments.steps, threads)
            bar.set_postfix(value_error=value_error, refresh=False)
            bar.update()
            if trainer.steps % STEPS_PER_SAVE == 0 or trainer.steps == arguments.steps:
                trainer.save(state)
                write_weights(arguments.weights, trainer.weights)
    write_weights(arguments.weights, trainer.finished())


if __name__ == "__main__":
    main()
