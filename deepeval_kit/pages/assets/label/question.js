// The panel with the current question, and the page's status line.

function say(news, className = "") {
  Object.assign(byId("status"), { textContent: news, className });
}

const warn = (news) => say(news, "warning");

function showUnit(unit) {
  byId("heading").textContent = `${metricName(unit)} · ${unit.number} of ${units.length}`;
  byId("as-of").textContent = pageData.asOf && `· as of ${pageData.asOf}`;
  showText(byId("query"), unit.query);
  byId("query").scrollTop = 0;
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
  return element(
    "button",
    { className: "quoted", disabled: !isFound, onclick },
    isFound ? element("span", {}, shown) : [quote.text, element("div", { className: "warning" }, "Could not be highlighted.")],
  );
}

/** Redraws everything that depends on the answers. */
function showWork() {
  const { unit, options } = state.place;
  const { value, note } = answerAt(state.place);
  fill(byId("options"), options.map((option) => optionButton(option, option.value === value)));
  if (byId("note").value !== note) byId("note").value = note;
  fill(byId("steps"), unit.places.map(stepButton));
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
