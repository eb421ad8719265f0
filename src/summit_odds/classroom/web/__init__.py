"""Signing in, and the pages of the teacher and the learners."""
