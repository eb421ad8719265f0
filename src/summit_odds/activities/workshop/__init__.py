"""A model that the teacher sends to the class, whose trials are pooled."""
