"""The dialogue, and running plans."""
