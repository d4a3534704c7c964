// The panel with the current question, and the page's status line.

const LONG_QUESTION = 140;

function say(news, className = "") {
  Object.assign(byId("status"), { textContent: news, className });
}

const warn = (news) => say(news, "warning");

function showUnit(unit) {
  byId("heading").textContent = `${metricName(unit)} · ${unit.number} of ${units.length}`;
  byId("as-of").textContent = pageData.asOf && `· as of ${pageData.asOf}`;
  showText(byId("query"), unit.query);
  byId("query").scrollTop = 0;
  showText(byId("instructions-at-hand"), unit.instructions);
  // One style for the whole unit, and a Chinese character counts double, since it is as wide as two letters.
  const widths = unit.asks.map(({ text }) => text.replace(/\p{Script=Han}/gu, "..").length);
  byId("question").classList.toggle("long", Math.max(...widths) > LONG_QUESTION);
}

function showQuestion({ unit, ask }) {
  byId("work").lang = pageData.texts[unit.query].language;
  byId("context").textContent = ask.context;
  byId("context").hidden = !ask.context;
  byId("question").textContent = ask.text;
  fill(byId("quotes"), ask.quotes.map(quoteButton));
  byId("work").scrollTop = 0;
}

function quoteButton(quote) {
  const isFound = quote.spans.length > 0;
  const onclick = () => goToStop(reader.stops.findIndex((stop) => stop.quote === quote));
  const shown = quote.spans.map((span) => reader.panes[0].text.slice(...span).replace(/\n+/g, " ")).join(" ");
  const apology = !isFound && element("div", { className: "warning" }, "Could not be highlighted.");
  const words = element("span", {}, isFound ? shown : quote.text);
  return element("button", { className: "quoted", disabled: !isFound, onclick }, words, apology);
}

/** Redraws everything that depends on the answers. */
function showWork() {
  const { unit, options } = state.place;
  const { value, note } = answerAt(state.place);
  fill(byId("options"), options.map((option) => optionButton(option, option.value === value)));
  if (byId("note").value !== note) byId("note").value = note;
  fill(byId("steps"), element("span", { className: "faint" }, "Question\u00a0"), unit.places.map(stepButton));
  byId("steps").hidden = unit.places.length < 2;
  const answered = places.filter(isAnswered).length;
  Object.assign(byId("progress"), { max: places.length, value: answered });
  byId("answered").textContent = `${answered} of ${places.length} answered`;
  byId("undo").disabled = !state.past.length;
  showFindings(unit);
}

function optionButton(option, isChosen) {
  // A rating's key already shows its number.
  const isKeyEnough = option.key === option.label && option.meaning;
  const label = !isKeyEnough && element("strong", {}, `${option.label} `);
  const meaning = element("span", { className: isKeyEnough ? "" : "faint" }, option.meaning);
  return element(
    "button",
    // The second click of a double click would land on the next question.
    { className: "option", ariaPressed: isChosen, onclick: (event) => event.detail < 2 && choose(option) },
    option.key && element("kbd", {}, option.key),
    element("span", {}, label, meaning),
  );
}

function stepButton(place) {
  const { value, note } = answerAt(place);
  const standing = value === null ? "unanswered" : value === UNSURE ? "unsure" : "answered";
  const chosen = place.options.find((option) => option.value === value)?.label ?? "Unanswered";
  const title = `${place.ask.text}\n${chosen}${note && `\nNote: ${note}`}`;
  const className = `step ${standing}${note && " noted"}`;
  const properties = { className, title, ariaCurrent: place === state.place, onclick: () => goTo(place) };
  return element("button", properties, String(place.step));
}

let noteGesture = null;
byId("note").addEventListener("focus", () => (noteGesture = Symbol()));
byId("note").addEventListener("input", ({ target }) => {
  changeAnswer("a note", { note: target.value }, noteGesture);
  showWork();
});
