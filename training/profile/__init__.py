"""Builds the weights of the mechanisms that work across posts."""
