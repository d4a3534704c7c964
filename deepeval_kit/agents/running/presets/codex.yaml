# Codex's own sandbox keeps commands from .git and from loopback, and tasks need both.
command: [codex, exec, --json, --skip-git-repo-check, --dangerously-bypass-approvals-and-sandbox]
model: [--model, "{model}"]
resume: [resume, "{session}"]
closing: ["-"]
session_key: thread_id
readable: [~/.codex/config.toml]
writable: [~/.codex/auth.json]
