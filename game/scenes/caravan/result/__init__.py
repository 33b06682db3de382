"""The end of a try: what paid and the coins it earned, or the glass it spilled."""
