"""The programs that benchmarks/frames.py starts, each in a process of its own."""
