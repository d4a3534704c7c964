// The texts of the current unit, and the quotes or passages highlighted in them.

const reader = { unit: null, panes: [], active: null, stops: [], stop: 0 };
const scrollPositions = new Map();

function showReadings(unit) {
  for (const pane of reader.panes) scrollPositions.set(pane.reading, pane.scroller.scrollTop);
  reader.unit = unit;
  reader.panes = unit.readings.map(makePane);
  byId("main").className = unit.kind;
  fill(byId("panes"), reader.panes.map((pane) => pane.frame));
  fill(byId("tabs"), reader.panes.map((pane) => pane.tab), element("kbd", { title: "Next source" }, "s"));
  byId("tabs").hidden = unit.kind === "pair" || reader.panes.length < 2;
  activate(reader.panes[0]);
  for (const pane of reader.panes) pane.scroller.scrollTop = scrollPositions.get(pane.reading) ?? 0;
}

function makePane(reading, index) {
  const prose = element("article", { className: "prose" });
  showText(prose, reading.text);
  const scroller = element("div", { className: "scroller", tabIndex: 0 }, prose);
  const isTitled = ["pair", "claim"].includes(reader.unit.kind);
  const frame = element("section", { className: "pane" }, isTitled && element("h2", {}, reading.title), scroller);
  const shortTitle = `${index + 1}. ${reading.title.replace(/^https?:\/\/(www\.)?/, "")}`;
  const tab = element("button", { title: reading.title, onclick: () => turnTo(pane) }, shortTitle);
  const pane = { reading, prose, scroller, frame, tab, text: prose.textContent };
  scroller.addEventListener("focus", () => activate(pane));
  return pane;
}

/** The active pane is the one that the keys scroll. Only a pair shows the other too. */
function activate(active) {
  reader.active = active;
  for (const pane of reader.panes) {
    pane.frame.hidden = pane !== active && reader.unit.kind !== "pair";
    pane.frame.classList.toggle("active", pane === active);
    pane.tab.ariaPressed = pane === active;
  }
}

function focusText() {
  if (reader.active) reader.active.scroller.focus({ preventScroll: true });
  else document.activeElement.blur();
}

function turnTo(pane) {
  activate(pane);
  const stop = reader.stops.findIndex((stop) => stop.pane === pane);
  if (stop >= 0 && reader.unit.kind !== "pair") goToStop(stop);
  focusText();
}

function nextText() {
  if (reader.panes.length) turnTo(reader.panes[(reader.panes.indexOf(reader.active) + 1) % reader.panes.length]);
}

/** Highlights the question's quotes and the sources' passages. Each is a stop that the rater can step through. */
function showStops(ask) {
  reader.stops = reader.panes.flatMap((pane, index) => {
    unpaint(pane.prose, "quote");
    const quotes = index ? [] : ask.quotes.filter((quote) => quote.spans.length);
    const passages = pane.reading.passages.map((spans) => ({ spans }));
    const stopAt = (quote) => ({ pane, quote, marks: paint(pane.prose, quote.spans, "quote").flat() });
    return [...quotes, ...passages].map(stopAt);
  });
  byId("next-quote").hidden = !reader.stops.length;
  goToStop(0);
}

function goToStop(index) {
  if (!reader.stops.length) return;
  reader.stop = index % reader.stops.length;
  const { pane, quote, marks } = reader.stops[reader.stop];
  activate(pane);
  goToMarks(byId("panes"), marks, "quote");
  const noun = reader.unit.kind === "claim" ? "Passage" : "Quote";
  byId("quote-count").textContent = `${noun} ${reader.stop + 1} of ${reader.stops.length}`;
  state.place.ask.quotes.forEach((other, at) => (byId("quotes").children[at].ariaCurrent = other === quote));
}
