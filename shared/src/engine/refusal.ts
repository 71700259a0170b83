/** Bad input, as opposed to a bug. The message is one sentence that names the cause, fit to show to whoever sent it. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}
