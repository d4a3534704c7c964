// The judge's prompt and raw reply, exactly as they were sent and received.

const PROMPT_PARTS = ["System prompt", "Document", "Question"];

function callsButton(calls, text = "Prompt and reply") {
  return calls.length > 0 && button(text, () => showCalls(calls), "quiet");
}

async function showCalls(calls) {
  const close = element("form", { method: "dialog", className: "row" });
  fill(close, element("h2", { className: "grow" }, "The judge's prompt and raw reply"), element("button", {}, "Close"));
  fill(byId("calls"), close, await Promise.all(calls.map(callRecord)));
  byId("calls").showModal();
}

async function callRecord(call) {
  const folded = (title, text, open) =>
    element("details", { open }, element("summary", {}, title), element("pre", {}, text));
  const parts = await Promise.all(call.prompt.map((pieces) => Promise.all(pieces.map(readBlock))));
  return box(
    "call",
    remark(`${call.judge} · ${call.time}`),
    call.problem && element("p", { className: "banner" }, call.problem),
    parts.map((pieces, at) => folded(PROMPT_PARTS[at], pieces.join(""), false)),
    folded("Raw reply", call.reply, true),
  );
}
