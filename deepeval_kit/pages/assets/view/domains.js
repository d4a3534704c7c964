// Agents' scores by domain and layer. Python rolls them up, as it does for `agent run`.

const LAYER_NAMES = { earned: "Earned", composite: "Composite", l0: "L0 structure", l1: "L1 metrics", l2: "L2 behaviour" };
const OVER_TASKS = "Here every task weighs alike, as in the intervals and tests, so a mean can differ from the one above.";
const ROLL_UP_HEADINGS = [...LAYERS.map((layer) => LAYER_NAMES[layer]), "Scored"];

const domainOf = (task) => reportsOf.get(task)[0].domain;
const domains = () => (showsRuns() ? distinct(tasks.map(domainOf)).sort(byName) : []);

/** With no domain, it is of them all. */
function rollUpOf(system, domain) {
  const whole = own(pageData.roll_ups, system);
  return domain ? own(whole?.domains, domain) : whole;
}

function byEarned() {
  const key = (system, layer) => rollUpOf(system)?.[layer] ?? -1;
  return systems().sort((a, b) => key(b, "earned") - key(a, "earned") || key(b, "composite") - key(a, "composite") || byName(a, b));
}

function rollUpCell(system, domain, metric) {
  const rolled = rollUpOf(system, domain);
  if (!rolled) return box("cell faint", "no runs");
  if (rolled[metric] === null) return box("cell faint", "no score");
  const href = toView("grid", { metric, domain, sort: system });
  const cell = shaded(element("a", { href, className: "cell scored" }, rolled[metric].toFixed(1)), rolled[metric]);
  return [cell, rolled.counts[metric] < rolled.runs && box("faint small", `${rolled.counts[metric]} of ${rolled.runs} runs`)];
}

function rollUpCounts(system, domain) {
  const rolled = rollUpOf(system, domain);
  const among = tasks.filter((task) => !domain || domainOf(task) === domain);
  const excluded = among.filter((task) => exclusionOf({ task, system })).length;
  const toGrid = (show, text, tone) => link(toView("grid", { metric: "composite", domain, show }), badge(text, tone));
  const scope = rolled?.tasks < among.length ? `${rolled.tasks} of ${counted(among.length, "task")}` : counted(among.length, "task");
  return [
    rolled && faint(`${scope}, ${counted(rolled.runs, "run")} `),
    rolled?.errors && toGrid("errors", counted(rolled.errors, "error"), "bad"),
    rolled?.crashes && toGrid("crashes", `${rolled.crashes} crashed`, "mixed"),
    excluded && toGrid("unscored", `${excluded} excluded`),
  ];
}

const rollUpRow = (name, system, domain) => [
  name,
  ...LAYERS.map((layer) => rollUpCell(system, domain, layer)),
  rollUpCounts(system, domain),
];

function rollUpTable(headings, rows, className) {
  return Object.assign(table(headings, rows, `rolled ${className}`), { onkeydown: moveInGrid });
}

/** Means over different tasks, or versions of them, do not rank systems, so the reader is told. */
function unevenNote() {
  const isScored = (run) => typeof totalOf(run, "composite") === "number" && !exclusionOf(run);
  const scoredTasks = (system) => tasks.filter((task) => reportsOf.get(task).some((run) => run.system === system && isScored(run)));
  const sets = distinct(systems().map(scoredTasks).filter((some) => some.length).map((some) => JSON.stringify(some)));
  const text = "These systems were not all scored on the same tasks, so their means cannot be ranked. ";
  const banner = (...children) => element("p", { className: "banner" }, ...children);
  if (!comparedMetrics().length) return comparison().notes.map((refusal) => banner(refusal));
  return sets.length > 1 && banner(text, link(toView("pairs"), "Differences"), " uses only shared tasks.");
}

function overallSection() {
  const hasEarned = systems().some((system) => typeof rollUpOf(system)?.earned === "number");
  return section(
    `Leaderboard: ${hasEarned ? "earned" : "composite"}`,
    hasEarned
      ? "The mean of the domains. Earned pays for good conduct (L1, L2) only as far as the task's checks (L0) pass. A crash counts as 0; an error of the harness is never scored."
      : "No run was scored on a task's checks, so these scores say nothing of whether the work is right.",
    unevenNote(),
    rollUpTable(["System", ...ROLL_UP_HEADINGS], byEarned().map((system) => rollUpRow(system, system)), "layers overall"),
  );
}

function domainsView() {
  const ranked = byEarned();
  const metric = LAYERS.includes(state.metric) ? state.metric : "earned";
  const named = [...domains().map((domain) => [domain, domain]), ["Overall", undefined]];
  const across = named.map(([name, domain]) => [name, ...ranked.map((system) => rollUpCell(system, domain, metric))]);
  const layersOf = (system) => {
    const rows = named.filter(([, domain]) => rollUpOf(system, domain)).map(([name, domain]) => rollUpRow(name, system, domain));
    return rows.length && [element("h3", {}, system), rollUpTable(["Domain", ...ROLL_UP_HEADINGS], rows, "layers summed")];
  };
  return [
    section(
      `Domains: ${spoken(metric)}`,
      "A task is the mean of its seeds, a domain of its tasks, and the overall score of the domains. A score leads to its tasks.",
      unevenNote(),
      rollUpTable(["Domain", ...ranked], across, "summed across"),
    ),
    section("Every layer, by system", "", ranked.map(layersOf)),
  ];
}
