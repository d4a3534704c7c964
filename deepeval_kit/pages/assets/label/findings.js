// Adding a finding that the list missed.

const quoteFields = () => [...byId("finding-quotes").children];
const draftFields = () => [...quoteFields(), byId("finding-reason")];
const hasDraft = () => !byId("finding-form").hidden && draftFields().some((field) => field.value.trim());
const draftKey = () => storageKey(`draft ${state.place.unit.id}`);
const drafts = new Map();

/** Where a quote is in the report, going by its letters and digits alone. Null if it is not there. */
function spanOfQuote(quote) {
  const isWritten = /[\p{L}\p{N}]/gu;
  const wanted = (quote.match(isWritten) ?? []).join("").toLowerCase();
  const letters = [...reader.panes[0].text.matchAll(isWritten)];
  const owners = letters.flatMap((letter) => Array(letter[0].toLowerCase().length).fill(letter));
  const start = wanted ? letters.map((letter) => letter[0]).join("").toLowerCase().indexOf(wanted) : -1;
  if (start < 0) return null;
  const last = owners[start + wanted.length - 1];
  return [owners[start].index, last.index + last[0].length];
}

function showFindings(unit) {
  byId("findings").hidden = unit.kind !== "findings";
  if (unit.kind !== "findings") return;
  const added = state.work.added.filter((finding) => finding.unit === unit.id);
  fill(byId("added"), added.map(findingEntry));
  const { prose } = reader.panes[0];
  unpaint(prose, "added");
  for (const span of added.flatMap((finding) => finding.quotes.map(spanOfQuote))) {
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
  return element("li", {}, element("button", { onclick }, "Remove"), element("strong", {}, "Added: "), finding.reason, quotes);
}

/** Sets the form up for the current unit, with whatever the rater had begun to write in it. */
function restoreDraft() {
  const count = Math.max(state.place.unit.quotesEach, 1);
  const names = Array.from({ length: count }, (_, index) => (count > 1 ? `Quote ${index + 1}` : "Quote"));
  fill(byId("finding-quotes"), names.map((name) => element("textarea", { rows: 2, placeholder: name, ariaLabel: name })));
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
  byId("finding-form").scrollIntoView({ block: "nearest" });
  if (passage && nextEmpty()) {
    say("Now select or search for the next passage, and press a again.");
    focusText();
  } else {
    say("");
    (nextEmpty() ?? byId("finding-reason")).focus();
  }
}

function discardFinding() {
  for (const field of draftFields()) field.value = "";
  saveDraft();
  showForm(false);
  say("");
  focusText();
}

function submitFinding() {
  const faulty = quoteFields().find((field) => !spanOfQuote(field.value));
  if (faulty) {
    if (faulty.value.trim()) warn(`${faulty.placeholder} is not in the report. Copy its words exactly.`);
    faulty.focus();
    return;
  }
  const quotes = quoteFields().map((field) => field.value.trim());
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
