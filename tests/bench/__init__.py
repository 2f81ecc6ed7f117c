"""Benchmarks. They are not tests: run them with `python -m tests.bench`."""
