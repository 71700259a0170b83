import { setTimeout as sleep } from 'node:timers/promises';

const ASK_EVERY_MS = 5;

/** How long a server takes over a request that needs only its main thread, for as long as `work` lasts. */
export async function timeAnswers(server: { url: string }, work: () => Promise<unknown>) {
  const ask = async () => (await fetch(new URL('api/nothing', server.url))).text();
  await ask();
  const times: number[] = [];
  let isWorking = true;
  const working = work().finally(() => {
    isWorking = false;
  });
  while (isWorking) {
    const startedAt = performance.now();
    await ask();
    times.push(performance.now() - startedAt);
    await sleep(ASK_EVERY_MS);
  }
  await working;
  times.sort((a, b) => a - b);
  const at = (share: number) => Math.round(times[Math.floor((times.length - 1) * share)] ?? 0);
  return { medianAnswerMs: at(0.5), p99AnswerMs: at(0.99), slowestAnswerMs: at(1) };
}
