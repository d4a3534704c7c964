// A report beside its evidence, or two reports side by side.

const reportName = ({ system, seed }) => (seed ? `${system}, seed ${seed}` : system);

async function reportView() {
  const siblings = reportsOf.get(state.task) ?? [];
  const report = siblings.find((each) => each.system === state.system && each.seed === Number(state.seed ?? 0));
  if (!report) return box("empty", `This file has no such ${entryNoun()}.`);
  const others = siblings.filter((each) => each !== report);
  const beside = others.find((each) => reportName(each) === state.beside);
  const pane = showsRuns() ? runPane : reportPane;
  const panes = await Promise.all([report, beside].filter(Boolean).map((each, at) => pane(each, at ? "b:" : "")));
  const options = [["", "nothing"], ...others.map((each) => [reportName(each), reportName(each)])];
  const step = (by, text) => {
    const next = neighbour(by);
    return next && element("a", { href: next, className: "chip" }, text);
  };
  const about = [report.domain, report.difficulty].filter(Boolean).map((text) => badge(text));
  const query = box("asked grow", element("b", {}, `Task ${report.task} `), about, own(pageData.queries, report.task));
  return [
    box("row task", query, others.length && chooser("Beside", "beside", options), step(-1, "Previous"), step(1, "Next")),
    box(beside ? "panes two" : "panes", panes),
  ];
}

/** The address of the same system's report on the next or previous task that has one. */
function neighbour(by) {
  const mine = (report) => report.system === state.system && report.seed === Number(state.seed ?? 0);
  const answered = tasks.filter((task) => reportsOf.get(task).some(mine));
  const task = answered[answered.indexOf(state.task) + by];
  return task && here({ task, item: "", event: "" });
}

async function reportPane(report, prefix) {
  const evidence = await readBlock(report.block);
  const prose = element("article", { className: "prose", tabIndex: 0 });
  showRendered(prose, evidence);
  if (!prose.textContent.trim()) fill(prose, box("empty", "The report is empty."));
  const rows = evidence.rows.filter((row) => row.metric === state.metric);
  const totals = rows.filter((row) => !row.item);
  // A panel has only votes, so the reasons shown are a member's.
  const chosen = totals.find((row) => row.rater === state.rater);
  const alike = state.rater === "panel" ? totals.find((row) => row !== chosen && row.status === chosen?.status) : null;
  const member = chosen?.detail.counted?.[0] ?? alike?.rater;
  const shown = totals.find((row) => row.rater === (state.by ?? member)) ?? chosen ?? totals[0];
  const byMetric = evidence.rows
    .filter((row) => !row.item && row.rater === state.rater)
    .map((row) => totalChip(row, spoken(row.metric), { metric: row.metric, item: "" }, row.metric === state.metric));
  const byRater = totals.map((row) => totalChip(row, row.rater, { by: row.rater }, row === shown));
  const cards = shown
    ? evidenceCards(shown, rows.filter((row) => row.item && row.rater === shown.rater), evidence.calls, prose, prefix)
    : box("empty", "This report was not scored on this metric.");
  return box(
    "pane",
    box("row wraps top", element("h2", {}, reportName(report)), byMetric, exclusionNote(report)),
    prose,
    element("aside", { ariaLabel: "Evidence" }, totals.length > 1 && box("row wraps", byRater), cards),
  );
}

function exclusionNote(report) {
  const exclusion = exclusionOf(report);
  return exclusion && box("warning", `Excluded from the comparison: ${exclusion.reason}. ${exclusion.evidence}`);
}

function totalChip(row, name, changes, isCurrent) {
  const properties = { href: here(changes), className: "chip", ariaCurrent: String(isCurrent) };
  const value = row.status === "ok" ? element("b", {}, row.value.toFixed(0)) : element("i", {}, row.status);
  return element("a", properties, `${name} `, value, row.status === "ok" && row.detail.screen && faint(" screen"));
}

function evidenceCards(total, items, calls, prose, prefix) {
  const card = (name, numbers, contents) => {
    const made = element("div", { className: "card", tabIndex: -1, visits: [] });
    made.dataset.item = prefix + name;
    const mark = (...highlight) => markEvidence(prose, made, ...highlight);
    fill(made, contents(mark), callsButton(numbers.map((number) => calls[number])));
    made.onclick = (event) => event.target.closest("a, button") || selectCard(made);
    return made;
  };
  const failed = total.status === "error" ? calls.filter((call) => call.problem && call.judge === total.rater) : [];
  return [
    card("total", total.calls, (mark) => [...totalCard(total, items, mark), callsButton(failed, "Replies that failed")]),
    ...(total.detail.findings ?? []).map((finding, at) =>
      card(`finding-${at + 1}`, [], (mark) => findingCard(finding, at + 1, mark)),
    ),
    ...items.map((row) => card(row.item, row.calls, (mark) => itemCard(row, mark))),
  ];
}

function markEvidence(prose, card, spans, kind, label, title = "") {
  const marks = paint(prose, spans, kind).flat();
  if (!marks.length) return null;
  if (label) marks[0].dataset.label = label;
  const visit = () => {
    selectCard(card, false);
    goToMarks(prose, marks, kind.split(" ")[0]);
  };
  card.visits.push(visit);
  for (const mark of marks) {
    mark.title = title;
    mark.onclick = (event) => {
      event.stopPropagation();
      // One half of a contradiction leads to the other.
      const isPaired = label && card.visits.length > 1 && mark.classList.contains("current");
      if (isPaired) card.visits[(card.visits.indexOf(visit) + 1) % card.visits.length]();
      else visit();
    };
  }
  return visit;
}

function selectCard(card, showQuote = true) {
  for (const each of document.querySelectorAll(".card.current, mark.current")) each.classList.remove("current");
  card.classList.add("current");
  card.scrollIntoView({ block: "nearest" });
  if (!card.contains(document.activeElement)) card.focus({ preventScroll: true });
  note({ item: card.dataset.item });
  if (showQuote) card.visits[0]?.();
}

function stepCard(by) {
  const cards = [...document.querySelectorAll(".card")];
  const next = cards[cards.findIndex((card) => card.classList.contains("current")) + by];
  if (next) selectCard(next);
}
