"""Scripts that prepare the package and its checks. None of them is shipped."""
