// The sheet as one list of places, each a question about a unit.

const UNSURE = "unsure";
const units = pageData.units;
const placeKey = (unit, ask) => JSON.stringify([unit, ask]);
const places = [];

units.forEach((unit, number) => {
  unit.number = number + 1;
  unit.places = unit.asks.map((ask, step) => {
    const options = withKeys(pageData.optionSets[ask.options]);
    return { unit, ask, options, step: step + 1, index: places.length + step, key: placeKey(unit.id, ask.id) };
  });
  places.push(...unit.places);
});

const placesByKey = new Map(places.map((place) => [place.key, place]));

/** On a scale the key is the rating itself, so that 3 never means "the third, which is 2". Others count from 1. */
function withKeys(options) {
  const isScale = options.every(({ label }) => /^\d+$/.test(label));
  const hasZero = options.some(({ label }) => label === "0");
  const keyed = options.map((option, index) => {
    const number = isScale ? Number(option.label) : index + 1;
    const keyForTen = isScale && hasZero ? "x" : "0";
    return { ...option, key: number < 10 ? String(number) : number === 10 ? keyForTen : "" };
  });
  return [...keyed, { value: UNSURE, label: "Unsure", meaning: "", key: "u" }];
}

function metricName(unit) {
  const words = unit.metric.replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
