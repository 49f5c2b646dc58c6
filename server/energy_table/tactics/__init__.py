"""Standing orders. They see only a prompt, as a seat would, and answer with a command."""
