"""Random ids and tokens. Only a token's hash is ever stored."""

import hashlib
import secrets
from base64 import urlsafe_b64encode


def new_id() -> str:
    return secrets.token_urlsafe(9)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_code() -> str:
    """Short enough to say aloud."""
    return f"{secrets.randbelow(10_000):04}"


def key_of(token: str) -> str:
    """A plain hash is enough: a token is long and random, unlike a password."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def invite_from(gm_token: str) -> str:
    """Derived from the GM's token, so that the GM can be shown it again although it too is stored hashed."""
    return urlsafe_b64encode(hashlib.sha256(f"invite:{gm_token}".encode()).digest()[:15]).decode()
