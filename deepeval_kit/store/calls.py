"""Judge calls with their raw replies, and the judgements taken from them."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from deepeval_kit.core.call import Call, Usage
from deepeval_kit.store.database import Database


class CallJournal:
    """`usage` adds up, by judge and system, the calls recorded through this object."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.usage: defaultdict[tuple[str, str], Usage] = defaultdict(Usage)

    def recall(self, keys: Sequence[str]) -> dict[str, dict[str, Any]]:
        rows = self._database.read(
            "SELECT key, answer FROM judgements WHERE key IN (SELECT value FROM json_each(?))", [json.dumps(keys)]
        )
        return {key: json.loads(answer) for key, answer in rows}

    def awaited(self, keys: Sequence[str]) -> set[str]:
        rows = self._database.read(
            "SELECT key FROM batch_questions JOIN batch_jobs ON job = name "
            "WHERE key IN (SELECT value FROM json_each(?)) AND state != 'draft'",
            [json.dumps(keys)],
        )
        return {key for (key,) in rows}

    def record(self, call: Call, answers: Mapping[str, Mapping[str, Any]]) -> None:
        prompt, usage = call.prompt, call.usage
        with self._database.writing() as connection:
            row = (
                datetime.now(UTC).isoformat(timespec="seconds"),
                call.judge,
                call.system,
                *map(self._database.keep_text, (prompt.system, prompt.shared, prompt.question)),
                json.dumps(call.parameters, default=str),
                call.reply,
                call.problem,
                usage.input_tokens,
                usage.cached_tokens,
                usage.output_tokens,
                usage.cost,
            )
            number = connection.execute(f"INSERT INTO calls VALUES (NULL{', ?' * len(row)})", row).lastrowid
            connection.executemany(
                "INSERT OR REPLACE INTO judgements VALUES (?, ?, ?)",
                [(key, number, json.dumps(answer, ensure_ascii=False)) for key, answer in answers.items()],
            )
        self.usage[call.judge, call.system] += usage
