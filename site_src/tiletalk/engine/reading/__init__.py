"""Bytes to text to rows, and the limits on them: for word lists and for charts' data alike."""
