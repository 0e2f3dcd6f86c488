"""One inference step: its time, memory, roofline, precision and speculation."""
