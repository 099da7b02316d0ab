"""A sample network for people with no account, and the browser that shows it."""
