// The leaderboard: one metric as a chart, and all of them as a table.

function boardView() {
  const ranked = rankedSystems();
  const rows = ranked.filter((system) => meanOf(system) !== null).map(boardRow);
  const name = metricName();
  const caption = `${name}: mean${showsRuns() ? " over tasks" : ""}, ${lowerIsBetter(state.metric) ? "lower" : "higher"} is better`;
  const nothing = box("empty", "No system has a score on this metric. The Tasks view leads to the reasons.");
  const showChart = () => document.querySelector("figure, .empty").scrollIntoView({ block: "nearest" });
  const byMetric = metrics().map((metric) => [
    [
      element("a", { href: here({ metric }), ariaCurrent: String(metric === state.metric), onclick: showChart }, spoken(metric)),
      lowerIsBetter(metric) && box("faint small", "lower is better"),
    ],
    ...ranked.map((system) => boardCell(system, metric)),
  ]);
  const gapsName = reports.length ? `Errors and skipped ${entryNoun()}s` : "Missing values";
  const hasScreens = ranked.some((system) => metrics().some((metric) => resultOf(system, metric)?.screen));
  return [
    integrityBanner(),
    showsRuns() && overallSection(),
    section(
      showsRuns() ? `Mean over tasks: ${name}` : `Leaderboard: ${name}`,
      showsRuns() ? OVER_TASKS : own(pageData.descriptions, state.metric),
      rows.length ? intervalChart(`leaderboard ${state.metric}`, rows, caption) : nothing,
    ),
    section(
      showsRuns() ? "All metrics, over tasks" : "All metrics",
      `Mean, 95% interval and number of tasks. ${gapsName} are left out of a mean, never counted as 0.`,
      table(["Metric", ...ranked], byMetric, "board"),
      hasScreens && remark(SCREEN_MEANING),
    ),
    cautions().length && section("Cautions", "", element("ul", { id: "cautions" }, cautions().map((text) => element("li", {}, withCode(text))))),
    comparison().methods && section("Methods", comparison().methods),
  ];
}

const withCode = (text) => text.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? element("code", {}, piece) : piece));

const isGap = (found) => found.check.startsWith("missing:");

/** Metrics that lack a value equally often share a line, so that they do not bury the rest. */
function cautions() {
  const { notes, exclusions, integrity = [] } = comparison();
  const gaps = integrity.filter(isGap);
  const lacking = (count) => gaps.filter((found) => found.count === count).map((found) => found.check.slice("missing:".length));
  return [
    ...notes,
    ...(exclusions?.lopsided ?? []),
    ...integrity.filter((found) => !isGap(found)).map((found) => `${found.description}: ${counted(found.count, "row")}.`),
    ...distinct(gaps.map((found) => found.count)).map((count) => `No value in ${counted(count, "row")}: ${lacking(count).join(", ")}.`),
  ];
}

/** Rows that contradict themselves matter more than any mean, and the cautions come last. */
function integrityBanner() {
  const faults = (comparison().integrity ?? []).filter((found) => !isGap(found) && found.check !== "absent_runs");
  // Where several checks fail, the one called "any" has the largest count.
  const failed = Math.max(0, ...faults.map((found) => found.count));
  const toCautions = button("See the cautions", () => byId("cautions").scrollIntoView(), "quiet");
  return failed && element("p", { className: "banner" }, `Integrity checks fail on ${counted(failed, "row")}. `, toCautions);
}

function boardRow(system) {
  const result = resultOf(system);
  const ranks = distinct([result.rank_low, result.rank_high]).filter(Boolean).join("–");
  const text = [figure(result.mean), `n = ${result.n}`, ranks && `rank ${ranks}`].filter(Boolean).join("  ·  ");
  return { ...result, label: system, value: result.mean, text, href: toView("grid", { sort: system }) };
}

function boardCell(system, metric) {
  const result = resultOf(system, metric);
  const totals = reports.filter((report) => report.system === system).map((report) => totalOf(report, metric));
  const count = (status) => totals.filter((total) => total === status).length;
  const toGrid = (values, text) => (reports.length ? link(toView("grid", { metric, ...values }), text) : text);
  const missing = tasks.filter((task) => !reportsOf.get(task).some((report) => report.system === system)).length;
  const errors = count("error") || result?.errors;
  const excluded = comparison().exclusions?.entries.filter((entry) => entry.system === system).length;
  const gaps = [
    errors && toGrid({ show: "errors" }, badge(counted(errors, "error"), "bad")),
    excluded && toGrid({ show: "unscored" }, badge(`${excluded} excluded`)),
    count("skipped") && toGrid({ show: "unscored" }, badge(`${count("skipped")} skipped`)),
    missing && toGrid({ show: "unscored" }, badge(`${missing} missing`)),
  ];
  if (meanOf(system, metric) === null) return [faint(numbers(totals).length ? "not compared " : "no score "), ...gaps];
  const mean = toGrid({ sort: system }, element("strong", {}, figure(result.mean)));
  const spread = box("faint small spread", [interval(result), `n = ${result.n}`].filter(Boolean).map((text) => element("span", {}, text)));
  const { corrected } = result;
  const anchored = typeof corrected?.mean === "number" && `human-anchored ${figure(corrected.mean)}`;
  const asides = [
    anchored && box("small", anchored, " ", faint(interval(corrected) || `from ${counted(corrected.labelled, "report")}`)),
    shareLine(system, metric, "checked", "of citations checked"),
    shareLine(system, metric, "answered", "of items answered"),
  ];
  return [mean, " ", result.screen && screenBadge(), spread, ...gaps, ...asides];
}

/** A score that rests on a part of its citations or items says so: the least and the most among the reports. */
function shareLine(system, metric, kind, meaning) {
  const mine = reports.filter((report) => report.system === system);
  const shares = numbers(mine.map((report) => own(own(report[kind], metric), state.rater)));
  if (!shares.some((share) => share < 1)) return null;
  const ends = [Math.min(...shares), Math.max(...shares)].map((share) => Math.round(100 * share));
  return box("faint small", `${distinct(ends).join("–")}% ${meaning}`);
}
