"""A Dask scheduler or worker that listens on loopback alone: `node.py FOLDER [SCHEDULER [FAULT]]`."""

import asyncio
import os
import sys
from pathlib import Path

HOST = "127.0.0.1"
LOOPBACK = (HOST, "::1")
LISTENING = {"host": HOST, "dashboard": False, "dashboard_address": f"{HOST}:0"}


def stay_on_loopback(event, arguments):
    """Dask's way of finding its own address connects a socket towards a public one."""
    host = HOST
    if event in ("socket.connect", "socket.bind") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event == "socket.getaddrinfo":
        host = arguments[0].decode() if isinstance(arguments[0], bytes) else arguments[0]
    if host not in LOOPBACK:
        print(f"{event} to {host}", file=sys.stderr, flush=True)
        os._exit(70)


async def serve(folder, scheduler=None, fault=None):
    from distributed import Scheduler, Worker, WorkerPlugin

    class Diary(WorkerPlugin):
        def transition(self, key, start, finish, **_):
            if finish == "executing":
                with (folder / "jobs").open("a") as jobs:
                    print(key.partition("-")[0].removeprefix("deepeval_kit_"), file=jobs)

    if scheduler is None or fault == "absent":
        sys.modules["deepeval_kit"] = None
    if fault == "old":
        __import__("deepeval_kit").__version__ = "0.0.1"
    if fault == "no-nli":
        sys.modules["torch"] = None
    if scheduler and not fault:
        # So that a new worker is ready as soon as an old one, however busy the machine.
        __import__("deepeval_kit.run.cluster.judging")
    if scheduler is None:
        node = Scheduler(port=0, **LISTENING)
    else:
        options = {"nthreads": 1, "memory_limit": 0, "local_directory": str(folder), "plugins": [Diary()]}
        node = Worker(scheduler, port=int(os.environ.get("WORKER_PORT", 0)), **options, **LISTENING)
    async with node:
        (folder / "address.new").write_text(node.address)
        (folder / "address.new").rename(folder / "address")
        await node.finished()


if __name__ == "__main__":
    sys.addaudithook(stay_on_loopback)
    asyncio.run(serve(Path(sys.argv[1]), *sys.argv[2:]))
