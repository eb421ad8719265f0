"""A fair: learners enter their games, and play each other's with tokens."""
