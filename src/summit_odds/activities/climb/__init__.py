"""The class climb: everyone on the same dice."""
