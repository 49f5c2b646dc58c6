"""HTTP routes and the socket: reading what comes in, and knowing who sent it."""
