"""The wire contract: what a client may send and what it is sent. The client's TypeScript types are generated from it.

What comes in is a strict Pydantic model. What goes out is a TypedDict, so that a view is plain JSON from the start.
These Python modules are internal: the protocol is what stays stable.
"""

PROTOCOL = 1
