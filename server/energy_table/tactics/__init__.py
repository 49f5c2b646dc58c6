"""The computer. It tries its ideas by the real rules, in the fight as its seat knows it, and sketches the rest."""
