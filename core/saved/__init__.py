"""Saved articles: files on disk to text. Nothing here uses the network."""
