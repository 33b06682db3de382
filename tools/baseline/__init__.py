"""The yardstick for the bots: textbook information-set MCTS, compiled with numba."""
