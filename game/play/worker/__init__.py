"""The process in which the bots and the coach think."""
