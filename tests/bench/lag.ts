// What players feel of the network: real pages' networking, through the delaying proxy, to a server in its own process.
// Arguments name the parts to run. Progress goes to stderr.
import { ServerProcess } from '../support/server-process.ts';
import { measureAddedDelay } from './lag/added-delay.ts';
import { measureCatches } from './lag/catches.ts';
import { measureDrawingError } from './lag/drawing-error.ts';
import { measureLateInputs } from './lag/late-inputs.ts';
import { tidyJson } from './rooms/figures.ts';

const PARTS: Record<string, (server: ServerProcess) => Promise<object>> = {
  delay: measureAddedDelay,
  drawing: measureDrawingError,
  lead: measureLateInputs,
  catches: measureCatches,
};

const asked = process.argv.slice(2);
if (asked.some((name) => !(name in PARTS))) {
  console.error(`Name any of these parts, or none for all: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

const server = await (await ServerProcess.create()).start();
const report: Record<string, object> = {};
try {
  for (const [name, measure] of Object.entries(PARTS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    report[name] = await measure(server);
    console.error(name, tidyJson(report[name]));
  }
} finally {
  await server.remove();
}
console.log(tidyJson(report));
process.exit(0);
