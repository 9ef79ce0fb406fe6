"""From a feed's address to stored articles: fetch, parse, identify, store."""
