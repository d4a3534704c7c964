"""Evaluate research agents. Each command's job is one function here, and each returns typed results."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deepeval_kit.agents.event import Event, Trace
    from deepeval_kit.core.call import Usage
    from deepeval_kit.core.errors import DeepevalKitError, InputError, JudgeError, Problem, StoreError
    from deepeval_kit.core.label import Label
    from deepeval_kit.core.label_tables import Columns
    from deepeval_kit.core.question import Quote
    from deepeval_kit.core.result_tables.roles import Layout
    from deepeval_kit.core.score import Score
    from deepeval_kit.core.source import Snapshot
    from deepeval_kit.core.task import Item, Task
    from deepeval_kit.judges.llm.settings import JudgeSettings, Prices
    from deepeval_kit.reports.checklists.lint import Complaint
    from deepeval_kit.reports.claims.outcomes import Tally
    from deepeval_kit.reports.claims.results import CitationResult, ClaimResult
    from deepeval_kit.run.agent_audit import Audit, agent_audit
    from deepeval_kit.run.agent_check import TaskCheck, agent_check
    from deepeval_kit.run.agent_hooks import HookStatus, agent_hooks
    from deepeval_kit.run.agent_rows import RollUp, RunResult
    from deepeval_kit.run.agent_run import agent_run
    from deepeval_kit.run.agent_run_results import AgentRuns
    from deepeval_kit.run.agent_score import AgentScore, agent_score
    from deepeval_kit.run.agent_tasks import agent_tasks, prepare_task
    from deepeval_kit.run.agent_trace import TraceSummary, agent_trace
    from deepeval_kit.run.benchmark import benchmark
    from deepeval_kit.run.benchmark_results import Benchmark, BenchmarkJudge
    from deepeval_kit.run.calibrate import calibrate
    from deepeval_kit.run.citations import CitationCheck, citations
    from deepeval_kit.run.compare import compare
    from deepeval_kit.run.compare_database import exclude, restore
    from deepeval_kit.run.convert import Conversion, convert_checklists
    from deepeval_kit.run.demo import demo
    from deepeval_kit.run.export import export
    from deepeval_kit.run.export_peers import LrbFiles, RaceFiles, export_lrb, export_race
    from deepeval_kit.run.generate import Generation, generate_checklists
    from deepeval_kit.run.label import LabelFile, import_labels, label
    from deepeval_kit.run.labelling.importing import LabelImport
    from deepeval_kit.run.lint import ChecklistLint, lint_checklists
    from deepeval_kit.run.merge import Merge, merge
    from deepeval_kit.run.probe import probe
    from deepeval_kit.run.probe_results import ProbeResult, Probing
    from deepeval_kit.run.progress import Progress
    from deepeval_kit.run.query_sets import QueryExport, export_queries, list_query_sets
    from deepeval_kit.run.results import CategoryResult, Evaluation, JudgeResult, MetricResult, OpenJob, SystemResult
    from deepeval_kit.run.score import score
    from deepeval_kit.run.sources import SourceChanges, add_source, export_sources, import_sources, refresh_sources
    from deepeval_kit.run.tune import Gain, Tuning, tune
    from deepeval_kit.run.verify import Verification, VerifiedClaim, verify
    from deepeval_kit.run.view import ViewFile, view
    from deepeval_kit.stats.calibration import calibrate_labels
    from deepeval_kit.stats.comparison.results import Comparison
    from deepeval_kit.stats.estimate import Estimate
    from deepeval_kit.stats.results import Calibration, JudgeCalibration

__version__ = "0.1.0"

__all__ = [
    "AgentRuns",
    "AgentScore",
    "Audit",
    "Benchmark",
    "BenchmarkJudge",
    "Calibration",
    "CategoryResult",
    "ChecklistLint",
    "CitationCheck",
    "CitationResult",
    "ClaimResult",
    "Columns",
    "Comparison",
    "Complaint",
    "Conversion",
    "DeepevalKitError",
    "Estimate",
    "Evaluation",
    "Event",
    "Gain",
    "Generation",
    "HookStatus",
    "InputError",
    "Item",
    "JudgeCalibration",
    "JudgeError",
    "JudgeResult",
    "JudgeSettings",
    "Label",
    "LabelFile",
    "LabelImport",
    "Layout",
    "LrbFiles",
    "Merge",
    "MetricResult",
    "OpenJob",
    "Prices",
    "ProbeResult",
    "Probing",
    "Problem",
    "Progress",
    "QueryExport",
    "Quote",
    "RaceFiles",
    "RollUp",
    "RunResult",
    "Score",
    "Snapshot",
    "SourceChanges",
    "StoreError",
    "SystemResult",
    "Tally",
    "Task",
    "TaskCheck",
    "Trace",
    "TraceSummary",
    "Tuning",
    "Usage",
    "Verification",
    "VerifiedClaim",
    "ViewFile",
    "add_source",
    "agent_audit",
    "agent_check",
    "agent_hooks",
    "agent_run",
    "agent_score",
    "agent_tasks",
    "agent_trace",
    "benchmark",
    "calibrate",
    "calibrate_labels",
    "citations",
    "compare",
    "convert_checklists",
    "demo",
    "exclude",
    "export",
    "export_lrb",
    "export_queries",
    "export_race",
    "export_sources",
    "generate_checklists",
    "import_labels",
    "import_sources",
    "label",
    "lint_checklists",
    "list_query_sets",
    "merge",
    "prepare_task",
    "probe",
    "refresh_sources",
    "restore",
    "score",
    "tune",
    "verify",
    "view",
]

# Loaded on first use, so that the command line starts quickly.
_MODULES = {
    "run.merge": ("Merge", "merge"),
    "run.agent_score": ("AgentScore", "agent_score"),
    "run.agent_rows": ("RollUp", "RunResult"),
    "run.agent_run": ("agent_run",),
    "run.agent_run_results": ("AgentRuns",),
    "run.agent_tasks": ("agent_tasks", "prepare_task"),
    "run.agent_check": ("TaskCheck", "agent_check"),
    "run.agent_trace": ("TraceSummary", "agent_trace"),
    "run.agent_audit": ("Audit", "agent_audit"),
    "run.agent_hooks": ("HookStatus", "agent_hooks"),
    "agents.event": ("Event", "Trace"),
    "core.call": ("Usage",),
    "core.errors": ("DeepevalKitError", "InputError", "JudgeError", "Problem", "StoreError"),
    "core.score": ("Score",),
    "judges.llm.settings": ("JudgeSettings", "Prices"),
    "run.demo": ("demo",),
    "run.export": ("export",),
    "run.progress": ("Progress",),
    "run.results": ("CategoryResult", "Evaluation", "JudgeResult", "MetricResult", "OpenJob", "SystemResult"),
    "run.score": ("score",),
    "run.compare_database": ("exclude", "restore"),
    "core.result_tables.roles": ("Layout",),
    "stats.comparison.results": ("Comparison",),
    "run.view": ("ViewFile", "view"),
    "run.compare": ("compare",),
    "run.convert": ("Conversion", "convert_checklists"),
    "run.export_peers": ("LrbFiles", "RaceFiles", "export_lrb", "export_race"),
    "run.lint": ("ChecklistLint", "lint_checklists"),
    "reports.checklists.lint": ("Complaint",),
    "run.query_sets": ("QueryExport", "export_queries", "list_query_sets"),
    "core.label": ("Label",),
    "stats.calibration": ("calibrate_labels",),
    "run.calibrate": ("calibrate",),
    "stats.results": ("Calibration", "JudgeCalibration"),
    "stats.estimate": ("Estimate",),
    "core.label_tables": ("Columns",),
    "run.generate": ("Generation", "generate_checklists"),
    "core.task": ("Item", "Task"),
    "run.probe": ("probe",),
    "run.probe_results": ("ProbeResult", "Probing"),
    "run.benchmark": ("benchmark",),
    "run.benchmark_results": ("Benchmark", "BenchmarkJudge"),
    "run.tune": ("Gain", "Tuning", "tune"),
    "run.label": ("LabelFile", "import_labels", "label"),
    "run.labelling.importing": ("LabelImport",),
    "core.question": ("Quote",),
    "core.source": ("Snapshot",),
    "reports.claims.outcomes": ("Tally",),
    "reports.claims.results": ("CitationResult", "ClaimResult"),
    "run.citations": ("CitationCheck", "citations"),
    "run.sources": ("SourceChanges", "add_source", "export_sources", "import_sources", "refresh_sources"),
    "run.verify": ("Verification", "VerifiedClaim", "verify"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
