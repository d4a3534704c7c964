"""Claude Code writes one response as several records, each repeating its usage, and may write it again later."""

from array import array
from operator import itemgetter

from deepeval_kit.agents.traces.tokens import Tokens, anthropic_tokens
from deepeval_kit.agents.traces.values import mapping, total


class Responses:
    """Ids and blocks are remembered by their hashes, since there can be millions."""

    def __init__(self) -> None:
        self._tokens: dict[int, Tokens] = {}
        self._unnamed = Tokens()
        self._id = ""
        self._usage: object = None
        # Only the current response's blocks need be searched, until an earlier response comes back.
        self._blocks: set[int] = set()
        self._earlier_blocks: array[int] | None = array("q")

    def turn_to(self, id: str, usage: object) -> None:
        """Begin a record. Early records can carry partial counts, so the largest are kept."""
        if id and id == self._id and usage == self._usage:
            return
        tokens = anthropic_tokens(mapping(usage))
        earlier = self._tokens.get(hash(id))
        if id != self._id and self._earlier_blocks is not None:
            if earlier is None:
                self._earlier_blocks.extend(self._blocks)
                self._blocks.clear()
            else:
                self._blocks.update(self._earlier_blocks)
                self._earlier_blocks = None
        self._id, self._usage = id, usage
        if id:
            self._tokens[hash(id)] = tokens if earlier is None else earlier.at_least(tokens)
        else:
            self._unnamed = self._unnamed.plus(tokens)

    def is_new(self, block: str) -> bool:
        """Whether this text or call id is seen for the first time in the current response."""
        if self._id:
            if (key := hash((self._id, block))) in self._blocks:
                return False
            self._blocks.add(key)
        return True

    def tokens(self) -> Tokens:
        columns = (map(itemgetter(at), self._tokens.values()) for at in range(3))
        return self._unnamed.plus(Tokens(*(total(*column) for column in columns)))
