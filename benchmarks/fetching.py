"""Fetches 1,000 pages from slow hosts on loopback, with and without one more host that hangs.

    python benchmarks/fetching.py

A host is a port of 127.0.0.1. The servers run in another process, and the fetcher has its default settings.
"""

import asyncio
import json
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress

from deepeval_kit.sources import FetchSettings, fetch_all

PAGES = 1000
HOSTS = 20
DELAY = 0.5
HUNG_PAGES = 100
PARAGRAPH = "<p>In survey {} the tidal array produced 51 gigawatt-hours, which the operator called a record.</p>"
ARTICLE = "".join(map(PARAGRAPH.format, range(100)))
PAGE = f"<html><title>Tides</title><body><nav><a href=/>Home</a></nav><article>{ARTICLE}</article></body></html>"


async def answer_slowly(reader, writer):
    with suppress(OSError, asyncio.IncompleteReadError):
        while request := await reader.readuntil(b"\r\n\r\n"):
            await asyncio.sleep(DELAY)
            body = "User-agent: *\nAllow: /" if b"/robots.txt" in request else PAGE
            writer.write(f"HTTP/1.1 200 OK\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
    writer.close()


async def never_answer(reader, writer):
    with suppress(OSError):
        await reader.read()
    writer.close()


async def serve():
    """Print the hosts, the hung one first, and serve until stdin closes."""
    servers = [await asyncio.start_server(each, "127.0.0.1", 0) for each in [never_answer, *[answer_slowly] * HOSTS]]
    print(json.dumps([f"127.0.0.1:{server.sockets[0].getsockname()[1]}" for server in servers]), flush=True)
    await asyncio.to_thread(sys.stdin.read)


async def measure(label, urls, hosts):
    """Print one line, and return the seconds until the last readable page arrived."""
    start, last_ok, stall, statuses = time.perf_counter(), 0.0, 0.0, Counter()

    def note(snapshot):
        nonlocal last_ok
        statuses[snapshot.status] += 1
        if snapshot.status == "ok":
            last_ok = time.perf_counter() - start

    fetching = asyncio.create_task(fetch_all(urls, FetchSettings(allow_hosts=tuple(hosts)), note))
    while not fetching.done():
        before = time.perf_counter()
        await asyncio.sleep(0.005)
        stall = max(stall, time.perf_counter() - before - 0.005)
    await fetching
    print(
        f"{label}: {dict(statuses)}; last ok page at {last_ok:.1f} s; finished at {time.perf_counter() - start:.1f} s; "
        f"longest stall of the event loop {stall * 1000:.0f} ms"
    )
    if statuses["ok"] != PAGES:
        sys.exit(f"only {statuses['ok']} of {PAGES} pages were read")
    return last_ok


def main():
    with subprocess.Popen([sys.executable, __file__, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        hung, *slow = hosts = json.loads(child.stdout.readline())
        urls = [f"http://{slow[number % HOSTS]}/{number}" for number in range(PAGES)]
        print(f"{PAGES} pages of {len(PAGE) // 1000} KB from {HOSTS} hosts that take {DELAY} s to answer")
        alone = asyncio.run(measure("without a hung host", urls, hosts))
        urls = [f"http://{hung}/{number}" for number in range(HUNG_PAGES)] + urls
        beside = asyncio.run(measure(f"with {HUNG_PAGES} more on a hung host", urls, hosts))
        print(f"time for the {PAGES} pages, with against without: {beside / alone:.2f}")


if __name__ == "__main__":
    asyncio.run(serve()) if sys.argv[1:] == ["serve"] else main()
