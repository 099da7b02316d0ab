"""Trains the model that tags disclosures in a post."""
