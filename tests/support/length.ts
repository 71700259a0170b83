/** Soaks and repeated kills run briefly in CI, and in full in `npm run test:long`. */
export const IS_LONG = process.env.TEST_LENGTH === 'long';

/** The measured figures of a full run, as a line of JSON. */
export function report(figures: object): void {
  if (IS_LONG) console.log(JSON.stringify(figures));
}
