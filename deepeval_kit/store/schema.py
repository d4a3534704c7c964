"""The database's tables. A released step is never edited: a change is a new step."""

APPLICATION_ID = int.from_bytes(b"dekt")

MIGRATIONS = (
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE texts (hash TEXT PRIMARY KEY, text TEXT NOT NULL);
    CREATE TABLE tasks (
        id TEXT PRIMARY KEY, query TEXT NOT NULL, query_hash TEXT NOT NULL,
        checklist TEXT NOT NULL, checklist_hash TEXT NOT NULL, attributes TEXT NOT NULL
    );
    CREATE TABLE attempts (
        task TEXT NOT NULL, system TEXT NOT NULL, seed INTEGER NOT NULL, report_hash TEXT NOT NULL,
        PRIMARY KEY (task, system, seed)
    );
    CREATE TABLE calls (
        id INTEGER PRIMARY KEY, time TEXT NOT NULL, judge TEXT NOT NULL, system TEXT NOT NULL,
        system_prompt_hash TEXT NOT NULL, shared_prompt_hash TEXT NOT NULL, question_prompt_hash TEXT NOT NULL,
        parameters TEXT NOT NULL, reply TEXT NOT NULL, problem TEXT NOT NULL,
        input_tokens INTEGER NOT NULL, cached_tokens INTEGER NOT NULL, output_tokens INTEGER NOT NULL, cost REAL
    );
    CREATE TABLE judgements (key TEXT PRIMARY KEY, call INTEGER NOT NULL REFERENCES calls, answer TEXT NOT NULL);
    CREATE TABLE scores (
        task TEXT NOT NULL, system TEXT NOT NULL, seed INTEGER NOT NULL, metric TEXT NOT NULL, item TEXT NOT NULL,
        rater TEXT NOT NULL, value REAL, status TEXT NOT NULL, detail TEXT NOT NULL, signature TEXT NOT NULL,
        judgements TEXT NOT NULL, report_hash TEXT NOT NULL, query_hash TEXT NOT NULL,
        checklist_hash TEXT, baseline_hash TEXT, recipe TEXT NOT NULL,
        CHECK ((status = 'ok') = (value IS NOT NULL))
    );
    CREATE UNIQUE INDEX scores_by_attempt ON scores (task, system, seed, metric, rater, item);
    CREATE VIEW current_scores AS
        SELECT scores.*, scores.rowid AS position FROM scores
        JOIN attempts USING (task, system, seed, report_hash)
        JOIN tasks ON tasks.id = scores.task AND tasks.query_hash = scores.query_hash
        WHERE coalesce(scores.checklist_hash = tasks.checklist_hash, TRUE) AND (
            baseline_hash IS NULL OR baseline_hash IN (SELECT report_hash FROM attempts WHERE task = scores.task)
        );
    CREATE TABLE rubrics (name TEXT PRIMARY KEY, rubric TEXT NOT NULL);
    CREATE TABLE judges (name TEXT PRIMARY KEY, settings TEXT NOT NULL);
    CREATE TABLE label_units (id TEXT PRIMARY KEY, unit TEXT NOT NULL);
    CREATE TABLE labels (unit TEXT NOT NULL, rater TEXT NOT NULL, answers TEXT NOT NULL, PRIMARY KEY (unit, rater));
    CREATE TABLE snapshots (
        page TEXT PRIMARY KEY, url TEXT NOT NULL, status TEXT NOT NULL, title TEXT NOT NULL, reason TEXT NOT NULL,
        final_url TEXT NOT NULL, time TEXT NOT NULL, origin TEXT NOT NULL, text_hash TEXT NOT NULL,
        tried_wayback INTEGER NOT NULL
    );
    CREATE TABLE cited_urls (report_hash TEXT PRIMARY KEY, parser TEXT NOT NULL, urls TEXT NOT NULL)
    """,
    """
    CREATE TABLE exclusions (
        task TEXT NOT NULL, system TEXT NOT NULL, reason TEXT NOT NULL, evidence TEXT NOT NULL, time TEXT NOT NULL,
        PRIMARY KEY (task, system)
    )
    """,
    """
    CREATE TABLE agent_runs (
        task TEXT NOT NULL, system TEXT NOT NULL, seed INTEGER NOT NULL, recipe TEXT NOT NULL, time TEXT NOT NULL,
        metrics TEXT NOT NULL, messages TEXT NOT NULL, replies TEXT NOT NULL, trace TEXT,
        PRIMARY KEY (task, system, seed)
    );
    CREATE TABLE agent_events (
        task TEXT NOT NULL, system TEXT NOT NULL, seed INTEGER NOT NULL, position INTEGER NOT NULL, event TEXT NOT NULL,
        PRIMARY KEY (task, system, seed, position)
    )
    """,
    """
    CREATE TABLE batch_jobs (
        name TEXT PRIMARY KEY, judge TEXT NOT NULL, model TEXT NOT NULL, server TEXT NOT NULL, state TEXT NOT NULL,
        time REAL NOT NULL, file_id TEXT NOT NULL, provider_id TEXT NOT NULL, requests INTEGER NOT NULL,
        size INTEGER NOT NULL, queued INTEGER NOT NULL, cost REAL NOT NULL, outcome TEXT NOT NULL
    );
    CREATE TABLE batch_lines (
        id TEXT PRIMARY KEY, job TEXT NOT NULL REFERENCES batch_jobs, most_cost REAL NOT NULL, line TEXT NOT NULL
    );
    CREATE INDEX batch_lines_by_job ON batch_lines (job);
    CREATE TABLE batch_questions (key TEXT PRIMARY KEY, job TEXT REFERENCES batch_jobs, tries TEXT NOT NULL)
    """,
)
