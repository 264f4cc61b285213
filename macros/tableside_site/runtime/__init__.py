"""Python for the browser: the pinned Pyodide, and our package and facts packed for it."""
