// Judges against human labels.

const AGREEMENTS = [
  ["krippendorff_alpha", "Krippendorff's α"],
  ["cohen_kappa", "Cohen's κ"],
  ["accuracy", "Exact agreement"],
  ["leniency", "Leniency"],
];

const coefficient = (value) => value.toFixed(2).replace(/^-(?=0\.00)/, "").replace("-", "−");

function estimateCell(agreement, key) {
  if (agreement[key] === null) return element("span", { className: "faint", title: agreement.undefined[key] }, "undefined");
  const range = agreement.intervals[key];
  return [coefficient(agreement[key]), range && box("faint small", `${coefficient(range.low)} to ${coefficient(range.high)}`)];
}

function calibrationView() {
  const labelled = Object.keys(pageData.calibrations);
  const metric = labelled.includes(state.metric) ? state.metric : labelled[0];
  const result = pageData.calibrations[metric];
  const measured = Object.entries(result.judges).filter(([, judge]) => judge.items);
  const judges = measured.map(([name, judge]) => [name + (judge.screen ? " (a screen)" : ""), { ...judge, rater: name }]);
  const everyone = [["Humans with each other (the ceiling)", result.humans], ...judges];
  const rows = everyone.filter(([, each]) => each.krippendorff_alpha !== null).map(([label, each]) => ({
    ...each.intervals.krippendorff_alpha,
    label,
    value: each.krippendorff_alpha,
    text: `${coefficient(each.krippendorff_alpha)}  ·  ${counted(each.items, "item")}`,
    href: here({}),
  }));
  const lines = everyone.map(([label, each]) => [
    label,
    ...AGREEMENTS.map(([key]) => estimateCell(each, key)),
  ]);
  const others = labelled.filter((name) => name !== metric);
  return [
    section(
      `Calibration: ${spoken(metric)}`,
      `${counted(result.human_labels, "human label")}. A judge cannot be expected to agree with humans more than they agree with each other.`,
      others.length && box("row wraps", faint("Also labelled: "), others.map((name) => link(here({ metric: name }), spoken(name)))),
      rows.length && intervalChart(`agreement ${metric}`, rows, "Krippendorff's α"),
      table(["Rater", ...AGREEMENTS.map(([, name]) => name)], lines),
      result.notes.map((text) => remark(text)),
    ),
    ...judges.map(([name, judge]) => judgeSection(name, judge, metric)),
  ];
}

function judgeSection(name, judge, metric) {
  const { confusion, worst } = judge;
  const heading = (text) => element("h3", {}, text);
  const matrix = confusion?.counts.map((counts, row) => [
    `Human: ${short(confusion.values[row])}`,
    ...counts.map((count, column) => element(row === column ? "strong" : "span", {}, short(count))),
  ]);
  const disputes = worst.items.map((dispute) => [
    [disputeLink(dispute.item, metric, judge.rater), box("faint small", dispute.text)],
    short(dispute.judge),
    Object.entries(dispute.humans).map(([human, value]) => `${human}: ${short(value)}`).join(", "),
  ]);
  const anchored = Object.entries(judge.systems).map(([system, score]) => [
    system,
    figure(score.judge_mean),
    [figure(score.mean), box("faint small", interval(score) || score.reason)],
  ]);
  return section(
    name,
    "",
    matrix && [heading("Confusion matrix"), table(["", ...confusion.values.map((value) => `Judge: ${short(value)}`)], matrix, "matrix")],
    anchored.length && [heading("Scores anchored to the labels"), table(["System", "Judge's mean", "Corrected"], anchored)],
    heading("Worst disagreements"),
    disputes.length ? table(["Item", "Judge", "Humans"], disputes, "wordy") : remark("There are none."),
  );
}

/** An item's name is its system, task, seed and id, joined by slashes. */
function disputeLink(name, metric, rater) {
  const path = ({ system, task, seed }) => `${system}/${task}/${seed ? `seed ${seed}/` : ""}`;
  const [report] = reports.filter((each) => `${name}/`.startsWith(path(each))).sort((a, b) => path(b).length - path(a).length);
  return report ? link(toReport(report, { metric, rater, item: name.slice(path(report).length) }), name) : name;
}
