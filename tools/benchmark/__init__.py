"""Speed and memory, beside a bare pygame-ce window: `python -m tools.benchmark`."""
