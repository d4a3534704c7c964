"""Why a page has no text."""

from deepeval_kit.core.source import SourceStatus


class PageError(Exception):
    """`url` is the address at which the page failed, where that is known."""

    def __init__(self, status: SourceStatus, reason: str, url: str = "") -> None:
        super().__init__(status, reason)
        self.status: SourceStatus = status
        self.reason = reason
        self.url = url


class TransientError(PageError):
    """Another try may succeed. `retry_after` is the wait that the server asked for, in seconds."""

    def __init__(self, status: SourceStatus, reason: str, retry_after: float | None = None) -> None:
        super().__init__(status, reason)
        self.retry_after = retry_after


class UnknownNameError(PageError):
    """DNS says that the name does not exist, which is also what some systems say when they are offline."""

    def __init__(self, name: str) -> None:
        super().__init__("unreachable", f"the name {name} does not resolve")
        self.name = name
