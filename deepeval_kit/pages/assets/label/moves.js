// Going from question to question, answering and undoing.

function goTo(place) {
  state.place = place;
  closeDialogs();
  clearSearch();
  if (place.unit !== reader.unit) {
    showUnit(place.unit);
    showReadings(place.unit);
    restoreDraft();
  }
  showQuestion(place);
  showStops(place.ask);
  showWork();
  focusText();
  savePlace();
}

function moveTo(place, otherwise) {
  say(place ? "" : otherwise);
  if (place) goTo(place);
}

const moveByQuestion = (by) => moveTo(places[state.place.index + by], "There are no more questions that way.");
const moveByUnit = (by) => moveTo(units[state.place.unit.number - 1 + by]?.places[0], "There are no more that way.");

function moveToNext(isWanted, otherwise) {
  const after = state.place.index + 1;
  moveTo([...places.slice(after), ...places.slice(0, after)].find(isWanted), otherwise);
}

function choose(option) {
  const { unit, step, index } = state.place;
  const next = places[index + 1];
  if (next?.unit !== unit && hasDraft()) {
    warn("First add or discard the finding that you began.");
    return;
  }
  changeAnswer(`“${option.label}”`, { value: option.value });
  goTo(next ?? state.place);
  if (next?.unit === unit) say(`Answer to question ${step}: ${option.label}`);
  else say(`${next ? whatFollows(unit, next.unit) : ""} Last answer: ${option.label}`);
  if (!next || (next.unit !== unit && places.every(isAnswered))) openOverview();
}

/** Reports on one query look alike, so the rater is told whether there is anything new to read. */
function whatFollows(last, next) {
  if (next.kind === "claim") return "A new claim.";
  if (next.kind === "pair") return "A new pair.";
  const isSame = last.readings.length === 1 && last.readings[0].text === next.readings[0].text;
  return isSame ? "Same report." : "A different report.";
}

function clearAnswer() {
  if (!isAnswered(state.place)) return;
  changeAnswer("clearing an answer", { value: null });
  showWork();
  say("Answer cleared.");
}

function retrace(from, to, verb) {
  const step = travel(from, to);
  if (step) goTo(step.place);
  say(step ? `${verb}: ${step.what}` : `Nothing to be ${verb.toLowerCase()}.`);
}
