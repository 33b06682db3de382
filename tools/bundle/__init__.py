"""The stand-alone build, behind `python -m tools.bundle`."""
