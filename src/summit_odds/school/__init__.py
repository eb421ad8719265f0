"""People, classes, their work and reports on it, in one database. No web server, and no kernel."""
