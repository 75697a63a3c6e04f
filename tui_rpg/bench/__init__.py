"""Benchmarks. They measure, and are never part of the tests."""
