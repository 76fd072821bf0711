"""The profile: what a robot can do, and within which limits."""
