"""Live tables: lobbies, seats, clocks and computer turns. Nothing here knows Discord."""
