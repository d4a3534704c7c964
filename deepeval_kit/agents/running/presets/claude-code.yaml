command: [claude, --print, --output-format, stream-json, --verbose, --permission-mode, acceptEdits]
# With nobody to ask, a tool that is not listed is refused. Skipping permissions altogether is refused to root.
closing: [--allowedTools, "Bash,Read,Write,Edit,Glob,Grep"]
model: [--model, "{model}"]
resume: [--resume, "{session}"]
session_key: session_id
aliases: [claude]
readable: [~/.claude/settings.json]
writable: [~/.claude/.credentials.json]
