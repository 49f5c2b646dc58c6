"""This package holds what outlives a process: the database, its backups, and the files that people exchange."""
