"""Content hashes, which name texts, judgements and settings."""

import hashlib
import json


def digest(*parts: object) -> str:
    """A stable 128-bit hash of JSON-like values."""
    encoded = json.dumps(parts, sort_keys=True, default=str).encode()
    return hashlib.sha256(encoded).hexdigest()[:32]
