"""The `whosees` command."""
