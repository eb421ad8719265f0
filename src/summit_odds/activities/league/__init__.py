"""The bot league."""
