"""What every estimate starts from: inputs, number formats, layout, fabric and engine."""
