// Features bring the build's HTML to life wherever it appears: on a page, or in a sheet.

/** @type {[string, (element: HTMLElement) => void][]} */
const features = [];

/** @param {string} selector @param {(element: HTMLElement) => void} feature Called once for each match. */
export function enhancer(selector, feature) {
  features.push([selector, feature]);
}

/** @param {HTMLElement} within */
export function enhance(within) {
  for (const [selector, feature] of features) {
    for (const element of within.querySelectorAll(selector)) {
      if (element instanceof HTMLElement) feature(element);
    }
  }
}
