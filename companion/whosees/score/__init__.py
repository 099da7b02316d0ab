"""Exposure per viewer, the PScore tree and the other published scores."""
