"""A class as it runs: its pace, and what each open page is shown."""
