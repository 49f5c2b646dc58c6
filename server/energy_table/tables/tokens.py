"""Random ids and tokens. Only a token's hash is ever stored."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode


def new_id() -> str:
    return secrets.token_urlsafe(9)


def new_table_id() -> str:
    """An operator may have to type it after a command, so it cannot start with a dash."""
    return secrets.token_hex(8)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_code() -> str:
    """Short enough to say aloud."""
    return f"{secrets.randbelow(10_000):04}"


def key_of(token: str) -> str:
    """A plain hash is enough: a token is long and random, unlike a password."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def derived(gm_token: str, salt: str) -> str:
    """An invite or a spectators' link, which the GM can be shown again although it too is stored hashed."""
    return urlsafe_b64encode(hmac.digest(gm_token.encode(), salt.encode(), "sha256")[:18]).decode()
