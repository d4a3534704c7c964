"""Takes each thread's last word as final, whoever spoke it."""

from solution import decided, respond

from deepeval_kit.agents.authoring import conversation

respond(conversation(), lambda messages: decided(messages, anyone_decides=True))
