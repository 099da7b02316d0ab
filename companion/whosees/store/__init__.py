"""The encrypted SQLite store."""
