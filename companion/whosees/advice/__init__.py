"""Joins what posts reveal with who should see it, and says what to do."""
