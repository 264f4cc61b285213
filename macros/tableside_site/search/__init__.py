"""What search needs from the build: documents to index, and the libraries that index them."""
