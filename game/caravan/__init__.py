"""The Caravan: a run of twelve one-round stops, as immutable values.

Takings are load × points × times, and each stop has a toll. No effect changes who takes a trick
or which card is legal, so the bots play as they are, and any kit can be scored on any round.
"""
