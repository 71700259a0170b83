import { expect, test } from 'vitest';
import { inTurn, type Queues } from './queues.ts';

test("one visitor's work waits its turn and is refused past a limit, while another's goes straight ahead", async () => {
  const queues: Queues<string> = new Map();
  let release = () => {};
  const stuck = new Promise<void>((resolve) => {
    release = resolve;
  });
  const done: number[] = [];
  const first = inTurn(queues, 'greedy', () => stuck.then(() => Promise.reject(new Error('Damaged.'))));
  const rest = Array.from({ length: 23 }, (_, index) => inTurn(queues, 'greedy', async () => done.push(index)));
  await expect(inTurn(queues, 'greedy', async () => done.push(-1))).rejects.toThrow('try again soon');
  expect(await inTurn(queues, 'other', async () => done.length)).toBe(0);

  release();
  await expect(first).rejects.toThrow('Damaged.');
  await Promise.all(rest);
  expect(done).toEqual([...rest.keys()]);
  expect(queues.size).toBe(0);
});
