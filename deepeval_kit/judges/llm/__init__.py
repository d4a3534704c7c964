"""The LLM judge: prompts, replies, and calls through litellm."""
