#!/usr/bin/env node
import { Refusal } from '#shared/engine/refusal.ts';
import { createProgram } from './cli/program.ts';
import { isShortOfMemory, SHORT_OF_MEMORY } from './memory.ts';

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// Any allocation can be the one that fails, in a library as it loads too.
process.on('uncaughtExceptionMonitor', (error) => {
  if (!isShortOfMemory(error)) return;
  console.error(SHORT_OF_MEMORY);
  process.exit(1);
});

try {
  const args = process.argv.slice(2);
  await createProgram().parseAsync(args.length > 0 ? args : ['serve'], { from: 'user' });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
