"""What each release promised: its stored files and its interface. A folder here is never edited."""
