"""Tableside's builder. Of its Python, only `tableside_site.testing` is public."""
