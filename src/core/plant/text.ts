/** Formats a count with its noun: "1 petal", "66 petals". */
export function formatCount(
  count: number,
  singular: string,
  plural: string = `${singular}s`,
): string {
  return `${count.toLocaleString("en")} ${count === 1 ? singular : plural}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Converts a keyword to lower case and British spelling, the form that the tables use. */
export function normaliseKeyword(keyword: string): string {
  return keyword.toLowerCase().replace("color", "colour");
}

const MAX_DISPLAY_NAME_LENGTH = 32;

/** Shortens `name` with an ellipsis so that it fits in a sentence or on a button. */
export function truncateName(name: string): string {
  const characters = [...name];
  if (characters.length <= MAX_DISPLAY_NAME_LENGTH) return name;
  return `${characters.slice(0, MAX_DISPLAY_NAME_LENGTH - 1).join("")}…`;
}
