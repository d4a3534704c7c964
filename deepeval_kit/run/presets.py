"""Which built-in rubrics score each benchmark by its own arithmetic."""

from collections.abc import Collection, Sequence

from deepeval_kit.core.inputs.peers.rows import BENCHMARK
from deepeval_kit.core.task import Task

# The first is the one to suggest; any of them shows that the user has chosen.
PRESETS = {
    "LiveResearchBench": ("lrb_win_rate",),
    "DeepResearch Bench": ("race",),
    "DeepResearch Bench II": ("drb2",),
    "ResearcherBench": ("researcherbench",),
    "ResearchRubrics": ("researchrubrics", "researchrubrics_ternary"),
    "HealthBench": ("healthbench",),
    "DRACO": ("draco", "draco_pass_rate"),
    "ScholarQABench": ("scholarqabench",),
    "rubric": ("rubric_package",),
}
_NEED_A_BASELINE = ("lrb_win_rate", "race")


def preset_notes(tasks: Sequence[Task], rubrics: Collection[str]) -> list[str]:
    """A note for each benchmark among `tasks` that has no preset among `rubrics`."""
    notes = []
    for benchmark in dict.fromkeys(task.attributes.get(BENCHMARK, "") for task in tasks):
        if (presets := PRESETS.get(benchmark)) and not any(preset in rubrics for preset in presets):
            owner = "the rubric package" if benchmark == "rubric" else benchmark
            baseline = ", with the reference reports as --baseline" if presets[0] in _NEED_A_BASELINE else ""
            notes.append(
                f"The queries are in the format of {owner}. For its formula, add {presets[0]} to --rubrics{baseline}."
            )
    return notes
