"""Fights other than the one on the table: rehearsals of those to come, replays of those past. They run `apart`."""
