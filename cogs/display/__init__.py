"""Keeps each table's messages in step with its session."""
