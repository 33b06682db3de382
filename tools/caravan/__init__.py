"""Let bots travel the Caravan, to see how hard its roads are and what its charms are worth."""
