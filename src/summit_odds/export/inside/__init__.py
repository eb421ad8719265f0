"""What runs inside Pyodide, before any of our packages is there."""
