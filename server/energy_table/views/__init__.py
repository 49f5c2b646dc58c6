"""State and events, as one audience may see them. A view is built by adding what is permitted, never by deleting."""
