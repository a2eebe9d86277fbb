"""Measurements. Run each as `python -m benchmarks.<name>`; docs/performance.md has the figures."""
