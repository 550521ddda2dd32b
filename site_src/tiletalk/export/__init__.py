"""The talk as one file: a PDF, or a PowerPoint deck. It needs the `export` extra."""
