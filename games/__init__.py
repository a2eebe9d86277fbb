"""The rules core: every game, with no Discord, pictures, SQL, event loop or clock."""
