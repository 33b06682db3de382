"""Start Knaves. `python main.py --help` lists the commands."""

from game.crash import reporting

if __name__ == "__main__":
    with reporting():
        from game.cli import main
    raise SystemExit(main())
