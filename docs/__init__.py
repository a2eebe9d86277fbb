"""The manual, and the script that keeps its lists of cards current."""
