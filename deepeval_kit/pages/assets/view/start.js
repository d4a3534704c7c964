// Draws the view that the URL names, and listens for keys.

const views = () => [
  { key: "board", name: "Leaderboard", draw: boardView },
  showsRuns() && { key: "domains", name: "Domains", draw: domainsView },
  { key: "pairs", name: "Differences", draw: pairsView },
  { key: "cost", name: "Cost", draw: costView },
  reports.length && { key: "grid", name: "Tasks", draw: gridView },
  !showsRuns() && Object.keys(pageData.calibrations).length && { key: "calibration", name: "Calibration", draw: calibrationView },
].filter(Boolean);
const REPORT_VIEW = { key: "report", draw: reportView };

let drawings = 0;

async function draw() {
  readState();
  const drawing = ++drawings;
  const view = [...views(), REPORT_VIEW].find(({ key }) => key === state.view) ?? views()[0];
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
  for (const pane of document.querySelectorAll(".pane")) pane.shown?.();
  const card = [...document.querySelectorAll(".card")].find((each) => each.dataset.item === state.item);
  if (card) selectCard(card);
}

function drawHeader(current) {
  const tab = ({ key, name }) =>
    element("a", { id: `to-${key}`, href: toView(key), ariaCurrent: String(key === current) }, name);
  fill(byId("views"), views().map(tab));
  const judges = raters.filter((rater) => rater && rater !== RULES);
  const kinds = [[showsRuns() ? judges[0] : state.rater, "Reports"], [RULES, "Agents' runs"]];
  const showKind = (rater) => visit(address({ view: current, rater }));
  fill(
    byId("choices"),
    judges.length && raters.includes(RULES) && chooser("Show", "kind", kinds, state.rater, showKind),
    chooser("Metric", "metric", metrics().map((metric) => [metric, spoken(metric)])),
    judges.includes(state.rater) && chooser("Judge", "rater", judges.map((rater) => [rater, rater])),
  );
  const scope = [counted(systems().length, "system"), counted(tasks.length || comparison().tasks, "task")];
  scope.push(showsRuns() ? counted(reports.length, "run") : pageData.as_of);
  fill(byId("scope"), scope.filter(Boolean).join(" · "));
}

function changeTheme() {
  switchTheme();
  draw();
}

function visit(href) {
  if (href) location.hash = href;
}

const paneInUse = () => document.activeElement.closest(".pane") ?? document.querySelector(".pane");

const KEYS = {
  t: changeTheme,
  "?": () => byId("keys").showModal(),
  m: () => go({ metric: metrics()[(metrics().indexOf(state.metric) + 1) % metrics().length], item: "" }),
  j: () => stepCard(1),
  k: () => stepCard(-1),
  "]": () => paneInUse()?.stepEvent?.(1),
  "[": () => paneInUse()?.stepEvent?.(-1),
  n: () => state.view === "report" && visit(neighbour(1)),
  p: () => state.view === "report" && visit(neighbour(-1)),
  ...Object.fromEntries([0, 1, 2, 3, 4].map((at) => [at + 1, () => views()[at] && visit(toView(views()[at].key))])),
};

addEventListener("keydown", (event) => {
  const isElsewhere = event.target.closest("input, select, dialog") || event.ctrlKey || event.metaKey || event.altKey;
  if (!isElsewhere) own(KEYS, event.key)?.();
});
addEventListener("hashchange", draw);
narrowScreen.onchange = () => document.querySelector("figure") && draw();
byId("theme").onclick = changeTheme;
byId("help").onclick = KEYS["?"];
draw();
