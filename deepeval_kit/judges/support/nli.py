"""A natural language inference model, loaded when it is first needed."""

import importlib
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from deepeval_kit.core.digest import digest
from deepeval_kit.core.errors import InputError, Problem

DEFAULT_MODEL = "cross-encoder/nli-deberta-v3-small"
_PLACE = "--judge nli"
_LONGEST_INPUT = 512
_SAMPLE_BYTES = 1 << 16


class Inference(NamedTuple):
    """The chances that a premise entails a claim, and that it contradicts it."""

    entailment: float
    contradiction: float


class Scorer(Protocol):
    @property
    def fingerprint(self) -> str: ...

    def load(self) -> None:
        """Get ready, or raise `InputError`. Cheap after the first call."""

    def infer(self, premise: str, claim: str) -> Inference: ...


class NliModel:
    """A sequence classifier from the Hugging Face hub or a folder. No code that comes with it is run."""

    def __init__(self, name: str) -> None:
        folder = Path(name).expanduser()
        self._name = str(folder) if folder.is_dir() else name
        self.fingerprint = _folder_digest(folder) if folder.is_dir() else name
        self._lock = threading.Lock()
        self._model: Any = None

    def load(self) -> None:
        with self._lock:
            if self._model is None:
                self._load()

    def infer(self, premise: str, claim: str) -> Inference:
        # One pair at a time: batches save little on a CPU, and padding would let one claim sway another's score.
        self.load()
        with self._lock, self._torch.inference_mode():
            encoded = self._tokenizer(premise, claim, truncation=True, max_length=self._longest, return_tensors="pt")
            chances = self._model(**encoded).logits[0].float().softmax(-1).tolist()
        return Inference(chances[self._entails], 0.0 if self._contradicts is None else chances[self._contradicts])

    def _load(self) -> None:
        try:
            self._torch, transformers = map(importlib.import_module, ("torch", "transformers"))
        except ImportError as error:
            remedy = 'Install the extra: pip install ".[nli]" in a clone. Or use --judge offline.'
            raise InputError(Problem(_PLACE, f"the NLI libraries cannot be imported ({error})", remedy)) from error
        transformers.logging.disable_progress_bar()
        try:
            model = transformers.AutoModelForSequenceClassification.from_pretrained(self._name, trust_remote_code=False)
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(self._name, trust_remote_code=False)
        except Exception as error:  # The hub, the network and each file format have error types of their own.
            cause = str(error).strip().partition("\n")[0] or type(error).__name__
            remedy = "Check the name and the network, or name a folder that holds the model."
            raise InputError(Problem(_PLACE, f"the model {self._name} cannot be loaded: {cause}", remedy)) from error
        self._entails, self._contradicts = label_positions(model.config.id2label, self._name)
        self._longest = min(_LONGEST_INPUT, self._tokenizer.model_max_length)
        # bfloat16 is far faster where the processor has it, and far slower where it is emulated.
        has_bfloat16 = getattr(self._torch.cpu, "_is_avx512_bf16_supported", bool)()
        self._model = model.to(self._torch.bfloat16 if has_bfloat16 else self._torch.float32).eval()


def label_positions(labels: Mapping[int, str], name: str) -> tuple[int, int | None]:
    """Which outputs mean entailment and contradiction. A two-way model has no contradiction."""

    def position(*prefixes: str) -> int | None:
        return next((int(place) for place, label in labels.items() if label.lower().startswith(prefixes)), None)

    entails = position("entail", "support")
    if entails is None:
        message = f"the model {name} has no entailment label, only {', '.join(labels.values())}"
        raise InputError(Problem(_PLACE, message, "Use an NLI model whose config.json names its labels in id2label."))
    return entails, position("contradict", "refute")


def _folder_digest(folder: Path) -> str:
    """Samples each file, as hashing the whole of the weights would delay every command."""
    parts = []
    for path in sorted(filter(Path.is_file, folder.iterdir())):
        try:
            size = path.stat().st_size
            with path.open("rb") as file:
                for offset in range(0, size, max(_SAMPLE_BYTES, size // 8)):
                    file.seek(offset)
                    parts.append(digest(path.name, size, file.read(_SAMPLE_BYTES).hex()))
        except OSError as error:
            problem = Problem(str(path), f"cannot be read: {error.strerror}", "Check its permissions.")
            raise InputError(problem) from error
    return digest(parts)
