// Light or dark follows the system until the reader chooses.

const THEME_KEY = "deepeval-kit-theme";

function switchTheme() {
  const root = document.documentElement;
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  try {
    localStorage.setItem(THEME_KEY, root.dataset.theme);
  } catch {
    // Without storage the choice lasts until the page is closed.
  }
}

function startTheme() {
  let theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  try {
    theme = localStorage.getItem(THEME_KEY) ?? theme;
  } catch {
    // The system's theme stands.
  }
  document.documentElement.dataset.theme = theme;
}

startTheme();
