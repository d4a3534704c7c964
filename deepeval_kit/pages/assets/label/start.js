// Finds out who is rating, and takes up their work where they left it.

const NAME_KEY = storageKey("rater", "");

function askName() {
  byId("name").value = state.rater;
  showDialog("naming");
}

function startAs(rater) {
  state.rater = rater;
  Object.assign(byId("rater"), { textContent: rater, disabled: Boolean(pageData.rater) });
  say("Answer with the keys shown. Press ? for the rest.");
  restoreWork();
  reader.unit = null;
  goTo(savedPlace() ?? places[0]);
}

byId("name-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const rater = byId("name").value.trim();
  remember(NAME_KEY, rater);
  if (rater === state.rater) closeDialogs();
  else startAs(rater);
});

startAs(pageData.rater || recall(NAME_KEY) || "");
if (!state.rater) askName();
