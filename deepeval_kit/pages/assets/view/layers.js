// What a run's side panel says: its measures, and each layer's checks, parts and rules.

const MEASURES = [
  ["tool_calls", "Tool calls", grouped],
  ["errors", "Failed calls", grouped],
  ["seconds", "Time", duration],
  ["input_tokens", "Tokens in", grouped],
  ["output_tokens", "Tokens out", grouped],
  ["cost", "Cost", (cost) => `$${figure(cost)}`],
  ["model", "Model", legible],
  ["format", "Trace format", String],
];

const ruleTone = (rule) => (rule.value === null ? "" : rule.value < 0 ? "bad" : "good");
const pointsText = (value) => short(value).replace("-", "−");
const rowReason = (row) => row.detail.reason && box("reason", legible(row.detail.reason));
const totalText = (row) => (row.status === "ok" ? String(Number(row.value.toFixed(1))) : row.status);

function runSummary({ rows, measures }) {
  const { status, detail } = rows.find((row) => row.metric === "composite");
  const failure = status === "error" ? `The harness failed, so this run has no score: ${detail.reason}` : detail.crashed && detail.reason;
  const known = MEASURES.filter(([key]) => (measures[key] ?? null) !== null);
  const warnings = [failure, ...(measures.run_errors ?? []).map((text) => `The run reported: ${text}`)];
  return [
    warnings.filter(Boolean).map((text) => element("p", { className: "banner" }, legible(text))),
    box("measures", known.map(([key, name, shown]) => box("", box("faint small", name), shown(measures[key])))),
    (measures.notes ?? []).map((text) => box("faint small", legible(text))),
  ];
}

/** Each layer's heading and cards, then whatever else was stored, such as localization. */
function layerCards(rows, card) {
  const totals = new Map(rows.filter((row) => !row.item).map((row) => [row.metric, row]));
  const itemsOf = (metric) => rows.filter((row) => row.metric === metric && row.item);
  const layers = LAYERS.map((layer) => {
    const total = totals.get(layer);
    const heading = element("h3", { className: "row" }, box("grow", LAYER_NAMES[layer]), totalText(total));
    heading.dataset.layer = layer;
    // A crash or a fault is told once, above.
    const reason = total.status !== "error" && !total.detail.crashed && total.detail.reason;
    const isClean = layer === "l2" && total.value === 100 && !itemsOf(layer).length;
    const remarked = reason || (isClean && "No rule applied.");
    return [heading, remarked && box("faint small", remarked), itemsOf(layer).map((row) => card(row, runItem(row)))];
  });
  const others = rows.filter((row) => !LAYERS.includes(row.metric));
  return [layers, others.length && otherEvidence(others, card)];
}

function otherEvidence(rows, card) {
  const totals = rows.filter((row) => !row.item).sort((a, b) => byName(a.metric, b.metric));
  const urlCard = (row) => {
    const { event, found } = row.detail;
    const heading = box("row", box("heading grow", legible(row.item)), badge(found === "never" ? "never seen" : found, row.value === 0 ? "bad" : ""));
    return card({ ...row, detail: event ? { events: [event], calls: [`event ${event}`] } : {} }, heading);
  };
  return [
    element("h3", {}, "Other evidence"),
    box("measures", totals.map((row) => box("", box("faint small", spoken(row.metric)), totalText(row)))),
    totals.map((row) => row.detail.reason && box("faint small", `${spoken(row.metric)}: ${legible(row.detail.reason)}`)),
    rows.filter((row) => row.item).map(urlCard),
  ];
}

function runItem(row) {
  const title = box("heading grow", legible(row.detail.text || spoken(row.item)));
  return [box("row", title, row.metric === "l2" ? ruleBadge(row) : shareBadge(row)), rowReason(row)];
}

function ruleBadge(rule) {
  return badge(rule.value === null ? "no points" : (rule.value > 0 ? "+" : "") + pointsText(rule.value), ruleTone(rule));
}

function shareBadge({ value, status, detail }) {
  if (value === null) return badge(status === "error" ? "error" : "unknown", status === "error" ? "bad" : "");
  const [mark, tone] = value === 1 ? ["✓", "good"] : value ? ["◐", "mixed"] : ["✕", "bad"];
  if (detail.gate) return badge(value === 1 ? "✓ gate" : "✕ gate: L0 is 0", value === 1 ? "good" : "bad");
  return badge(`${mark} ${pointsText(value * detail.weight)} of ${pointsText(detail.weight)}`, tone);
}
