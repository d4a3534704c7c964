// What is shown lives in the URL's fragment, so every view can be linked to and Back works.

const { raters } = pageData;
const RULES = "rules";
const LAYERS = ["earned", "composite", "l0", "l1", "l2"];
const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const distinct = (values) => [...new Set(values)];
const byName = new Intl.Collator("en", { numeric: true }).compare;

function indexed(reports, scoredMetrics = distinct(reports.flatMap((report) => Object.keys(report.totals)))) {
  const tasks = distinct(reports.map((report) => report.task)).sort(byName);
  const reportsOf = new Map(tasks.map((task) => [task, []]));
  for (const report of reports) reportsOf.get(report.task).push(report);
  return { reports, tasks, reportsOf, scoredMetrics };
}

// Reports and agents' runs are never shown together. While the rater is the rules, `reports` holds the runs.
const [allReports, allRuns] = [indexed(pageData.reports), indexed(pageData.runs, LAYERS)];
let reports, tasks, reportsOf, scoredMetrics;
let state = {};

const showsRuns = () => state.rater === RULES;
const entryNoun = () => (showsRuns() ? "run" : "report");

function readState() {
  state = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!raters.includes(state.rater)) state.rater = raters[0];
  ({ reports, tasks, reportsOf, scoredMetrics } = showsRuns() ? allRuns : allReports);
  const usual = ["earned", "coverage", comparison().quality].filter((metric) => comparedMetrics().includes(metric));
  if (!metrics().includes(state.metric)) state.metric = usual[0] ?? metrics()[0];
}

const comparison = () => pageData.comparisons[state.rater];
const comparedMetrics = () => Object.keys(comparison().metrics);
const metrics = () => distinct([...comparedMetrics(), ...scoredMetrics]);
const metricName = () => spoken(state.metric) + (own(comparison().metrics, state.metric)?.screen ? " (a screen)" : "");
const systems = () => distinct([...Object.keys(comparison().systems), ...reports.map((report) => report.system)]);
const resultOf = (system, metric = state.metric) => own(own(comparison().systems, system), metric);
const meanOf = (system, metric) => resultOf(system, metric)?.mean ?? null;
const lowerIsBetter = (metric) => own(comparison().metrics, metric)?.lower_is_better;
const exclusionOf = ({ task, system }) =>
  comparison().exclusions?.entries.find((entry) => entry.task === task && entry.system === system);
const totalOf = (report, metric = state.metric) => own(own(report.totals, metric), state.rater);

/** Best first, and those with no score last. */
function rankedSystems() {
  const sign = lowerIsBetter(state.metric) ? 1 : -1;
  const key = (system) => (meanOf(system) === null ? Number.MAX_VALUE : sign * meanOf(system));
  return systems().sort((a, b) => key(a) - key(b) || byName(a, b));
}

function address(values) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  return `#${new URLSearchParams(given)}`;
}

/** `here` keeps the whole state. `toView` keeps only the metric and the judge. */
const here = (changes) => address({ ...state, ...changes });
const toView = (view, values) => address({ view, metric: state.metric, rater: state.rater, ...values });
const toReport = ({ task, system, seed }, more) => toView("report", { task, system, seed: seed || "", ...more });

function go(changes) {
  location.hash = here(changes);
}

/** Records a small move without redrawing, or adding to the history. */
function note(changes) {
  Object.assign(state, changes);
  history.replaceState(null, "", here({}));
}
