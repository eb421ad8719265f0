"""The coach: an exact search of one turn, over an outlook on the turns that follow."""
