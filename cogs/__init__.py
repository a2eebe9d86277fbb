"""Slash commands and buttons go in; messages come out."""
