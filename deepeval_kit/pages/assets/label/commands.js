// Everything a key or a button can do. The help lists them in this order.

const command = (keys, help, run) => ({ keys, help, run });

const commands = {
  note: command(["n"], "Write a note; Enter ends it", () => byId("note").focus()),
  clear: command(["Backspace"], "Clear the answer", clearAnswer),
  undo: command(["z"], "Undo", () => retrace(state.past, state.future, "Undone")),
  redo: command(["y"], "Redo", () => retrace(state.future, state.past, "Redone")),
  next: command(["ArrowRight", "j"], "Next question", () => moveByQuestion(1)),
  previous: command(["ArrowLeft", "k"], "Previous question", () => moveByQuestion(-1)),
  nextUnit: command(["]"], "Next report or claim", () => moveByUnit(1)),
  previousUnit: command(["["], "Previous report or claim", () => moveByUnit(-1)),
  nextUnanswered: command(["g"], "Go to the next unanswered", () =>
    moveToNext((place) => !isAnswered(place), "Everything is answered."),
  ),
  nextUnsure: command(["r"], "Revisit the next unsure", () =>
    moveToNext((place) => answerAt(place).value === UNSURE, "Nothing is marked unsure."),
  ),
  search: command(["/"], "Search; Enter for the next match, Esc to leave", startSearch),
  nextMatch: command(["."], "Next match", () => stepMatch(1)),
  previousMatch: command([","], "Previous match", () => stepMatch(-1)),
  nextQuote: command(["q"], "Next quote or passage", () => goToStop(reader.stop + 1)),
  nextText: command(["s"], "Switch report or source", nextText),
  addFinding: command(["a"], "Add a missed finding, quoting the selection or the current match's sentence", addFinding),
  instructions: command(["i"], "Instructions and the whole query", openInstructions),
  overview: command(["o"], "Overview", openOverview),
  download: command(["d"], "Download your labels", download),
  load: command(["l"], "Load an earlier download", () => byId("file").click()),
  theme: command(["t"], "Light or dark", switchTheme),
  help: command(["?"], "These keys", openHelp),
  discardFinding: command([], "", discardFinding),
  rename: command([], "", askName),
};

const OTHER_KEYS = [
  { keys: ["0–9"], help: "Answer, and go on" },
  { keys: ["u"], help: "Unsure, and go on" },
  { keys: ["↑", "↓"], help: "Scroll the text; so does Space" },
];
const KEY_CAPS = { ArrowRight: "→", ArrowLeft: "←", Backspace: "⌫" };
const DIALOG_COMMANDS = { help: commands.help, overview: commands.overview, briefing: commands.instructions };
const OVERVIEW_COMMANDS = [commands.download, commands.nextUnanswered, commands.nextUnsure, commands.undo];
const isField = (target) => target.matches("input, textarea");

function pressInField(event) {
  const { target, key, shiftKey } = event;
  if (key === "Escape") focusText();
  else if (key !== "Enter") return;
  else if (target.id === "search") stepMatch(shiftKey ? -1 : 1);
  else if (shiftKey) return;
  else if (target.id === "note") focusText();
  else if (target.id === "finding-reason") submitFinding();
  else draftFields()[draftFields().indexOf(target) + 1].focus();
  event.preventDefault();
}

/** What a key does outside the fields, if anything. */
function actionFor(event) {
  // Caps Lock must not disable the keys, and some layouts put other signs on the unshifted digits.
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const digit = event.shiftKey ? null : /^Digit(\d)$/.exec(event.code)?.[1];
  const wanted = Object.values(commands).find(({ keys }) => keys.includes(key));
  const dialog = openDialog();
  if (dialog) {
    if (wanted === DIALOG_COMMANDS[dialog.id]) return closeDialogs;
    return dialog.id === "overview" && OVERVIEW_COMMANDS.includes(wanted) && wanted.run;
  }
  // AltGr, which some layouts need for brackets, arrives as Ctrl and Alt together.
  if (event.metaKey || (event.ctrlKey && !event.altKey)) {
    if (key === "z") return (event.shiftKey ? commands.redo : commands.undo).run;
    return key === "s" && download;
  }
  if ((event.altKey || event.shiftKey) && key.startsWith("Arrow")) return null;
  if (event.altKey && /\w/.test(key)) return null;
  if (key === "Escape") return clearSearch;
  if (wanted) return wanted.run;
  const option = state.place.options.find((option) => option.key === key || option.key === digit);
  // A key held down must not answer a run of questions.
  return option && !event.repeat && (() => choose(option));
}

addEventListener("keydown", (event) => {
  if (event.isComposing || event.keyCode === 229 || !state.rater || byId("naming").open) return;
  if (isField(event.target)) return pressInField(event);
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
  // The action may have hidden the pane that had the focus.
  if (!openDialog() && !isField(document.activeElement)) focusText();
});

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  commands[button?.dataset.command]?.run();
  // After a click, Space should scroll the text and not press the button again.
  if (button && event.detail && !openDialog() && !isField(document.activeElement)) focusText();
});

// Pressing the button must not clear the selection that it is to quote.
byId("add-finding").addEventListener("mousedown", (event) => event.preventDefault());
