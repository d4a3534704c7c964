// The overview, the instructions and the keys.

const openDialog = () => document.querySelector("dialog[open]");
const closeDialogs = () => openDialog()?.close();

function showDialog(id) {
  closeDialogs();
  byId(id).showModal();
}

function openInstructions() {
  const { unit } = state.place;
  byId("briefing-title").textContent = `Instructions: ${metricName(unit)}`;
  showText(byId("instructions"), unit.instructions);
  showText(byId("whole-query"), unit.query);
  showDialog("briefing");
}

function openOverview() {
  const left = places.filter((place) => !isAnswered(place)).length;
  const unsure = places.filter((place) => answerAt(place).value === UNSURE).length;
  const standing = left ? `${counted(left, "question")} unanswered` : "Everything is answered";
  byId("overview-title").textContent = unsure ? `${standing}, ${unsure} unsure` : standing;
  byId("overview-advice").textContent = left ? "" : "Download your labels and send them to whoever gave you this page.";
  byId("to-unanswered").hidden = !left;
  fill(byId("overview-units"), units.map(overviewRow));
  showDialog("overview");
  if (left) byId("overview").querySelector('[aria-current="true"]').focus();
}

function overviewRow(unit) {
  const query = element("div");
  showText(query, unit.query);
  const name = element("div", {}, `${unit.number}. ${metricName(unit)}`);
  const about = element("div", { className: "faint", lang: query.lang }, query.textContent.slice(0, 120));
  const steps = element("div", { className: "row" }, unit.places.map(stepButton));
  return element("tr", {}, element("td", {}, name, about), element("td", {}, steps));
}

function openHelp() {
  const entry = ({ keys, help }) => {
    const caps = keys.map((key) => element("kbd", {}, KEY_CAPS[key] ?? key));
    return element("div", {}, element("dt", {}, caps), element("dd", {}, help));
  };
  fill(byId("keys"), [...OTHER_KEYS, ...Object.values(commands).filter(({ keys }) => keys.length)].map(entry));
  showDialog("help");
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => {
    if (!state.rater) askName();
    else if (!openDialog() && !isField(document.activeElement)) focusText();
  });
}
