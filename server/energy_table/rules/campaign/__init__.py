"""Everything that the book does outside a fight."""
