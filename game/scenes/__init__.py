"""The scenes. None imports another: each goes on by a route of `common/routes.py`."""
