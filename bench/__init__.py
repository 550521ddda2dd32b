"""Benchmarks. `make bench` runs them all; they print figures and assert none."""
