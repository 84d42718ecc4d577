/** The value of the `format` key of a garden file. */
export const GARDEN_FORMAT_NAME = "windflower garden";
