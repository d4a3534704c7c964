// A trace as lanes of marks. Events that fall together share a mark, so a long trace draws no more than a short one.

const LANES = [
  ["prompt", "Prompts", "prompt"],
  ["message", "Messages", "message"],
  ["look", "Looks", "look"],
  ["write", "Writes", "write"],
  ["other", "Other calls", "call"],
  ["error", "Errors", "failed"],
  ["subagent", "Subagents"],
  ["compaction", "Compactions", "compaction"],
  ["penalty", "Penalties"],
];
const STEPS = 600;

const grouped = new Intl.NumberFormat("en").format;

function duration(seconds) {
  if (seconds < 59.95) return `${Number(seconds.toFixed(seconds < 1 ? 2 : 1))} s`;
  const [whole, minutes] = [Math.round(seconds), Math.round(seconds / 60)];
  return whole < 3600 ? `${Math.floor(whole / 60)} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** The index of the first position that is at least this one. Positions are in order. */
function placeAmong(positions, position) {
  let [low, high] = [0, positions.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (positions[middle] < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

const holds = (positions = [], position) => positions[placeAmong(positions, position)] === position;

/** An axis gives where each event starts and ends, from 0 to 1. */
function orderAxis({ count }) {
  const labels = ["event 1", "by order", grouped(count)];
  return { from: (position) => (position - 0.9) / count, to: (position) => (position - 0.1) / count, labels };
}

/** Null unless most events have a time. One with none is drawn at the time of the event before it. */
function timeAxis({ count, starts, ends }) {
  let [last, span, untimed] = [0, 0, 0];
  const times = starts.map((start, at) => {
    untimed += (start ?? ends[at]) === null;
    last = start ?? ends[at] ?? last;
    span = Math.max(span, last, ends[at] ?? 0);
    return last;
  });
  if (!span || untimed > count / 2) return null;
  const labels = ["0", untimed ? `by time, unknown for ${counted(untimed, "event")}` : "by time", duration(span)];
  return { from: (position) => times[position - 1] / span, to: (position) => Math.max(times[position - 1], ends[position - 1] ?? 0) / span, labels };
}

function outline(positions, axis) {
  const reach = new Map();
  for (const position of positions) {
    const from = Math.floor(axis.from(position) * STEPS);
    reach.set(from, Math.max(reach.get(from) ?? 0, Math.floor(axis.to(position) * STEPS), from + 0.1));
  }
  return [...reach].map(([from, to]) => `M${from},2H${to}V8H${from}Z`).join("");
}

/** A lane's name calls `onLane` with its positions, and a click in it calls `onEvent` with the nearest. */
function timelineChart(timeline, onLane, onEvent) {
  const byTime = timeAxis(timeline);
  const made = box("timeline");
  let [axis, cursor, marked] = [byTime ?? orderAxis(timeline), 0, []];

  function lane([key, name]) {
    const positions = timeline.lanes[key];
    const frame = { viewBox: `0 0 ${STEPS} 10`, preserveAspectRatio: "none", class: key, "aria-hidden": "true" };
    const svg = shape("svg", frame, shape("path", { class: "marks", d: outline(positions, axis) }), shape("path", { class: "picked" }), shape("path", { class: "cursor" }));
    svg.onclick = (event) => {
      const { left, width } = svg.getBoundingClientRect();
      const at = (event.clientX - left) / width;
      const distance = (position) => Math.max(axis.from(position) - at, at - axis.to(position));
      onEvent(positions.reduce((best, position) => (distance(position) < distance(best) ? position : best)));
    };
    const label = button([name, " ", faint(grouped(positions.length))], () => onLane(name, positions), "lane");
    return [Object.assign(label, { title: `List only ${name.toLowerCase()}` }), svg];
  }

  function redraw() {
    const swap = button(axis === byTime ? "Show by order" : "Show by time", () => {
      axis = axis === byTime ? orderAxis(timeline) : byTime;
      redraw();
      made.querySelector(".quiet").focus();
    }, "quiet");
    const scale = box("axis faint small", axis.labels.map((text) => element("span", {}, text)));
    fill(made, LANES.filter(([key]) => timeline.lanes[key]?.length).map(lane), byTime ? swap : box(""), scale);
    made.point(cursor);
    made.mark(marked);
  }

  made.point = (position) => {
    cursor = position;
    const d = position ? `M${((axis.from(position) + axis.to(position)) / 2) * STEPS},0V10` : "";
    for (const path of made.querySelectorAll(".cursor")) path.setAttribute("d", d);
  };
  made.mark = (positions) => {
    marked = positions;
    for (const path of made.querySelectorAll(".picked")) {
      const inLane = timeline.lanes[path.parentNode.getAttribute("class")];
      path.setAttribute("d", outline(positions.filter((position) => holds(inLane, position)), axis));
    }
  };
  redraw();
  return made;
}
