"""Learns who should see what from a few questions."""
