"""What a run learns about a model, and how that shapes later requests."""

from collections.abc import Sequence

from deepeval_kit.core.call import Prompt
from deepeval_kit.core.question import Question
from deepeval_kit.judges.llm.client import Client, Reply
from deepeval_kit.judges.llm.tokens import ROOM_FOR_THINKING, SHORTEST_REPLY_LIMIT, room_for_reply, typical_tokens

_FAILURES_THAT_SHOW_A_WEAK_MODEL = 3


class Habits:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._seen_thinking = False
        self._failures_over_successes = 0

    def reply_limit(self, prompt: Prompt, questions: Sequence[Question], truncations: int = 0) -> int:
        """The `max_tokens` of a call: enough for its questions, and twice as much after each truncated reply."""
        settings, model = self._client.settings, self._client.model
        thinking = ROOM_FOR_THINKING if model.thinks or self._seen_thinking else 0
        room: int = (room_for_reply(questions) + thinking) * 2**truncations
        if settings.context_tokens:
            room = min(room, max(SHORTEST_REPLY_LIMIT, settings.context_tokens - typical_tokens(prompt.text) * 5 // 4))
        return settings.max_tokens or min(room, model.most_output_tokens or room)

    def wants_narrow_schema(self, failed_tries: int) -> bool:
        """A narrow schema keeps a weak model to the format, but gives up a paid provider's cache."""
        if self._client.model.entry is not None:
            return failed_tries >= 2
        return failed_tries >= 1 or self._failures_over_successes >= _FAILURES_THAT_SHOW_A_WEAK_MODEL

    def learn(self, reply: Reply, *, narrow: bool, well_formed: bool) -> None:
        self._seen_thinking = self._seen_thinking or reply.thought
        if not narrow:
            self._failures_over_successes += -1 if well_formed else 1
