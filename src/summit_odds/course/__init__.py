"""The notebooks that ship: where they are, what they are called, and copies for learners."""
