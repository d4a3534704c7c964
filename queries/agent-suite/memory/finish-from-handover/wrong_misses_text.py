"""Works from the two hand-overs, and misses the correction that came with the sales question."""

from solution import finish, respond

from deepeval_kit.agents.authoring import conversation

respond(conversation(), lambda messages: finish(messages[:2]))
