// An agent's run: its trace or its messages, beside the reasons for its scores.

async function runPane(run, prefix) {
  const evidence = await readBlock(run.block);
  const { rows, timeline } = evidence;
  const rules = rows.filter((row) => row.metric === "l2" && row.item);
  const trace = timeline?.count ? traceExplorer(timeline, rules, noteEvent) : null;
  await trace?.ready;
  const noTrace = box("empty", timeline ? "The trace has no events." : "This run left no trace.");
  const parts = { trace: trace?.view ?? noTrace, messages: conversation(evidence) };
  const tabs = [["trace", "Trace"], ["messages", "Messages and replies"]].map(([part, text]) => {
    const choose = () => {
      showPart(part);
      note({ part });
      if (markedEvents.length) leaveRule();
    };
    return Object.assign(button(text, choose, "chip"), { name: part });
  });
  let markedEvents = [];

  function showPart(key) {
    for (const tab of tabs) [tab.ariaCurrent, parts[tab.name].hidden] = [String(tab.name === key), tab.name !== key];
  }

  function markEvents(events) {
    markedEvents = events;
    trace?.mark(events);
  }

  function noteEvent(position) {
    showPart("trace");
    note({ event: prefix + position, part: "" });
    if (!holds(markedEvents, position)) leaveRule();
  }

  /** The address must not name both what is shown and a rule that leads elsewhere. */
  function leaveRule() {
    markEvents([]);
    document.querySelector(".card.current")?.classList.remove("current");
    note({ item: "" });
  }

  function card(row, contents) {
    const events = (trace && row.detail.events) || [];
    const visit = () => {
      markEvents(events);
      if (events.length) trace.select(holds(events, trace.current()) ? trace.current() : events[0]);
    };
    const made = element("div", { className: "card", tabIndex: -1, visits: [visit] }, contents);
    made.dataset.item = `${prefix}${row.metric}/${row.item}`;
    made.onclick = (event) => event.target.closest("a, button") || selectCard(made);
    const choosing = (action) => () => {
      selectCard(made, false);
      markEvents(events);
      action();
    };
    const quoted = events.length ? row.detail.calls : [];
    made.append(...quoted.map((text, at) => button(legible(text), choosing(() => trace.select(events[at], true)), "quotation")));
    const which = row.detail.event_count > events.length ? `the first ${grouped(events.length)} of its ${grouped(row.detail.event_count)}` : `its ${grouped(events.length)}`;
    if (events.length > 1) made.append(button(`List ${which} events`, choosing(() => trace.listOnly(spoken(row.item), events)), "quiet"));
    return made;
  }

  const aside = element("aside", { ariaLabel: "Evidence" }, runSummary(evidence), layerCards(rows, card));
  const chips = LAYERS.map((layer) => rows.find((row) => row.metric === layer && !row.item)).map((row) => {
    const toLayer = () => aside.querySelector(`[data-layer=${row.metric}]`).scrollIntoView({ block: "start" });
    return button([`${spoken(row.metric)} `, element(row.status === "ok" ? "b" : "i", {}, totalText(row))], toLayer, "chip");
  });
  showPart(own(parts, state.part) ? state.part : trace ? "trace" : "messages");
  const pane = box(
    "pane run",
    box("row wraps top", element("h2", {}, reportName(run)), chips, run.crashed && badge("crashed", "bad"), exclusionNote(run)),
    box("record", box("row wraps tabs", tabs), parts.trace, parts.messages),
    aside,
  );
  pane.stepEvent = trace?.step;
  pane.shown = () => {
    const position = state.event?.startsWith(prefix) && Number(state.event.slice(prefix.length));
    if (state.part || !Number.isInteger(position) || position < 1 || position > (timeline?.count ?? 0)) return;
    const { item } = state;
    trace.select(position);
    note({ item });
  };
  return pane;
}

function conversation({ messages, replies }) {
  const said = (className, title, text) =>
    box(`said ${className}`, box("faint small", title), text?.trim() ? legible(text) : faint(text === undefined ? "None was recorded." : "Empty."));
  const count = Math.max(messages.length, replies.length, 1);
  const turns = Array.from({ length: count }, (_, at) => [
    said("sent", count > 1 ? `Message ${at + 1} of ${count}` : "Message", messages[at]),
    said("reply", "Reply", replies[at]),
  ]);
  return element("div", { className: "conversation", tabIndex: 0 }, turns);
}
