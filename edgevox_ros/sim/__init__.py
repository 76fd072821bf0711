"""Simulated worlds and bodies."""
