// Search within the texts of the current unit.

const MATCH_LIMIT = 1000;
const search = { matches: [], current: -1, isCut: false };

/** Ignores case, spacing, and the styles of quotation marks and dashes, which a rater cannot easily type. */
function searchPattern(words) {
  const literal = words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const loose = literal.replace(/[-‐‑–—−]/g, "[-‐‑–—−]").replace(/['‘’]/g, "['‘’]").replace(/["“”]/g, '["“”]');
  return new RegExp(loose.replace(/\s+/g, "\\s+"), "gi");
}

function findMatches() {
  const words = byId("search").value.trim();
  Object.assign(search, { matches: [], current: -1, isCut: false });
  for (const pane of reader.panes) {
    unpaint(pane.prose, "match");
    if (!words) continue;
    const found = Array.from(pane.text.matchAll(searchPattern(words)), (hit) => [hit.index, hit.index + hit[0].length]);
    const spans = found.slice(0, MATCH_LIMIT);
    search.isCut ||= found.length > spans.length;
    paint(pane.prose, spans, "match").forEach((marks, at) => search.matches.push({ pane, marks, span: spans[at] }));
  }
  byId("matches").textContent = words && !search.matches.length ? "No matches" : "";
}

function goToMatch(index) {
  const count = search.matches.length;
  if (!count) return;
  search.current = (index + count) % count;
  const { pane, marks } = search.matches[search.current];
  activate(pane);
  goToMarks(byId("panes"), marks, "match");
  byId("matches").textContent = `${search.current + 1} of ${count}${search.isCut ? "+" : ""}`;
}

const stepMatch = (by) => goToMatch(search.current + by);

function startSearch() {
  byId("search").focus();
  byId("search").select();
}

function clearSearch() {
  byId("search").value = "";
  findMatches();
}

function searchAsTyped(event) {
  // Half-composed pinyin is not yet what the rater is looking for.
  if (event.isComposing) return;
  findMatches();
  goToMatch(Math.max(search.matches.findIndex((match) => match.pane === reader.active), 0));
}

byId("search").addEventListener("input", searchAsTyped);
byId("search").addEventListener("compositionend", searchAsTyped);
