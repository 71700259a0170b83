import { describe, expect, onTestFinished, test } from 'vitest';
import { SHORT_OF_MEMORY } from '#server/memory.ts';
import { ServerProcess, TRICADE } from '../support/server-process.ts';

// Each WebAssembly memory reserves 10 GB. The smaller limit fails as the code loads, and the larger in the database.
describe.runIf(process.platform === 'linux')('short of memory (needs Linux)', () => {
  test.each([4, 16])(
    'a start in %i GB of address space says so, and does not call the database damaged',
    async (gb) => {
      const command = ['sh', '-c', `ulimit -v ${gb * 2 ** 20} && exec "$@"`, 'sh', ...TRICADE];
      const squeezed = await ServerProcess.create({ DATABASE_URL: '' }, { command });
      onTestFinished(() => squeezed.remove());
      await expect(squeezed.start()).rejects.toThrow(new Error(SHORT_OF_MEMORY));
    },
  );
});
