// The forest plot of paired differences.

function pairsView() {
  // The sentences give a difference between rates in points, so the figures beside them do too.
  const isRate = own(comparison().metrics, state.metric)?.binary;
  const inPoints = (pair) => {
    const known = ["delta", "low", "high"].filter((key) => typeof pair[key] === "number");
    return { ...pair, ...Object.fromEntries(known.map((key) => [key, 100 * pair[key]])) };
  };
  const pairs = comparison().pairs.filter((pair) => pair.metric === state.metric).map((pair) => (isRate ? inPoints(pair) : pair));
  const unit = isRate ? ", in points" : "";
  const narrowing = comparedMetrics().length > 1 ? " Fewer --metrics make the adjustment milder: choose them before you look." : "";
  const name = metricName();
  const toPair = (pair) => toView("grid", { a: pair.a, b: pair.b });
  const rows = pairs.filter((pair) => typeof pair.delta === "number").map((pair) => ({
    ...pair,
    label: `${clipped(pair.a, 29)} − ${clipped(pair.b, 29)}`,
    value: pair.delta,
    hollow: pair.verdict === "not separated",
    text: `${signed(pair.delta)}  ·  n = ${pair.n}  ·  adj. p ${pValue(pair.p_adjusted)}`,
    href: toPair(pair),
  }));
  if (!rows.length) return section(`Differences: ${name}`, "", box("empty", "No two systems share a scored task."));
  const lines = pairs.map((pair) => [
    [pair.sentence, " ", reports.length && link(toPair(pair), "See the tasks")],
    [signed(pair.delta), box("faint small", interval(pair))],
    [String(pair.n), box("faint small", `${pair.wins} won, ${pair.losses} lost`)],
    pValue(pair.p),
    pValue(pair.p_adjusted),
  ]);
  return section(
    `Differences: ${name}`,
    `Paired on shared tasks. A filled dot is significant after Holm's adjustment. A hollow one is not, even if its interval misses 0.${narrowing}`,
    intervalChart(`differences ${state.metric}`, rows, `${name}: first minus second${unit}`, true),
    table(["Finding", `Difference${unit}`, "Tasks", "Wilcoxon p", "Adjusted p"], lines, "wordy"),
  );
}
