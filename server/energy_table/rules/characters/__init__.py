"""Sheets, and what lasts from one fight to the next."""
