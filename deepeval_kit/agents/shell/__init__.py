"""Shell commands, read without being run."""

from deepeval_kit.agents.shell.lexer import Command
from deepeval_kit.agents.shell.wrappers import commands_of, program_of, simple_commands

__all__ = ["Command", "commands_of", "program_of", "simple_commands"]
