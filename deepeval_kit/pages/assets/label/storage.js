// Autosave. The place is kept apart from the work, so that merely moving about in a second tab overwrites nothing.

const storageKey = (what, rater = state.rater) => JSON.stringify([pageData.format, pageData.sample, rater, what]);
let workKeptSafe = state.work;

function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether the browser took it. */
function remember(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    byId("unsaved").hidden = false;
    return false;
  }
}

function saveWork() {
  if (!remember(storageKey("work"), JSON.stringify(labelsFile()))) return;
  workKeptSafe = state.work;
  byId("unsaved").hidden = true;
}

function restoreWork() {
  const saved = recall(storageKey("work"));
  resetWork({ answers: new Map(), added: [] });
  try {
    if (saved) resetWork(workIn(saved));
  } catch (error) {
    warn(`The answers saved in this browser were not restored: ${error.message}.`);
  }
  workKeptSafe = state.work;
}

const savePlace = () => remember(storageKey("place"), state.place.key);
const savedPlace = () => placesByKey.get(recall(storageKey("place")));

addEventListener("storage", (event) => {
  if (event.key !== storageKey("work") || !event.newValue) return;
  restoreWork();
  showWork();
});

addEventListener("beforeunload", (event) => {
  if (state.work !== workKeptSafe) event.preventDefault();
});
