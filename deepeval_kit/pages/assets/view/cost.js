// Cost against quality. A system whose cost is unknown is listed, and never drawn at zero.

const COSTS = [
  ["cost_per_run", "The system's cost per run"],
  ["cost_per_solved_pooled", "The system's cost per solved task"],
  ["tokens", "The system's tokens per run"],
  ["turns", "The system's turns per run"],
  ["judging_cost", "The judge's bill for the system's reports, US$"],
];
const FRONTIER = "The dashed frontier joins the filled dots: the systems that no other beats on both means.";
const FLOAT_NOISE = 1e-10;
const JUDGING = "This is what all the judge's calls cost. What the systems spent to write their reports is not recorded.";

function costKinds() {
  const kinds = COSTS.map(([key, label]) => ({
    key,
    label: showsRuns() ? label.replace("turns", "tool calls") : label,
    caveat: key === "judging_cost" && JUDGING,
    of: (system) => own(comparison().efficiency, system)?.[key] ?? null,
  }));
  return kinds.filter((kind) => (kind.caveat ? reports.length && !showsRuns() : systems().some((system) => kind.of(system) !== null)));
}

function costView() {
  const kinds = costKinds();
  const name = metricName();
  const title = `Cost against ${name}`;
  if (!kinds.length) return section(title, "", box("empty", "No cost was recorded."));
  const kind = kinds.find((each) => each.key === state.cost) ?? kinds[0];
  const ranked = rankedSystems();
  const points = ranked.filter((system) => kind.of(system) !== null && meanOf(system) !== null);
  const best = frontier(points, kind);
  const rows = ranked.map((system) => [
    system,
    kind.of(system) === null ? badge("unknown") : figure(kind.of(system)),
    [figure(meanOf(system)), box("faint small", interval(resultOf(system)))],
    points.includes(system) ? (best.includes(system) ? "yes" : "no") : "–",
  ]);
  const why = points.length ? "Every known cost is zero" : "No system has both a known cost and a score";
  return section(
    title,
    [kind.caveat, points.some(kind.of) && FRONTIER].filter(Boolean).join(" "),
    kinds.length > 1 && chooser("Cost", "cost", kinds.map((each) => [each.key, each.label]), kind.key),
    points.some(kind.of) ? costChart(points, kind, name) : box("empty", `${why}, so there is nothing to plot.`),
    table(["System", kind.label, name, "On the frontier"], rows),
  );
}

/** Cheapest first: the systems for which no other is as cheap and as good, and not merely equal. */
function frontier(points, kind) {
  const good = (system) => (lowerIsBetter(state.metric) ? -1 : 1) * meanOf(system);
  const matches = (a, b) => kind.of(a) <= kind.of(b) + FLOAT_NOISE && good(a) >= good(b) - FLOAT_NOISE;
  const unbeaten = points.filter((system) => !points.some((other) => matches(other, system) && !matches(system, other)));
  return unbeaten.sort((a, b) => kind.of(a) - kind.of(b));
}

function costChart(points, kind, name) {
  const [left, right, top, bottom] = [70, chartWidth() - (narrowScreen.matches ? 90 : 220), 40, 380];
  const x = scale(points.map(kind.of), left, right);
  const y = scale(points.map((system) => resultOf(system)).flatMap((r) => [r.mean, r.low, r.high]), bottom, top);
  const levels = y.ticks.flatMap((tick) => [
    stroke(left, y.at(tick), right, y.at(tick), "line"),
    words(left - 10, y.at(tick), String(tick), "end", "faint"),
  ]);
  const best = frontier(points, kind);
  const corners = best.map((system) => `${x.at(kind.of(system))},${y.at(meanOf(system))}`);
  const dashes = { fill: "none", stroke: colour("warning"), "stroke-width": 1.5, "stroke-dasharray": "5 4" };
  const line = shape("path", { ...dashes, class: "frontier", d: `M${corners.join("L")}H${right}` });
  const labels = [];
  const drawn = points.toSorted((a, b) => meanOf(b) - meanOf(a)).map((system) => {
    const { mean, low, high } = resultOf(system);
    const label = { x: x.at(kind.of(system)), y: y.at(mean) - 11 };
    for (const other of labels) if (Math.abs(other.x - label.x) < 190) label.y = Math.max(label.y, other.y + 16);
    labels.push(label);
    label.text = words(label.x + 11, label.y, clipped(system, 28));
    return linked(toView("grid", { sort: system }), [
      typeof low === "number" && stroke(label.x, y.at(low), label.x, y.at(high), "accent", { "stroke-width": 2 }),
      dot(label.x, y.at(mean), "accent", !best.includes(system)),
    ]);
  });
  const halo = { stroke: colour("page"), "stroke-width": 5, "paint-order": "stroke" };
  const names = shape("g", halo, labels.map((label) => label.text));
  const heading = words(left, 16, `${name}: mean and 95% interval`, "start", "faint");
  const shapes = [heading, ...levels, ...horizontalAxis(x, top, bottom, kind.label), line, ...drawn, names];
  return chart(`cost against ${state.metric}`, bottom + 50, shapes);
}
