/** Runs one part of a test that tells a story. A failure names the part that it happened in. */
export async function step<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (cause) {
    throw new Error(`In the step "${name}"`, { cause });
  }
}
