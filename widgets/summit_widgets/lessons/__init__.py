"""The pictures that only one lesson uses, a module for each idea."""
