"""The widgets that every lesson teaches with."""
