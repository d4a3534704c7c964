// Finding the words that a rater selected or typed.

const WRITTEN = /[\p{L}\p{N}]/gu;
// Chinese has no spaces, so a quote may start or end at any of its characters.
const PART_OF_WORD = /[^\s\u2e80-\u9fff\ud800-\udfff\uff00-\uffef]/;

/** The span of the whole words that hold a quote, going by its letters and digits alone. Null if it is not there. */
function spanOfQuote(quote, text) {
  const folded = (letter) => letter[0].toLowerCase();
  const wanted = Array.from(quote.matchAll(WRITTEN), folded).join("");
  if (!wanted) return null;
  const letters = [...text.matchAll(WRITTEN)];
  const written = letters.map(folded).join("");
  const owners = letters.flatMap((letter) => Array(folded(letter).length).fill(letter));
  let best = null;
  for (let at = written.indexOf(wanted); at >= 0; at = written.indexOf(wanted, at + 1)) {
    const last = owners[at + wanted.length - 1];
    const [start, end] = wholeWords(text, owners[at].index, last.index + last[0].length);
    // The tightest literal occurrence wins, since the digits of "£96" are in "1996" too.
    const misfit = end - start + (text.slice(start, end).includes(quote.trim()) ? 0 : text.length);
    if (!best || misfit < best.misfit) best = { span: [start, end], misfit };
  }
  return best?.span ?? null;
}

function wholeWords(text, start, end) {
  const joins = (at) => at > 0 && at < text.length && PART_OF_WORD.test(text[at - 1]) && PART_OF_WORD.test(text[at]);
  while (joins(start)) start--;
  while (joins(end)) end++;
  return [start, end];
}
