from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import deepeval_kit
from deepeval_kit.cli import options
from deepeval_kit.cli.terminal import SCREEN_NOTE, Exit, counted, say_json, tell, usage_text


def verify(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help='Lines of {"id", "claim", "source"}; the source is text.')
    ],
    judge: options.OneJudge = None,
    api_base: options.ApiBase = None,
    db: options.Db = None,
    concurrency: options.Concurrency = None,
    max_cost: options.MaxCost = None,
    scheduler: options.Scheduler = None,
    config: options.Config = None,
    as_json: Annotated[bool, typer.Option("--json", help="The output is JSON Lines with or without this.")] = False,
) -> None:
    """Check claims against source texts that you supply, and print a JSON line for each."""
    from deepeval_kit.cli.progress_bar import ProgressBar

    with ProgressBar("Claims") as progress:
        verification = deepeval_kit.verify(
            file,
            judge=judge,
            api_base=api_base,
            db=db,
            concurrency=concurrency,
            max_cost=max_cost,
            scheduler=scheduler,
            config=config,
            progress=progress,
        )
    for claim in verification.claims:
        say_json({**asdict(claim), "status": "error" if claim.verdict is None else "ok"}, indent=None)
    if any(claim.screen for claim in verification.claims):
        tell(f"Judge {verification.judge} is a screen. {SCREEN_NOTE}")
    if verification.usage.calls:
        tell(f"Judge {verification.judge}: {usage_text(verification.usage)}.")
    if verification.errors:
        tell(f"The judge failed on {counted(verification.errors, 'claim')}; see `reason`. Repeat the command to retry.")
        raise typer.Exit(Exit.ERROR_ROWS)
