"""A view goes in and a picture comes out. Each game has a module or package of its own name."""
