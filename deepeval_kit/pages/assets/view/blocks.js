// Evidence is compressed, and comes after this script in the file: the overview does not wait for it.

const wholeFileRead = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve();
});

async function readBlock(number) {
  // A block is whole once something follows it.
  if (!byId(`block-${number}`)?.nextSibling) await wholeFileRead;
  const bytes = Uint8Array.from(atob(byId(`block-${number}`).textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}
