"""Reads what the results page shows of each report: its rows, the judge's calls and the cited pages."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from deepeval_kit.core.score import Score
from deepeval_kit.core.task import Attempt
from deepeval_kit.pages.evidence import Exchange, ReportEvidence
from deepeval_kit.store.attempts import stored_attempts
from deepeval_kit.store.database import Database
from deepeval_kit.store.scores import current_scores

_AMONG = "IN (SELECT value FROM json_each(?))"
_FAILED_CALLS = "SELECT id, system, shared_prompt_hash FROM calls WHERE problem != ''"


class EvidenceReader:
    """One report at a time, so that a large database is never in memory whole."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._failed = database.read(_FAILED_CALLS)

    def reports(self) -> Iterator[ReportEvidence]:
        by_task: defaultdict[str, list[Attempt]] = defaultdict(list)
        for attempt in stored_attempts(self._database):
            by_task[attempt.task].append(attempt)
        for attempts in by_task.values():
            for attempt in attempts:
                yield self._report(attempt, [other.text for other in attempts if other is not attempt])

    def _report(self, attempt: Attempt, rivals: Sequence[str]) -> ReportEvidence:
        scores = current_scores(self._database, task=attempt.task, system=attempt.system, seed=attempt.seed)
        pages = (source["hash"] for score in scores for source in score.detail.get("sources", ()))
        return ReportEvidence(attempt, scores, self._exchanges(attempt, scores), self._texts(pages), rivals)

    def _exchanges(self, attempt: Attempt, scores: Sequence[Score]) -> list[Exchange]:
        keys = json.dumps([key for score in scores for key in score.judgements])
        keys_of: defaultdict[int, set[str]] = defaultdict(set)
        for key, call in self._database.read(f"SELECT key, call FROM judgements WHERE key {_AMONG}", [keys]):
            keys_of[call].add(key)
        failed = self._failed_calls(attempt) if any(score.status == "error" for score in scores) else []
        calls = self._database.read(
            "SELECT id, judge, time, reply, problem, system_prompt_hash, shared_prompt_hash, question_prompt_hash "
            f"FROM calls WHERE id {_AMONG} ORDER BY id",
            [json.dumps([*keys_of, *failed])],
        )
        texts = self._texts(name for call in calls for name in call[5:])
        return [
            Exchange(judge, time, tuple(texts[name] for name in prompt), reply, problem, frozenset(keys_of[number]))
            for number, judge, time, reply, problem, *prompt in calls
        ]

    def _failed_calls(self, attempt: Attempt) -> list[int]:
        """An unreadable reply left no judgement to lead to it, so it is known by the report in its prompt."""
        calls = [(number, prompt) for number, system, prompt in self._failed if system == attempt.system]
        texts = self._texts(prompt for _, prompt in calls)
        return [number for number, prompt in calls if attempt.text in texts[prompt]]

    def _texts(self, hashes: Iterable[str | None]) -> dict[str, str]:
        wanted = json.dumps(list(set(filter(None, hashes))))
        return dict(self._database.read(f"SELECT hash, text FROM texts WHERE hash {_AMONG}", [wanted]))
