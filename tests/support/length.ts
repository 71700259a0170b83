/** The tests in tests/hosting/faults run briefly in `npm run test:hosting`, and in full in `npm run test:long`. */
export const IS_LONG = process.env.TEST_LENGTH === 'long';

/** The measured figures of a full run, as a line of JSON. */
export function report(figures: object): void {
  if (IS_LONG) console.log(JSON.stringify(figures));
}
