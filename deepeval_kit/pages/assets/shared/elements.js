// The page's data, and the only ways in which scripts make elements.

const byId = (id) => document.getElementById(id);
const pageData = JSON.parse(byId("page-data").textContent);

/** Strings among the children become text, never markup. Empty children are left out. */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, ...children);
  return made;
}

function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

/** Shows a text that Python rendered. Nothing else may be assigned to innerHTML. */
function showRendered(parent, text) {
  parent.innerHTML = text.html;
  parent.lang = text.language;
}

const showText = (parent, number) => showRendered(parent, pageData.texts[number]);

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
