"""Runs `SCRIPT ARGS` or `-m MODULE ARGS`, and ends it at its first try to look up or reach a host beyond loopback."""

import os
import runpy
import sys


def refuse_other_hosts(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in ("127.0.0.1", b"127.0.0.1", "::1", "localhost", None):
        print(f"It tried to reach {host!r}.", file=sys.stderr, flush=True)
        # An exception could be caught and passed over.
        os._exit(1)


sys.addaudithook(refuse_other_hosts)
if sys.argv[1] == "-m":
    sys.argv = sys.argv[2:]
    runpy.run_module(sys.argv[0], run_name="__main__")
else:
    sys.argv = sys.argv[1:]
    runpy.run_path(sys.argv[0], run_name="__main__")
