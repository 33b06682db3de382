"""The things that charms and provisions are, each within about 36 of the origin."""
