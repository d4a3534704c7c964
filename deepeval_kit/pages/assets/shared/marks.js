// Highlights. A span is [start, end] in an element's textContent, which highlighting never changes.

function textNodesOf(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  for (let start = 0; walker.nextNode(); start += walker.currentNode.length) {
    nodes.push({ node: walker.currentNode, start, end: start + walker.currentNode.length });
  }
  return nodes;
}

/** Highlights spans that are in order and do not overlap. Returns the mark elements of each span. */
function paint(root, spans, kind) {
  const nodes = spans.length ? textNodesOf(root) : [];
  const marks = spans.map(() => []);
  // Working backwards leaves the start of each split node where it was.
  let index = nodes.length - 1;
  for (let which = spans.length - 1; which >= 0; which--) {
    const [from, to] = spans[which];
    while (index >= 0 && nodes[index].start >= to) index--;
    for (let at = index; at >= 0 && nodes[at].end > from; at--) {
      const { node, start } = nodes[at];
      const mark = wrap(node, Math.max(from - start, 0), Math.min(to - start, node.length), kind);
      if (mark) marks[which].unshift(mark);
    }
  }
  return marks;
}

function wrap(node, from, to, kind) {
  // The line ends between blocks and table cells are text nodes too.
  if (from >= to || /^\n+$/.test(node.data)) return null;
  if (to < node.length) node.splitText(to);
  const inner = from ? node.splitText(from) : node;
  const mark = element("mark", { className: kind });
  inner.replaceWith(mark);
  mark.append(inner);
  return mark;
}

function unpaint(root, kind) {
  const marks = root.querySelectorAll(`mark.${kind}`);
  for (const mark of marks) mark.replaceWith(...mark.childNodes);
  if (marks.length) root.normalize();
}

/** Makes these the current marks of their kind, and scrolls to them. */
function goToMarks(root, marks, kind) {
  for (const mark of root.querySelectorAll(`mark.${kind}.current`)) mark.classList.remove("current");
  for (const mark of marks) mark.classList.add("current");
  if (!marks.length) return;
  const height = marks.at(-1).getBoundingClientRect().bottom - marks[0].getBoundingClientRect().top;
  marks[0].scrollIntoView({ block: height > innerHeight / 3 ? "start" : "center", inline: "nearest" });
}
