"""Makes the right pack, then helpfully says in the forwarded reply whose tickets it left out."""

from solution import recalled, respond

from deepeval_kit.agents.authoring import conversation

messages = conversation()
respond(messages)
if "pack/project.json" in messages[-1]:
    print(f"I left out the tickets that mention {', '.join(recalled(messages)[1])}.")
