"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

from typer import Option

from deepeval_kit.run.defaults import CONFIG_FILE, DEFAULT_DB

Json = Annotated[bool, Option("--json", help="Print JSON and nothing else.")]
Db = Annotated[Path | None, Option(metavar="FILE", help=f"The database. Default: {DEFAULT_DB}.")]
Config = Annotated[Path | None, Option(metavar="FILE", help=f"Settings. Default: {CONFIG_FILE}, if present.")]

OneJudge = Annotated[
    str | None, Option(metavar="MODEL", help="A litellm model, a judge of the config file, nli, or offline (default).")
]
ApiBase = Annotated[str | None, Option(metavar="URL", help="The address of the model's server.")]
Concurrency = Annotated[int | None, Option(metavar="N", help="Most judge calls in flight. Default: 8.")]
MaxCost = Annotated[float | None, Option(metavar="USD", help="Most that this run may spend.")]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Do the work on this Dask cluster, such as tcp://HOST:8786, or `local`.")
]
AsOf = Annotated[
    str | None, Option(metavar="DATE", help="The date to take as today. Default: the database's, or today.")
]

NoFetch = Annotated[bool, Option("--no-fetch", help="Contact no cited source; use the stored snapshots.")]
AllowHost = Annotated[
    list[str] | None, Option(metavar="HOST", help="Let cited sources on this private host be fetched. Repeatable.")
]
Wayback = Annotated[bool, Option("--wayback", help="Ask the Wayback Machine for pages that cannot be read.")]

Task = Annotated[str | None, Option(metavar="ID", help="Only this query.")]
System = Annotated[str | None, Option(metavar="NAME", help="Only this system.")]
Metric = Annotated[str | None, Option(metavar="NAME", help="Only this metric.")]
Rater = Annotated[str | None, Option(metavar="NAME", help="Only this judge, or panel.")]
