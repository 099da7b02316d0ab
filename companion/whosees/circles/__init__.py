"""The friend graph, its communities and their names."""
