"""The names under which files hold each field, best first, and a record's values by those names."""

from collections.abc import Iterable, Sequence

from deepeval_kit.core.errors import Problem
from deepeval_kit.core.files.names import meant, plain_name
from deepeval_kit.core.files.node import Node, quoted, repeated_key

# Beside a `query_id`, a bare `id` is the row's own.
QUERY_ID = ("query_id", "qid", "question_id", "task_id", "prompt_id", "sample_id", "case_id", "id")
QUERY = (
    "query", "question", "prompt", "query_text", "question_text", "initial_prompt", "task", "problem", "input",
    "instruction",
)  # fmt: skip
CHECKLIST = ("checklist", "check_list", "checklists", "checklist_items", "rubric", "rubrics", "criteria", "items")
ITEM_ID = ("item_id", "checklist_id", "checklist_item_id", "criterion_id", "id")
ITEM = ("text", "item", "item_text", "checklist_item", "checklist_text", "criterion", "requirement", "point", "check")
WEIGHT = ("weight", "item_weight", "checklist_weight", "points")
# What an item may say about itself, by the field of `Item` that keeps it.
ITEM_NOTES = {
    "category": ("category", "item_category", "axis", "dimension"),
    "kind": ("kind",),
    "quote": ("quote",),
    "source": ("source",),
}
REPORT = (
    "article", "report", "response", "report_text", "final_report", "answer_text", "answer", "output", "completion",
    "content", "markdown", "text",
)  # fmt: skip
SYSTEM = ("system", "system_name")
MODEL = ("agent", "model", "model_name")
SEED = ("seed",)


class Fields:
    """A record's values by plain name. What has not been taken stays in `rest`."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.rest: dict[str, Node] = {}
        self.problems: list[Problem] = []
        for key, value in node.fields().items():
            if plain_name(key) in self.rest:
                self.problems.append(repeated_key(node.source.file, key, value.line))
            self.rest[plain_name(key)] = value

    def find(self, names: Iterable[str]) -> Node | None:
        return next((self.rest[name] for name in names if name in self.rest), None)

    def take(self, names: Iterable[str]) -> Node | None:
        """Remove and return the first of `names` that has a value or, failing that, the first that is there."""
        present = [name for name in names if name in self.rest]
        if not present:
            return None
        return self.rest.pop(next((name for name in present if not self.rest[name].is_blank), present[0]))

    def take_misspelt(self, known: Sequence[str]) -> Node | None:
        """Take a misspelling of one of `known` and record the problem, so that reading can go on to find others."""
        for name, node in self.rest.items():
            if name not in known and (guess := meant(name, known)):
                self.problems.append(
                    key_problem(node, f"the key {key_of(node)} is unknown", f"Did you mean {guess!r}?")
                )
                return self.rest.pop(name)
        return None

    def refuse_misspelt(self, known: Sequence[str]) -> None:
        while self.take_misspelt(known):
            pass


def key_of(node: Node) -> str:
    """The key of a field as it was typed, in quotes."""
    return quoted(str(node.trail[-1]))


def key_problem(node: Node, message: str, remedy: str) -> Problem:
    """A fault in the name of a field. In a table it is the header's, not each row's."""
    return Problem(node.source.file, message, remedy, node.source.header_line or node.line)
