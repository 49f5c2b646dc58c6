"""The database: a snapshot of each table now and then, and one commit for each command since."""
