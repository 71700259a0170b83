import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { tidy } from '../rooms/figures.ts';

/** Milliseconds, quickest first. */
export async function time(count: number, work: (sample: number) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (let sample = 0; sample < count; sample++) {
    const start = performance.now();
    await work(sample);
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other);
}

export const percentile = (times: number[], share: number) =>
  tidy(times[Math.floor(times.length * share)] ?? Number.NaN);

/** `fetch` would add a millisecond of its own, and its garbage, on the cores that the server and the database share. */
export async function ask<Answer>(url: string, cookie = ''): Promise<Answer> {
  const [response] = await once(get(url, { headers: { cookie } }), 'response');
  assert.equal(response.statusCode, 200);
  return (await json(response)) as Answer;
}
