/** Windows reserves these names for devices, with any extension. */
const WINDOWS_RESERVED_NAME_PATTERN = /^(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])$/i;

/** At four bytes per code point, this leaves room for a number and an extension in 255 bytes. */
const MAX_BASE_NAME_LENGTH = 50;

/** Converts `name` to a base name that is valid on every file system. Accents are kept. */
export function toSafeFileName(name: string | undefined, fallback = "plant"): string {
  const words = (name ?? "").normalize("NFC").match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  const baseName = [...words.join("-")].slice(0, MAX_BASE_NAME_LENGTH).join("") || fallback;
  return WINDOWS_RESERVED_NAME_PATTERN.test(baseName) ? `${baseName}_` : baseName;
}

function foldCase(name: string): string {
  return name.normalize("NFC").toUpperCase().toLowerCase();
}

/**
 * Returns a function that converts names to safe file names ending in `.extension`. It appends
 * numbers so that they differ, case-insensitively, from each other and from `existingFileNames`.
 */
export function createFileNameGenerator(
  extension: string,
  existingFileNames: Iterable<string> = [],
): (name: string | undefined) => string {
  const usedFileNames = new Set(Array.from(existingFileNames, foldCase));
  const lastSuffixByBaseName = new Map<string, number>();
  return (name) => {
    const baseName = toSafeFileName(name);
    let suffix = lastSuffixByBaseName.get(foldCase(baseName)) ?? 0;
    let fileName: string;
    do fileName = `${baseName}${++suffix > 1 ? `-${suffix}` : ""}.${extension}`;
    while (usedFileNames.has(foldCase(fileName)));
    lastSuffixByBaseName.set(foldCase(baseName), suffix);
    usedFileNames.add(foldCase(fileName));
    return fileName;
  };
}
