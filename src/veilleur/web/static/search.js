// What is typed in a search is compared as the server's `fold` has left the names.

/**
 * Return a text without its case, accents, ligatures, spaces and punctuation.
 * @param {string} text
 */
export const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replace(/[^\p{L}\p{N}]/gu, "");
