"""The web server: standalone Voila, with our home page and nothing that we don't use."""
