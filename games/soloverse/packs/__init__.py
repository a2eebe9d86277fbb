"""The cards, one module for each box."""
