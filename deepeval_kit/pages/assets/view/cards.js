// A metric's evidence as cards. `mark(spans, tone, number)` highlights words in the report and returns a way to them.

const VERDICT_TONES = { supported: "good", partial: "mixed", unsupported: "bad", contradicted: "bad", irrelevant: "bad", dead: "bad" };
const ANSWER_TONES = { met: "good", partial: "mixed", unmet: "bad" };
const toneOf = (verdict) => own(VERDICT_TONES, verdict) ?? "unchecked";
const reasonOf = (detail) => detail.reason && element("p", { className: "reason" }, detail.reason);
const statusBadge = (row) => badge(row.status, row.status === "error" ? "bad" : "");

function quoteLine(quote, mark, label) {
  const visit = mark(quote.spans ?? [], "quote", label);
  const text = [label && element("b", {}, `${label} `), clipped(quote.text, 400)];
  if (visit) return element("button", { className: "quotation", onclick: visit }, text);
  return box("quotation", text, quote.found === false && badge("not in the report", "bad"));
}

const quoteLines = (detail, mark) => (detail.quotes ?? []).map((quote) => quoteLine(quote, mark));

function totalCard(row, items, mark) {
  const faults = items.filter((item) => item.detail.weight < 0 && item.value > 0).length;
  const { detail } = row;
  const tally = Object.entries(detail.tally ?? {}).filter(([, count]) => count);
  const facts = [
    "answered" in detail && `${detail.answered} of ${detail.items} items answered`,
    faults && `points lost for ${counted(faults, "fault")}`,
    "count" in detail && counted(detail.count, "finding"),
    "share_checked" in detail && `${Math.round(100 * detail.share_checked)}% of citations checked`,
    tally.map(([name, count]) => `${count} ${spoken(name)}`).join(", "),
    detail.outcome && `${detail.outcome} against ${detail.baseline}`,
    ...Object.entries(detail.categories ?? {}).map(([name, value]) => `${spoken(name)} ${figure(value)}`),
  ];
  const value = row.status === "ok" ? element("strong", { className: "total" }, figure(row.value)) : statusBadge(row);
  return [
    box("row", value, faint(`by ${row.rater}`), detail.screen && screenBadge()),
    box("faint", facts.filter(Boolean).join(" · ")),
    reasonOf(detail),
    ...quoteLines(detail, mark),
  ];
}

/** The quotes of a contradiction are lettered, 1a and 1b, on the card and in the report. */
function findingCard(finding, number, mark) {
  const label = (at) => number + (finding.quotes.length > 1 ? String.fromCharCode(97 + (at % 26)) : "");
  return [
    box("heading", badge(`finding ${number}`, "bad"), finding.reason),
    box(finding.quotes.length > 1 ? "pair" : "", finding.quotes.map((quote, at) => quoteLine(quote, mark, label(at)))),
  ];
}

function itemCard(row, mark) {
  const { detail } = row;
  if (detail.sources) return claimCard(row, mark);
  const isFault = detail.weight < 0;
  const tone = isFault ? (row.value ? "bad" : "good") : own(ANSWER_TONES, detail.answer);
  const answer = detail.orders ? `lead ${signed(row.value)}` : short(detail.answer ?? row.value);
  const weight = (detail.weight ?? 1) !== 1 && `weight ${Number(detail.weight.toPrecision(3))}`;
  const votes = Object.entries(detail.votes ?? {}).map(([rater, value]) => `${rater}: ${short(value)}`);
  const facts = [row.item, weight, isFault && "a fault", detail.method && `by ${detail.method}`, ...votes];
  const orders = Object.entries(detail.orders ?? {}).flatMap(([order, sides]) =>
    Object.entries(sides).flatMap(([side, said]) => [
      box("faint small", `${spoken(order)}: the ${side} is rated ${said.answer}`),
      reasonOf(said),
      ...quoteLines(said, mark),
    ]),
  );
  return [
    box("heading", row.status === "ok" ? badge(answer, tone) : statusBadge(row), detail.text),
    box("faint small", facts.filter(Boolean).join(" · ")),
    detail.blocked && box("warning", "No credit: the evidence cites the blocked source."),
    reasonOf(detail),
    ...quoteLines(detail, mark),
    ...orders,
  ];
}

function claimCard(row, mark) {
  const { detail } = row;
  const verdict = detail.verdict ?? (row.status === "ok" ? "dead" : "unchecked");
  const isRepeated = detail.sources.some((source) => source.reason.startsWith(detail.reason));
  mark(detail.spans, `claim ${toneOf(verdict)}`, "", verdict);
  return [
    box("heading", row.status === "error" ? statusBadge(row) : badge(verdict, toneOf(verdict)), clipped(detail.text, 500)),
    !isRepeated && detail.verdict && reasonOf(detail),
    ...detail.sources.map(sourceCard),
    detail.unresolvable && remark(`${counted(detail.unresolvable, "marker")} with no URL`),
  ];
}

function sourceCard(source) {
  const properties = { href: source.url, target: "_blank", rel: "noopener noreferrer" };
  const name = clipped(source.url, 90);
  const outcome = source.verdict ?? (source.status === "ok" ? "error" : source.status);
  const passages = source.passages.map(({ before, text, after, found }) => {
    const shown = found ? element("mark", { className: "quote" }, text) : [text, badge("not in the source", "bad")];
    const tight = (context) => context?.replace(/\n\s*\n/g, "\n");
    return element("blockquote", { className: "passage" }, tight(before), shown, tight(after));
  });
  return box(
    "source",
    box(
      "small",
      badge(spoken(outcome), toneOf(outcome)),
      /^https?:\/\//i.test(source.url) ? element("a", properties, name) : name,
      source.origin === "wayback" && faint(" (archived copy)"),
    ),
    source.status !== "not_fetched" && reasonOf(source),
    passages,
  );
}
