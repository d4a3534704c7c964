"""Reads a response's body within a limit. httpx's own decompression has none."""

import asyncio
import zlib

import httpx

from deepeval_kit.sources.failure import PageError

ACCEPTED_ENCODINGS = "gzip, deflate"
_GZIP_MARK = b"\x1f\x8b"
_MAX_LAYERS = 2
_MAX_MEMBERS = 1000


async def read_body(response: httpx.Response, limit: int, *, cut: bool = False) -> bytes:
    """A longer body is cut short if `cut`, and otherwise an `unreadable` `PageError`."""
    length = response.headers.get("content-length", "")
    if not cut and length.isdecimal() and int(length) > limit:
        raise _too_large(limit)
    received = bytearray()
    async for chunk in response.aiter_raw():
        received += chunk
        if len(received) > limit:
            break
    data = bytes(received)
    layers = [name.strip() for name in response.headers.get("content-encoding", "").lower().split(",")]
    if unknown := {"br", "zstd", "compress"}.intersection(layers):
        raise PageError("unreadable", f"compressed with {min(unknown)}, which was not asked for")
    layers = [name for name in layers if name in ("gzip", "x-gzip", "deflate")]
    if len(layers) > _MAX_LAYERS:
        raise PageError("unreadable", "compressed too many times over")
    for layer in reversed(layers):
        if cut or len(data) <= limit:
            data = await asyncio.to_thread(_inflate, data, layer, limit + 1)
    if len(data) > limit and not cut:
        raise _too_large(limit)
    return data[:limit]


def _inflate(data: bytes, layer: str, most: int) -> bytes:
    if layer != "deflate":
        # Some servers say gzip and send plain bytes.
        return _gunzip(data, most) if data.startswith(_GZIP_MARK) else data
    for window in (zlib.MAX_WBITS, -zlib.MAX_WBITS):
        try:
            return zlib.decompressobj(window).decompress(data, most)
        except zlib.error:
            continue
    raise _damaged()


def _gunzip(data: bytes, most: int) -> bytes:
    plain = bytearray()
    for _ in range(_MAX_MEMBERS):
        member = zlib.decompressobj(zlib.MAX_WBITS | 16)
        try:
            plain += member.decompress(data, most - len(plain))
        except zlib.error:
            break
        data = member.unused_data
        if len(plain) >= most or not data.startswith(_GZIP_MARK):
            return bytes(plain)
    raise _damaged()


def _damaged() -> PageError:
    return PageError("unreadable", "the compressed body is damaged")


def _too_large(limit: int) -> PageError:
    return PageError("unreadable", f"larger than {limit:,} bytes")
