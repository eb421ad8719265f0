"""Models that are games: their rules of play, their worth, and the best way to play them."""
