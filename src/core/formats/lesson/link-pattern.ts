/**
 * Matches the text before the payload of a lesson link. Some mail clients percent-encode `#` and `=`.
 * It has its own module so that the page can recognise a link without loading the lesson reader.
 */
export const LESSON_LINK_PREFIX_PATTERN = /(?:#|%23)lesson(?:=|%3D)/i;
