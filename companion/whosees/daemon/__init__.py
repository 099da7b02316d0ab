"""The companion that the extension talks to."""
