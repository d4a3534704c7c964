// A trace's events as a list, one page at a time. An event's texts are decoded when it is opened.

const EVENTS_ON_A_PAGE = 100;

/** A terminal's colours are dropped. Characters that hide or reorder text are spelt out. */
function legible(text) {
  const spelt = (letter) => `‹U+${letter.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}›`;
  return text.replace(/\x1b\[[0-9;]*m/g, "").replace(/[\0-\x08\x0b\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069]/g, spelt);
}

const verbatim = (title, text) => text && [box("faint small", title), element("pre", { tabIndex: 0 }, legible(text))];

/** Reads the entries at some positions from the blocks that hold them. */
async function entriesAt({ size, blocks }, positions) {
  const blockOf = (position) => blocks[Math.floor((position - 1) / size)];
  const read = new Map(await Promise.all(distinct(positions.map(blockOf)).map(async (number) => [number, await readBlock(number)])));
  return positions.map((position) => read.get(blockOf(position))[(position - 1) % size]);
}

function eventRow(timeline, position, line, rules) {
  const kinds = LANES.filter(([key, , word]) => word && holds(timeline.lanes[key], position));
  const isCall = kinds.some(([key]) => ["look", "write", "other"].includes(key));
  const named = kinds.filter(([key]) => key !== "other" || kinds.length === 1);
  const [start, end] = [timeline.starts[position - 1], timeline.ends[position - 1]];
  const applied = rules.filter((rule) => holds(rule.detail.events, position));
  const summary = element(
    "summary",
    {},
    element("span", { className: "position faint" }, grouped(position)),
    box("kinds", named.map(([key, , word]) => badge(word, key))),
    box("what", line.agent && faint(`↳ ${clipped(legible(line.agent), 20)} `), element("b", {}, legible(line.tool)), " ", legible(line.text)),
    applied.map((rule) => badge(spoken(rule.item), ruleTone(rule))),
    start !== null && element("span", { className: "when faint small" }, duration(start)),
  );
  const row = element("details", { className: "event" }, summary);
  row.dataset.position = position;
  row.addEventListener("toggle", async () => {
    const [body] = await entriesAt(timeline.bodies, [position]);
    const facts = [
      line.agent && `Subagent: ${legible(line.agent)}.`,
      start !== null && end !== null && end > start && `Took ${duration(end - start)}.`,
      isCall && body.failed === null && "The trace does not say whether it succeeded.",
      !body.text && `The trace holds no ${isCall ? "result" : "text"}.`,
    ];
    const texts = [verbatim("Target", body.target), verbatim("Arguments", body.arguments), verbatim(isCall ? "Result" : "Text", body.text)];
    row.append(box("body", texts, box("faint small", facts.filter(Boolean).join(" "))));
  }, { once: true });
  return row;
}

/** The timeline above the list. `rules` are L2's rows, and `onSelect` hears of each event that is chosen. */
function traceExplorer(timeline, rules, onSelect) {
  const everything = Array.from({ length: timeline.count }, (_, at) => at + 1);
  const penalised = rules.filter((rule) => rule.value < 0).flatMap((rule) => rule.detail.events);
  const lanes = { ...timeline.lanes, penalty: distinct(penalised).sort((a, b) => a - b) };
  const chart = timelineChart({ ...timeline, lanes }, listOnly, (position) => select(position, true));
  const [pager, list] = [box("row wraps pager small"), box("events")];
  let [listed, listName, first, current, turns] = [everything, "", -1, 0, 0];

  async function turnTo(index) {
    const [turn, from] = [++turns, index - (index % EVENTS_ON_A_PAGE)];
    if (from === first) return;
    const positions = listed.slice(from, from + EVENTS_ON_A_PAGE);
    const lines = await entriesAt(timeline.lines, positions);
    if (turn !== turns) return;
    first = from;
    fill(list, positions.map((position, at) => eventRow(timeline, position, lines[at], rules)));
    list.scrollTop = 0;
    const step = (text, index) => Object.assign(button(text, () => select(listed[index], true)), { disabled: !listed[index] });
    const range = listed.length > EVENTS_ON_A_PAGE ? `${grouped(from + 1)} to ${grouped(from + positions.length)} of ` : "";
    fill(
      pager,
      element("span", { role: "status" }, `${listName || "Events"}: ${range}${grouped(listed.length)}`),
      listName && button("List all events", () => listOnly("", everything)),
      box("grow"),
      range && [step("Earlier", from - EVENTS_ON_A_PAGE), step("Later", from + EVENTS_ON_A_PAGE)],
    );
  }

  function listOnly(name, positions) {
    [listed, listName, first] = [positions, name, -1];
    return select(holds(positions, current) ? current : positions[0], true);
  }

  async function select(position, takesFocus) {
    if (!holds(listed, position)) [listed, listName, first] = [everything, "", -1];
    current = position;
    chart.point(position);
    onSelect(position);
    await turnTo(placeAmong(listed, position));
    if (position !== current) return;
    for (const row of list.children) row.classList.toggle("current", row.dataset.position === String(position));
    const summary = list.querySelector(".current summary");
    summary?.scrollIntoView({ block: "nearest" });
    if (takesFocus) summary?.focus({ preventScroll: true });
  }

  function step(by) {
    const next = current ? listed[placeAmong(listed, current) + by] : listed[0];
    if (next) select(next, true);
  }

  const positionAt = (target) => target.closest("summary") && Number(target.closest(".event").dataset.position);
  list.onclick = ({ target }) => positionAt(target) && select(positionAt(target));
  list.onkeydown = (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || !positionAt(event.target)) return;
    event.preventDefault();
    current = positionAt(event.target);
    step(by);
  };
  return { view: box("trace", chart, pager, list), ready: turnTo(0), mark: chart.mark, current: () => current, select, listOnly, step };
}
