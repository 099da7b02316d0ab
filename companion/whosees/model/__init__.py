"""Records and the taxonomy: data that every other part shares."""
