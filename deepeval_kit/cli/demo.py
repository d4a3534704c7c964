from pathlib import Path
from typing import Annotated

from typer import Exit, Option

import deepeval_kit
from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import say, tell
from deepeval_kit.run.defaults import DEMO_DB


def demo(
    db: Annotated[Path, Option(metavar="FILE", help="Where to keep the results.")] = DEMO_DB,
    as_json: options.Json = False,
) -> None:
    """Score a small made-up example, with no key and no network, and write its page."""
    from deepeval_kit.cli.results import report
    from deepeval_kit.run.view import view

    evaluation = deepeval_kit.demo(db=db)
    if not as_json:
        say("Three systems on three queries. The reports, their facts and their sources are all made up.\n")
    code = report(evaluation, as_json)
    page = view(db=db)
    (tell if as_json else say)(f"Or open the results, with all their evidence, in a browser:\n  {page.path}")
    raise Exit(code)
