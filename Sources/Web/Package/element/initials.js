/** Two letters of these scripts would join up, and read as a word. */
const JOINING = /[\p{Script=Arabic}\p{Script=Syriac}\p{Script=Nko}\p{Script=Mongolian}]/u;
/** Pronouns, a company or a role. */
const ASIDES = /\([^)]*\)?|\[[^\]]*\]?|\uFF08[^\uFF09]*\uFF09?/g;
/** A letter with its accents, or a digit. */
const LETTER = /[\p{L}\p{N}]\p{M}*/u;
/** A flag, or a picture with its skin tone and whatever is joined to it. */
const EMOJI = /\p{RI}{2}|\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\uFE0F|\u200D\p{Extended_Pictographic})*/u;

/**
 * What stands in for someone's picture: "AL" for "Ana Lima", and "A" for "Ada (she/her)".
 * @param {string} name
 */
export function initials(name) {
  const words = (name.replace(ASIDES, " ").trim() || name).split(/\s+/);
  const letters = words.flatMap((word) => word.match(LETTER) || []);
  if (letters.length === 0) return (name.match(EMOJI) || [""])[0];
  return letters.slice(0, JOINING.test(letters[0]) ? 1 : 2).join("");
}

/**
 * A colour of someone's own, which is the same on every screen.
 * @param {string} id
 */
export function hue(id) {
  return [...id].reduce((sum, letter) => (31 * sum + 137 * letter.charCodeAt(0)) % 360, 0);
}
