"""LTI 1.3: a school's server as a tool of Moodle, Canvas and the like."""
