"""The kinds of record on which databases can disagree, in the order in which they are settled."""

from deepeval_kit.core.score import HUMAN, PANEL
from deepeval_kit.store.merging import choices
from deepeval_kit.store.merging.overlap import Kind

_ATTEMPT = ("task", "system", "seed")
_OF_ATTEMPT = "task = :task AND system = :system AND seed = :seed"
_REWORDED = (
    "(SELECT query_hash FROM main.tasks WHERE id = :id) != (SELECT query_hash FROM incoming.tasks WHERE id = :id)"
)
# An exclusion is about a report or run, so it must not pass to the one that took its place.
_LIFT_EXCLUSION = """
    DELETE FROM {side}.exclusions WHERE task = :task AND system = :system
    AND NOT EXISTS (SELECT 1 FROM {side}.attempts WHERE task = :task AND system = :system AND seed != :seed)
"""
_RUN = f"""
    SELECT EXISTS (SELECT 1 FROM {{side}}.scores WHERE {_OF_ATTEMPT} AND status = 'ok'),
        recipe, metrics, messages, replies, trace
    FROM {{side}}.agent_runs WHERE {{where}}
"""
_ROWS_OF_LABEL = f"""
    DELETE FROM {{side}}.scores WHERE rowid IN (
        SELECT scores.rowid FROM {{side}}.label_units JOIN {{side}}.scores
        ON (task, system, seed, metric, rater, report_hash) = (
            json_extract(unit, '$.task'), json_extract(unit, '$.system'), json_extract(unit, '$.seed'),
            json_extract(unit, '$.metric'), :rater, json_extract(unit, '$.shown.report')
        )
        WHERE id = :unit AND recipe = '{HUMAN}'
        AND (json_type(unit, '$.about.urls') IS NULL OR item = json_extract(unit, '$.asks.a1.item'))
    )
"""
# Both sides are held against the merged queries and reports.
_RESULT = """
    SELECT EXISTS (
        SELECT 1 FROM main.attempts JOIN main.tasks ON tasks.id = attempts.task
        WHERE (attempts.task, attempts.system, attempts.seed, attempts.report_hash, tasks.query_hash)
            = (own.task, own.system, own.seed, own.report_hash, own.query_hash)
        AND coalesce(own.checklist_hash = tasks.checklist_hash, TRUE)
    ) AND (baseline_hash IS NULL OR baseline_hash IN (SELECT report_hash FROM main.attempts WHERE task = :task)),
    status, signature, item, value, baseline_hash
    FROM {side}.scores AS own WHERE {where} ORDER BY item
"""

INPUTS = (
    Kind(
        "settings",
        ("name",),
        "SELECT value FROM {side}.settings WHERE {where}",
        "pinned dates",
        "{name}",
        "Score on every machine with the same --as-of",
    ),
    Kind(
        "tasks",
        ("id",),
        "SELECT query, query_hash, checklist, attributes FROM {side}.tasks WHERE {where}",
        "queries or checklists",
        "{id}",
        "Score on every machine with the same query file",
        choices.between_tasks,
        # Answers to another question must not pass for answers to the kept one.
        losing=tuple(
            f"DELETE FROM {{side}}.{table} WHERE task = :id AND {_REWORDED}"
            for table in ("attempts", "agent_runs", "agent_events", "exclusions")
        ),
    ),
    Kind(
        "agent_runs",
        _ATTEMPT,
        _RUN,
        "agent runs",
        "{system} on {task}",
        "Give each machine's runs their own system name or seed",
        choices.between_runs,
        losing=(
            _LIFT_EXCLUSION,
            "DELETE FROM {side}.attempts WHERE {where}",
            "DELETE FROM {side}.scores WHERE {where}",
        ),
        parts=("agent_events",),
    ),
    Kind(
        "attempts",
        _ATTEMPT,
        "SELECT report_hash FROM {side}.attempts WHERE {where}",
        "reports",
        "{system} on {task}",
        "Score each version under a system name of its own",
        losing=(_LIFT_EXCLUSION,),
    ),
    Kind(
        "rubrics",
        ("name",),
        "SELECT rubric FROM {side}.rubrics WHERE {where}",
        "rubrics",
        "{name}",
        "Score on every machine with the same rubric files and version of deepeval-kit",
        choices.between_json,
    ),
    Kind(
        "judges",
        ("name",),
        "SELECT settings FROM {side}.judges WHERE {where}",
        "settings of judges",
        "{name}",
        "Give each model and set of parameters a `name` of its own",
        choices.between_judges,
    ),
    Kind(
        "snapshots",
        ("page",),
        "SELECT status, text_hash, origin, tried_wayback AND status != 'ok', time FROM {side}.snapshots WHERE {where}",
        "supplied pages",
        "{page}",
        "Give both the same copy with `sources add`",
        choices.between_snapshots,
    ),
    Kind(
        "exclusions",
        ("task", "system"),
        "SELECT reason, evidence FROM {side}.exclusions WHERE {where}",
        "reasons for exclusions",
        "{system} on {task}",
        "Exclude them again with one reason",
    ),
    Kind(
        "labels",
        ("unit", "rater"),
        "SELECT answers FROM {side}.labels WHERE {where}",
        "labels",
        "{rater} on {unit}",
        "Import the rater's final answers into both",
        choices.between_labels,
        losing=(_ROWS_OF_LABEL,),
    ),
    Kind(
        "batch_jobs",
        ("name",),
        "SELECT state, requests, -(SELECT count(*) FROM {side}.batch_lines WHERE job = :name) "
        "FROM {side}.batch_jobs WHERE {where}",
        "batch jobs",
        choose=choices.between_jobs,
        losing=tuple(f"DELETE FROM {{side}}.{table} WHERE job = :name" for table in ("batch_lines", "batch_questions")),
    ),
    Kind(
        "batch_questions",
        ("key",),
        "SELECT job FROM {side}.batch_questions WHERE {where}",
        "questions in batch jobs",
        choose=choices.between_waits,
    ),
)

# A judge's rows for a metric stand or fall together, since the total is made from the items.
RESULTS = (
    Kind(
        "scores",
        (*_ATTEMPT, "metric", "rater"),
        _RESULT,
        "results",
        "{metric} of {system} on {task} by {rater}",
        "Score each report on one machine only",
        choices.between_results,
        losing=(f"DELETE FROM {{side}}.scores WHERE {_OF_ATTEMPT} AND metric = :metric AND rater = '{PANEL}'",),
        only=f"recipe != '{HUMAN}' AND rater != '{PANEL}'",
    ),
    Kind(
        "scores",
        (*_ATTEMPT, "metric"),
        _RESULT,
        "results of the panel",
        "{metric} of {system} on {task}",
        "Score on every machine with the same judges",
        choices.between_results,
        only=f"rater = '{PANEL}'",
    ),
    Kind(
        "scores",
        (*_ATTEMPT, "metric", "rater", "item"),
        _RESULT,
        "results of raters",
        "{metric} of {system} on {task} by {rater}",
        "Import the rater's final answers into both",
        choices.between_results,
        only=f"recipe = '{HUMAN}'",
    ),
)
