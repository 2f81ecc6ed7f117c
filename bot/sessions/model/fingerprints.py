"""Knowing a member again without keeping their id."""

from hashlib import sha256


def fingerprint(guild: int, user: int) -> int:
    """32 bits: billions of possible ids share each one, but two members of a server hardly ever do."""
    return int.from_bytes(sha256(f"{guild} {user}".encode()).digest()[:4])
