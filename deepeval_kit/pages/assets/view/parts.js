// Small pieces that several views use.

const box = (className, ...children) => element("div", { className }, ...children);
const faint = (...children) => element("span", { className: "faint" }, ...children);
const remark = (...children) => element("p", { className: "faint" }, ...children);
const badge = (text, tone = "") => element("span", { className: `badge ${tone}` }, text);
const link = (href, ...children) => element("a", { href }, ...children);
const button = (text, onclick, className = "") => element("button", { onclick, className }, text);
const spoken = (name) => String(name).replaceAll("_", " ").replace(/^l(?=[012]$)/, "L");
const screenBadge = () => Object.assign(badge("screen", "mixed"), { title: SCREEN_MEANING });
const SCREEN_MEANING = "A screen is a weak method that points at what to read. It is not a judge's verdict.";

function figure(value) {
  if (typeof value !== "number") return "–";
  const size = Math.abs(value);
  const digits = size >= 1000 ? 0 : size >= 10 || size === 0 ? 1 : size >= 1 ? 2 : size >= 0.01 ? 3 : 5;
  return value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits }).replace("-", "−");
}

const short = (value) => (typeof value === "number" ? String(Math.round(value * 100) / 100) : String(value ?? "–"));
const signed = (value) => (value > 0 ? "+" : "") + figure(value);
const interval = (range) => (typeof range?.low === "number" ? `${figure(range.low)} to ${figure(range.high)}` : "");
const pValue = (p) => (typeof p !== "number" ? "–" : p < 0.001 ? "< 0.001" : p.toFixed(3));
const clipped = (text, length) => (text.length > length ? `${text.slice(0, length - 1)}…` : text);

/** Options are [value, label] pairs. The choice is kept in the state under `key`. */
function chooser(label, key, options, current = state[key] ?? "", choose = (value) => go({ [key]: value, item: "", by: "" })) {
  const select = element(
    "select",
    { id: `choose-${key}`, onchange: () => choose(select.value) },
    options.map(([value, text]) => element("option", { value, selected: value === current }, text)),
  );
  return element("label", {}, faint(`${label} `), select);
}

/** The first cell of each row is its heading. */
function table(headings, rows, className = "") {
  const cells = (row) => row.map((cell, at) => element(at ? "td" : "th", at ? {} : { scope: "row" }, cell));
  const head = element("tr", {}, headings.map((heading) => element("th", { scope: "col" }, heading)));
  const body = rows.map((row) => element("tr", {}, cells(row)));
  const made = element("table", { className: `data ${className}` });
  fill(made, element("thead", {}, head), element("tbody", {}, body));
  return box("scrolls", made);
}

/** Colours a cell by its score. */
function shaded(cell, score) {
  cell.style.setProperty("--share", `${Math.max(0, Math.min(100, score)) * 0.45}%`);
  return cell;
}

function section(title, explanation, ...children) {
  return element("section", {}, element("h2", {}, title), explanation && remark(explanation), ...children);
}
