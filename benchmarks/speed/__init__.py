"""The site's speed targets, each beside its baseline. Run `python -m benchmarks.speed`."""
