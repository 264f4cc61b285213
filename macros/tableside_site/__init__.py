"""Tableside's builder. Its public interface is the command line and the MkDocs plugin."""
