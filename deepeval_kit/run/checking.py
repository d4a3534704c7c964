"""What `citations` and `verify` share: one judge, the database and the built-in instructions."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from deepeval_kit.core.call import Usage
from deepeval_kit.core.claim import Claim, Support
from deepeval_kit.core.errors import Problems
from deepeval_kit.judges.offline import is_offline
from deepeval_kit.reports.rubric_files import CITATION_METRIC, read_rubrics
from deepeval_kit.run.judges import Bench, check_judges
from deepeval_kit.run.progress import Progress
from deepeval_kit.run.settings import Settings
from deepeval_kit.run.workplace import Workplace, workplace
from deepeval_kit.store.attempts import date_for_run
from deepeval_kit.store.calls import CallJournal
from deepeval_kit.store.database import Database
from deepeval_kit.store.turn import turn


class Desk:
    def __init__(self, database: Database, settings: Settings, progress: Progress, place: Workplace) -> None:
        self.place = place
        self.database = database
        self.as_of = date_for_run(database, settings.as_of)
        self._journal = CallJournal(database)
        self.judge = Bench(settings, self._journal, progress.note, calls=True, place=place).judges[0]
        self._instructions = read_rubrics([CITATION_METRIC])[0].instructions("", self.as_of)

    @property
    def usage(self) -> Usage:
        return sum(self._journal.usage.values(), Usage())

    async def verify(self, source: str, claims: Sequence[Claim]) -> list[Support]:
        return await self.judge.verify(source, claims, instructions=self._instructions)


@asynccontextmanager
async def checking(settings: Settings, progress: Progress, *, keeps_pages: bool) -> AsyncIterator[Desk]:
    """Uses the first of the settings' judges. No database file is made if there would be nothing to put in it."""
    settings = settings.model_copy(update={"judges": settings.judges[:1]})
    problems = Problems()
    check_judges(settings, problems)
    problems.raise_any()
    has_use = not is_offline(settings.judges[0].model) or (keeps_pages and (settings.fetch or settings.db.exists()))
    async with AsyncExitStack() as stack:
        place = await stack.enter_async_context(workplace(settings.scheduler, progress.note))
        if has_use:
            await stack.enter_async_context(turn(settings.db, progress.note))
        yield Desk(stack.enter_context(Database(settings.db if has_use else None)), settings, progress, place)
