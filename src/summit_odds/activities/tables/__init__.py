"""Tables across devices."""
