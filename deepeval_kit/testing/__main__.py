"""`python -m deepeval_kit.testing --port N`"""

import contextlib
import threading
from typing import Annotated

import typer

from deepeval_kit.testing import StandIn


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    latency: Annotated[float, typer.Option(min=0, help="Seconds that each reply takes.")] = 0.0,
) -> None:
    """Serve the stand-in judge on loopback. It gives valid answers and judges nothing."""
    try:
        server = StandIn(port, latency, record=False)
    except OSError as error:
        raise typer.BadParameter(f"{error.strerror}. Choose another port.", param_hint="--port") from None
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Stand-in judge at {server.api_base} (it judges nothing: its scores mean nothing)", flush=True)
        threading.Event().wait()


if __name__ == "__main__":
    typer.run(serve)
