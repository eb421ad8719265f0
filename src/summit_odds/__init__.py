"""The maths and rules of Summit Odds. Import what you need: `from summit_odds import cant_stop`."""
