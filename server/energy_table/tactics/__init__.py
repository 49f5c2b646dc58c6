"""Standing orders and computer opponents. They see only a view, and answer with commands."""
