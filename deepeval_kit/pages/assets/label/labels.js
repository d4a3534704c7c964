// The rater's work, and its history. A version of the work is never altered, so undoing is going back to one.

const UNDO_LIMIT = 500;
const NO_ANSWER = { value: null, note: "" };

const state = {
  rater: pageData.rater,
  place: places[0],
  work: { answers: new Map(), added: [] },
  past: [],
  future: [],
};

const answerAt = (place) => state.work.answers.get(place.key) ?? NO_ANSWER;
const isAnswered = (place) => answerAt(place).value !== null;

/** Starts from other work than the rater has just been doing, so the history no longer applies. */
function resetWork(work) {
  Object.assign(state, { work, past: [], future: [] });
}

/** Changes in a row that share a `gesture`, such as the letters of one note, are undone together. */
function change(what, work, gesture = null) {
  if (gesture === null || state.past.at(-1)?.gesture !== gesture) {
    state.past.push({ what, gesture, work: state.work, place: state.place });
    if (state.past.length > UNDO_LIMIT) state.past.shift();
  }
  Object.assign(state, { work, future: [] });
  saveWork();
}

function changeAnswer(what, fields, gesture = null) {
  const { unit, ask, key } = state.place;
  const answer = { unit: unit.id, ask: ask.id, ...answerAt(state.place), ...fields };
  const answers = new Map(state.work.answers).set(key, answer);
  if (answer.value === null && !answer.note) answers.delete(key);
  change(what, { ...state.work, answers }, gesture);
}

/** Undoes from `past` to `future`, or redoes the other way. Returns the step taken, if there was one. */
function travel(from, to) {
  const step = from.pop();
  if (step) {
    to.push({ ...step, work: state.work });
    state.work = step.work;
    saveWork();
  }
  return step;
}

/** The form in which work is both saved and downloaded. */
function labelsFile() {
  const { format, version, sample } = pageData;
  const { answers, added } = state.work;
  return { format, version, sample, rater: state.rater, answers: [...answers.values()], added };
}

/** Reads a saved or downloaded file. Throws an Error that says why, if it is not this rater's work on this sample. */
function workIn(text) {
  let file = null;
  try {
    file = JSON.parse(text);
  } catch {
    // Refused just below, like any other file.
  }
  if (file?.format !== pageData.format) throw new Error("it is not a download of labels");
  if (file.version !== pageData.version) throw new Error("it is from another version of deepeval-kit");
  if (file.sample !== pageData.sample) throw new Error("it is for another sample");
  if (file.rater !== state.rater) throw new Error(`it has the labels of ${file.rater}, and you are ${state.rater}`);
  if (!isListOf(file.answers, isAnswer) || !isListOf(file.added, isFinding)) throw new Error("it is damaged");
  const answers = file.answers.map(({ unit, ask, value, note }) => [placeKey(unit, ask), { unit, ask, value, note }]);
  return { answers: new Map(answers), added: file.added.map(({ unit, quotes, reason }) => ({ unit, quotes, reason })) };
}

const isText = (value) => typeof value === "string";
const isListOf = (list, isEntry) => Array.isArray(list) && list.every((entry) => entry !== null && isEntry(entry));
const isFinding = ({ unit, quotes, reason }) => isText(unit) && isText(reason) && isListOf(quotes, isText);

function isAnswer({ unit, ask, value, note }) {
  const options = placesByKey.get(placeKey(unit, ask))?.options;
  const isOffered = value === null || (options ? options.some((option) => option.value === value) : isText(value));
  return isOffered && [unit, ask, note].every(isText);
}
