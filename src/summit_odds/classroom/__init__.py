"""Class mode: learners join by a link, and the teacher sees their work."""
