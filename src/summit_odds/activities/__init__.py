"""What a class plays together. Each activity is a log, replayed through rules and drawn for all."""
