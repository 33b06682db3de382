"""The Caravan's runs on disk, and the lists that are made of them."""
