// Adding a finding that the list missed.

const quoteFields = () => [...byId("finding-quotes").children];
const draftFields = () => [...quoteFields(), byId("finding-reason")];
const hasDraft = () => !byId("finding-form").hidden && draftFields().some((field) => field.value.trim());
const draftKey = () => storageKey(`draft ${state.place.unit.id}`);
const spanInReport = (quote) => spanOfQuote(quote, reader.panes[0].text);
const drafts = new Map();

function showFindings(unit) {
  byId("findings").hidden = unit.kind !== "findings";
  if (unit.kind !== "findings") return;
  const added = state.work.added.filter((finding) => finding.unit === unit.id);
  fill(byId("added"), added.map(findingEntry));
  const { prose } = reader.panes[0];
  unpaint(prose, "added");
  for (const span of added.flatMap((finding) => finding.quotes.map(spanInReport))) {
    if (span) paint(prose, [span], "added");
  }
}

function findingEntry(finding) {
  const onclick = () => {
    change("removing a finding", { ...state.work, added: state.work.added.filter((other) => other !== finding) });
    showWork();
    say("Finding removed.");
  };
  const quotes = finding.quotes.map((quote) => element("q", {}, quote));
  const remove = element("button", { onclick }, "Remove");
  return element("li", {}, remove, element("strong", {}, "Added: "), finding.reason, quotes);
}

/** Sets the form up for the current unit, with whatever the rater had begun to write in it. */
function restoreDraft() {
  const count = Math.max(state.place.unit.quotesEach, 1);
  const names = Array.from({ length: count }, (_, index) => (count > 1 ? `Quote ${index + 1}` : "Quote"));
  const fields = names.map((name) => element("textarea", { rows: 2, placeholder: name, ariaLabel: name }));
  fill(byId("finding-quotes"), fields);
  const draft = drafts.get(draftKey()) ?? JSON.parse(recall(draftKey()) ?? "[]");
  draftFields().forEach((field, index) => (field.value = draft[index] ?? ""));
  showForm(draft.some(Boolean));
}

function saveDraft() {
  const draft = draftFields().map((field) => field.value);
  drafts.set(draftKey(), draft);
  remember(draftKey(), JSON.stringify(draft));
}

function showForm(isShown) {
  byId("finding-form").hidden = !isShown;
  byId("add-finding").hidden = isShown;
}

/** Takes the selected passage or, for those without a mouse, the sentence around the current search match. */
function takePassage() {
  const selection = getSelection();
  const { prose, text } = reader.panes[0];
  const selected = prose.contains(selection.anchorNode) ? selection.toString().trim() : "";
  const match = search.matches[search.current];
  if (selected) selection.removeAllRanges();
  if (selected || !match) return selected;
  const sentences = new Intl.Segmenter(prose.lang, { granularity: "sentence" }).segment(text);
  const last = sentences.containing(match.span[1] - 1);
  clearSearch();
  return text.slice(sentences.containing(match.span[0]).index, last.index + last.segment.length).trim();
}

function addFinding() {
  if (state.place.unit.kind !== "findings") return;
  const nextEmpty = () => quoteFields().find((field) => !field.value.trim());
  const passage = nextEmpty() ? takePassage() : "";
  showForm(true);
  if (passage) nextEmpty().value = passage;
  saveDraft();
  const needsAnother = passage && nextEmpty();
  say(needsAnother ? "Select the next passage, and press a again." : "");
  byId("finding-form").scrollIntoView({ block: "nearest" });
  if (needsAnother) focusText();
  else (nextEmpty() ?? byId("finding-reason")).focus();
}

function discardFinding() {
  for (const field of draftFields()) field.value = "";
  saveDraft();
  showForm(false);
  say("");
  focusText();
}

function submitFinding() {
  const faulty = quoteFields().find((field) => !spanInReport(field.value));
  if (faulty) {
    if (faulty.value.trim()) warn(`${faulty.placeholder} is not in the report. Copy its words exactly.`);
    faulty.focus();
    return;
  }
  // The import checks quotes word for word, so a selection that cuts a word, or a slip in typing, is put right here.
  const quotes = quoteFields().map((field) => reader.panes[0].text.slice(...spanInReport(field.value)));
  const finding = { unit: state.place.unit.id, quotes, reason: byId("finding-reason").value.trim() };
  change("adding a finding", { ...state.work, added: [...state.work.added, finding] });
  discardFinding();
  showWork();
  say("Finding added.");
}

byId("finding-form").addEventListener("input", saveDraft);
byId("finding-form").addEventListener("submit", (event) => {
  event.preventDefault();
  submitFinding();
});
