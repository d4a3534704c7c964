"""How a run tells its caller what is going on."""


class Progress:
    """Override any method to follow a run. By default a run is silent."""

    def advance(self, done: int, total: int) -> None:
        """`done` of `total` reports are scored, or claims verified."""

    def fetched(self, done: int, total: int) -> None:
        """`done` of `total` cited pages are fetched."""

    def checklists(self, done: int, total: int) -> None:
        """`done` of `total` checklists are written."""

    def note(self, message: str) -> None:
        """Something that the user should know now, such as why the run is waiting."""
