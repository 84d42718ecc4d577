/** A long computation that yields its progress, so that the caller can run it in time slices. */
export type ProgressGenerator<Result> = Generator<
  { readonly done: number; readonly total: number },
  Result
>;
