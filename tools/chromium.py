"""Starts Chromium for the tests and the benchmark, as `tiletalk export` does."""

from tiletalk.export.browser import launch_chromium

__all__ = ["launch_chromium"]
