"""Looking back at the Caravan's tries: what each trick paid, and a way to win."""
