"""Saves, results and ratings in SQLite."""
