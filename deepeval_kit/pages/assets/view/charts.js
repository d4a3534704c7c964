// Charts carry their colours and font as attributes, so a saved one looks the same outside the page.

const narrowScreen = matchMedia("(max-width: 760px)");
const chartWidth = () => (narrowScreen.matches ? Math.max(420, innerWidth - 34) : 1040);
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  fill(made, ...children);
  return made;
}

const stroke = (x1, y1, x2, y2, tone, more) => shape("line", { x1, y1, x2, y2, stroke: colour(tone), ...more });
const words = (x, y, text, anchor = "start", tone = "ink") =>
  shape("text", { x, y: y + 4, "text-anchor": anchor, fill: colour(tone) }, text);

function widthOf(text) {
  const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font: "13px system-ui, sans-serif" });
  return ruler.measureText(text).width;
}

function dot(cx, cy, tone, hollow) {
  return shape("circle", { cx, cy, r: 5, fill: colour(hollow ? "page" : tone), stroke: colour(tone), "stroke-width": 2 });
}

/** A linear scale with round ticks that cover the values. */
function scale(values, from, to) {
  const known = values.filter(Number.isFinite);
  let [low, high] = [Math.min(...known), Math.max(...known)];
  if (low === high) [low, high] = [low - Math.abs(low) / 2, high + (Math.abs(high) / 2 || 1)];
  const power = 10 ** Math.floor(Math.log10((high - low) / 6));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= (high - low) / 6);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  const ticks = Array.from({ length: last - first + 1 }, (_, at) => Number(((first + at) * step).toPrecision(10)));
  return { ticks, at: (value) => from + ((value / step - first) / (last - first)) * (to - from) };
}

function horizontalAxis(x, top, bottom, caption) {
  const middle = (x.at(x.ticks[0]) + x.at(x.ticks.at(-1))) / 2;
  const ticks = x.ticks.flatMap((tick) => [
    stroke(x.at(tick), top, x.at(tick), bottom, "line"),
    words(x.at(tick), bottom + 14, tick.toLocaleString("en", { maximumFractionDigits: 8 }), "middle", "faint"),
  ]);
  const lines = narrowScreen.matches ? caption.split("; ") : [caption];
  return [...ticks, ...lines.map((line, at) => words(middle, bottom + 36 + 16 * at, line, "middle", "faint"))];
}

function chart(name, height, shapes) {
  const frame = { viewBox: `0 0 ${chartWidth()} ${height}`, width: chartWidth(), height, "aria-label": name };
  const ground = shape("rect", { width: "100%", height: "100%", fill: colour("page") });
  const svg = shape("svg", { ...frame, "font-family": "system-ui, sans-serif", "font-size": 13 }, ground, shapes);
  return element("figure", {}, svg, button("Save as SVG", () => saveChart(svg, name)));
}

function saveChart(svg, name) {
  const copy = svg.cloneNode(true);
  for (const anchor of copy.querySelectorAll("a")) anchor.replaceWith(...anchor.childNodes);
  const href = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" }));
  element("a", { href, download: `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.svg` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const linked = (href, shapes) => (reports.length ? shape("a", { href }, shapes) : shape("g", {}, shapes));

/** Rows are { label, value, low, high, text, hollow, href }. `zero` draws the line of no difference. */
function intervalChart(name, rows, caption, zero) {
  // On a narrow screen a row's words go above its line, and not beside it.
  const isStacked = narrowScreen.matches;
  const pitch = isStacked ? 60 : 34;
  const left = isStacked ? 24 : 36 + Math.max(...rows.map((row) => widthOf(clipped(row.label, 62))));
  const [right, bottom] = [chartWidth() - (isStacked ? 24 : 250), 10 + pitch * rows.length];
  const x = scale([...rows.flatMap((row) => [row.value, row.low, row.high]), zero ? 0 : null], left, right);
  const drawn = rows.map((row, at) => {
    const [y, tone] = [pitch * (at + 1) - 7, zero && row.hollow ? "faint" : "accent"];
    return linked(row.href, [
      isStacked ? words(left + 6, y - 33, clipped(row.label, 50)) : words(left - 16, y, clipped(row.label, 62), "end"),
      typeof row.low === "number" && stroke(x.at(row.low), y, x.at(row.high), y, tone, { "stroke-width": 3 }),
      dot(x.at(row.value), y, tone, row.hollow),
      isStacked ? words(left + 6, y - 17, row.text, "start", "faint") : words(right + 20, y, row.text),
    ]);
  });
  const level = zero && stroke(x.at(0), 4, x.at(0), bottom, "ink", { "stroke-dasharray": "4 3" });
  const spread = rows.some((row) => typeof row.low === "number") ? "95% intervals" : "too few tasks for intervals";
  return chart(name, bottom + (isStacked ? 66 : 50), [...horizontalAxis(x, 10, bottom, `${caption}; ${spread}`), level, ...drawn]);
}
