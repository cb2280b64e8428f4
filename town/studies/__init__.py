"""Studies: many runs of one scenario, under conditions and over seeds, measured and compared."""
