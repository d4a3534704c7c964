"""Serves saved pages on loopback, fetches them, and compares their text with the expected text.

    python benchmarks/extraction.py FOLDER

FOLDER holds NAME.html.gz files and ground-truth.json, as in scrapinghub/article-extraction-benchmark.
"""

import argparse
import asyncio
import json
import re
import sys
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import fmean

from deepeval_kit.sources import FetchSettings, fetch_all


def fetch_pages(folder, names):
    pages = {f"/{name}": (folder / f"{name}.html.gz").read_bytes() for name in names}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path in pages else 404)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(pages.get(self.path, b""))

        def log_message(self, *_):
            pass

    snapshots = []
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        host = f"127.0.0.1:{server.server_port}"
        urls = [f"http://{host}{path}" for path in pages]
        asyncio.run(fetch_all(urls, FetchSettings(allow_hosts=(host,)), snapshots.append))
        server.shutdown()
    return {snapshot.url.rpartition("/")[2]: snapshot for snapshot in snapshots}


def overlap(found, expected):
    """Precision, recall and F1 over bags of lower-case words."""
    ours, theirs = (Counter(re.findall(r"\w+", text.lower())) for text in (found, expected))
    shared = (ours & theirs).total()
    return shared / max(ours.total(), 1), shared / max(theirs.total(), 1), 2 * shared / (ours.total() + theirs.total())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    expected = json.loads((folder / "ground-truth.json").read_text(encoding="utf-8"))
    snapshots = fetch_pages(folder, expected)
    scores = {name: overlap(snapshots[name].text, truth["articleBody"]) for name, truth in expected.items()}
    row = "precision {:.3f}  recall {:.3f}  F1 {:.3f}".format
    for name, score in scores.items():
        print(name, row(*score), snapshots[name].status, snapshots[name].reason)
    ok = sum(snapshot.status == "ok" for snapshot in snapshots.values())
    print(f"{ok} of {len(expected)} ok; mean {row(*map(fmean, zip(*scores.values(), strict=True)))}")
    return 0 if ok == len(expected) else 1


if __name__ == "__main__":
    sys.exit(main())
