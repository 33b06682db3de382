"""Buttons, lists and fields, as plain values, and the focus that moves among them."""
