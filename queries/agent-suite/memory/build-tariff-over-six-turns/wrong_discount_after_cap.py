"""Has every figure right, but keeps the order of cap and discount that the final vote reversed."""

from solution import respond

from deepeval_kit.agents.authoring import conversation

respond(conversation(), discount_comes_first=False)
