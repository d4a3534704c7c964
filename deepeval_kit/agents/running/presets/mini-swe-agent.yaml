command: [mini, --yolo, --exit-immediately, --output, "{trace}", --task, "{prompt}"]
model: [--model, "{model}"]
replay: true
aliases: [mini]
environment:
  # Otherwise its first start asks questions.
  MSWEA_CONFIGURED: "true"
readable: [~/.config/mini-swe-agent/.env]
