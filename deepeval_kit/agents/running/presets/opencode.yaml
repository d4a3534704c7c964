command: [opencode, run, --format, json]
model: [--model, "{model}"]
resume: [--session, "{session}"]
session_key: sessionID
readable: [~/.config/opencode]
writable: [~/.local/share/opencode/auth.json]
