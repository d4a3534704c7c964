// Draws the view that the URL names, and listens for keys.

const VIEWS = [
  { key: "board", name: "Leaderboard", draw: boardView },
  { key: "pairs", name: "Differences", draw: pairsView },
  { key: "cost", name: "Cost", draw: costView },
  reports.length && { key: "grid", name: "Tasks", draw: gridView },
  Object.keys(pageData.calibrations).length && { key: "calibration", name: "Calibration", draw: calibrationView },
].filter(Boolean);
const REPORT_VIEW = { key: "report", draw: reportView };

let drawings = 0;

async function draw() {
  readState();
  const drawing = ++drawings;
  const view = [...VIEWS, REPORT_VIEW].find(({ key }) => key === state.view) ?? VIEWS[0];
  const focused = document.activeElement?.id;
  let contents;
  try {
    contents = await view.draw();
  } catch (error) {
    contents = box("empty", "This view could not be shown. The file may be cut short, or the browser too old.");
    reportError(error);
  }
  if (drawing !== drawings) return;
  drawHeader(view === REPORT_VIEW ? "grid" : view.key);
  if (byId("main").className !== view.key) scrollTo(0, 0);
  byId("main").className = view.key;
  fill(byId("main"), contents);
  if (focused) byId(focused)?.focus();
  const card = [...document.querySelectorAll(".card")].find((each) => each.dataset.item === state.item);
  if (card) selectCard(card);
}

function drawHeader(current) {
  const tab = ({ key, name }) =>
    element("a", { id: `to-${key}`, href: toView(key), ariaCurrent: String(key === current) }, name);
  fill(byId("views"), VIEWS.map(tab));
  fill(
    byId("choices"),
    chooser("Metric", "metric", metrics().map((metric) => [metric, spoken(metric)])),
    state.rater && chooser("Judge", "rater", raters.map((rater) => [rater, rater])),
  );
  const scope = [counted(systems().length, "system"), counted(tasks.length || comparison().tasks, "task"), pageData.as_of];
  fill(byId("scope"), scope.filter(Boolean).join(" · "));
}

function changeTheme() {
  switchTheme();
  draw();
}

function visit(href) {
  if (href) location.hash = href;
}

const KEYS = {
  t: changeTheme,
  "?": () => byId("keys").showModal(),
  m: () => go({ metric: metrics()[(metrics().indexOf(state.metric) + 1) % metrics().length], item: "" }),
  j: () => stepCard(1),
  k: () => stepCard(-1),
  n: () => state.view === "report" && visit(neighbour(1)),
  p: () => state.view === "report" && visit(neighbour(-1)),
  ...Object.fromEntries(VIEWS.map(({ key }, at) => [at + 1, () => visit(toView(key))])),
};

addEventListener("keydown", (event) => {
  const isElsewhere = event.target.closest("input, select, dialog") || event.ctrlKey || event.metaKey || event.altKey;
  if (!isElsewhere) own(KEYS, event.key)?.();
});
addEventListener("hashchange", draw);
byId("theme").onclick = changeTheme;
byId("help").onclick = KEYS["?"];
draw();
