"""Live tables: one command at a time, written before anyone hears of it."""
