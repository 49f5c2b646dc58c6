"""The game, by subject. No I/O, clock, randomness or framework: `engine.apply` is the way in."""
