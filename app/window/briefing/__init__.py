"""The first screen: a card for each story with something new."""
