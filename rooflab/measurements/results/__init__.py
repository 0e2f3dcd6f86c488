"""What benchmarks write themselves, read into the rows of the measured tables."""
