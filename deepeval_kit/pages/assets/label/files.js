// Downloading the work, and loading an earlier download.

function download() {
  const name = `labels-${state.rater.replace(/[^\p{L}\p{M}\p{N}._-]+/gu, "-")}.json`;
  const file = new Blob([JSON.stringify(labelsFile(), null, 1)], { type: "application/json" });
  element("a", { href: URL.createObjectURL(file), download: name }).click();
  workKeptSafe = state.work;
  const left = places.filter((place) => !isAnswered(place)).length;
  say(`Downloaded ${name}${left ? `, with ${counted(left, "question")} unanswered` : ""}.`);
}

/** Adds the file's work to what is here. Where both answer a question the file wins, and the rater is told. */
async function load(file) {
  let loaded;
  try {
    loaded = workIn(await file.text());
  } catch (error) {
    warn(`${file.name} was not loaded: ${error.message}.`);
    return;
  }
  const answers = new Map(state.work.answers);
  let replaced = 0;
  for (const [key, answer] of loaded.answers) {
    const here = answers.get(key) ?? NO_ANSWER;
    const value = answer.value ?? here.value;
    if (here.value !== null && here.value !== value) replaced++;
    answers.set(key, { ...answer, value, note: answer.note || here.note });
  }
  const added = new Map([...state.work.added, ...loaded.added].map((finding) => [JSON.stringify(finding), finding]));
  change(`loading ${file.name}`, { answers, added: [...added.values()] });
  goTo(places.find((place) => !isAnswered(place)) ?? state.place);
  const news = `Loaded ${counted(loaded.answers.size, "answer")}`;
  if (replaced) warn(`${news}, which changed ${replaced} given here. Press z to undo.`);
  else say(`${news}.`);
}

byId("file").addEventListener("change", async ({ target }) => {
  if (target.files.length) await load(target.files[0]);
  // Otherwise choosing the same file again would do nothing.
  target.value = "";
});
