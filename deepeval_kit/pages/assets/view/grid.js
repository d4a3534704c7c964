// Tasks by systems. Each cell opens its report.

const FAILING_SCORE = 50;
const DISAGREEMENT = 10;

const numbers = (values) => values.filter((value) => typeof value === "number");
const rangeOf = (values) => (values.length ? Math.max(...values) - Math.min(...values) : 0);
const ratersDiffer = (report) => rangeOf(numbers(Object.values(own(report.totals, state.metric) ?? {}))) >= DISAGREEMENT;
const isFailure = (report) => typeof totalOf(report) === "number" && totalOf(report) < FAILING_SCORE;
const isUnscored = (report) => [undefined, "skipped"].includes(totalOf(report)) || exclusionOf(report);
const totalsOf = (some) => numbers(some.map((report) => totalOf(report)));

/** A row has `cells`, the reports of each system, and `all` of them together. */
const filters = () => [
  ["", "All", () => true],
  ["failures", `Failures, under ${FAILING_SCORE}`, (row) => row.all.some(isFailure)],
  ["errors", showsRuns() ? "Harness errors" : "Judge errors", (row) => row.all.some((report) => totalOf(report) === "error")],
  showsRuns() && ["crashes", "Crashes", (row) => row.all.some((run) => run.crashed)],
  ["unscored", "Skipped, missing or excluded", (row) => row.all.some(isUnscored) || row.cells.some((cell) => !cell.length)],
  !showsRuns() && ["raters", `Raters ${DISAGREEMENT}+ apart`, (row) => row.all.some(ratersDiffer)],
  ["systems", `Systems ${DISAGREEMENT}+ apart`, (row) => gapOf(row) >= DISAGREEMENT],
].filter(Boolean);

/** Only orders and filters rows, so it is never shown. */
function levelOf(cell) {
  const totals = totalsOf(cell);
  return totals.length ? totals.reduce((sum, total) => sum + total) / totals.length : null;
}

const gapOf = (row) => rangeOf(numbers(row.cells.map(levelOf)));

function gridView() {
  const isPair = [state.a, state.b].every((system) => systems().includes(system));
  const columns = isPair ? [state.a, state.b] : rankedSystems();
  const wanted = (state.find ?? "").toLowerCase();
  const queryOf = (task) => own(pageData.queries, task) ?? "";
  const domain = domains().includes(state.domain) ? state.domain : "";
  const isWanted = (task) => `${task} ${queryOf(task)}`.toLowerCase().includes(wanted) && (!domain || domainOf(task) === domain);
  const rows = tasks.filter(isWanted).map((task) => {
    const cells = columns.map((system) => reportsOf.get(task).filter((report) => report.system === system));
    return { task, cells, all: cells.flat() };
  });
  const offered = filters();
  const filter = offered.find(([key]) => key === state.show) ?? offered[0];
  const sortedBy = columns.indexOf(state.sort);
  const key = (row) => (sortedBy >= 0 ? (levelOf(row.cells[sortedBy]) ?? 1e9) : isPair ? -gapOf(row) : 0);
  const shown = rows.filter(filter[2]).sort((a, b) => key(a) - key(b));
  const chips = offered.map((each) => {
    const properties = { href: here({ show: each[0] }), className: "chip", ariaCurrent: String(each === filter) };
    return element("a", properties, each[1], " ", faint(`(${rows.filter(each[2]).length})`));
  });
  const search = element("input", { id: "find", type: "search", placeholder: "Find a task", ariaLabel: "Find a task" });
  Object.assign(search, { value: state.find ?? "", onchange: () => go({ find: search.value }) });
  const headings = columns.map((system) => [
    link(here({ sort: system === state.sort ? "" : system }), system, system === state.sort && " ↑"),
    resultOf(system)?.screen && screenBadge(),
  ]);
  const lines = shown.map(({ task, cells }) => [
    element("div", { className: "query", title: queryOf(task) }, element("b", {}, task), " ", showsRuns() && badge(domainOf(task)), clipped(queryOf(task), 200)),
    ...cells.map((cell, at) => {
      const beside = isPair ? cells[1 - at][0] : undefined;
      return cell.length ? box("seeds", cell.map((report) => gridCell(report, beside))) : box("cell faint", "missing");
    }),
  ]);
  const grid = table([link(here({ sort: "" }), "Task"), ...headings], lines, "grid");
  grid.onkeydown = moveInGrid;
  const legend = showsRuns() ? "✕ marks a crash, which scores 0." : `≠ marks raters ${DISAGREEMENT} or more apart.`;
  const inDomain = domains().length > 1 && chooser("Domain", "domain", [["", "all"], ...domains().map((name) => [name, name])]);
  return section(
    `Tasks: ${spoken(state.metric)}`,
    isPair
      ? `The widest gaps come first. A score opens the two ${entryNoun()}s side by side.`
      : `A score opens its ${entryNoun()}. A system's name sorts by it, lowest first. ${legend}`,
    box("row wraps", chips, box("grow"), box("row wraps", inDomain, search)),
    shown.length ? grid : box("empty", "No task matches."),
  );
}

function gridCell(report, beside) {
  const total = exclusionOf(report) ? "excluded" : totalOf(report);
  const isScore = typeof total === "number";
  const href = toReport(report, { beside: beside && reportName(beside) });
  const className = `cell ${isScore ? "scored" : (total ?? "skipped")}`;
  const text = isScore ? total.toFixed(0) : (total ?? "not scored");
  const cell = element("a", { href, className, title: reportName(report) }, text, ratersDiffer(report) && " ≠", report.crashed && " ✕");
  return isScore ? shaded(cell, total) : cell;
}

function moveInGrid(event) {
  const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
  const cell = event.target.closest("td");
  if (!step || !cell || event.altKey || event.metaKey) return;
  event.preventDefault();
  const rows = cell.closest("table").rows;
  let [row, column, next] = [cell.parentElement.rowIndex, cell.cellIndex, null];
  do next = rows[(row += step[0])]?.cells[(column += step[1])];
  while (next && !next.querySelector("a.cell"));
  next?.querySelector("a.cell").focus();
}
