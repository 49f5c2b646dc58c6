"""The combat chapter. `flow` tells how the pieces move a fight along."""
