// It is needed before anything is installed, so no library can do this.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const LOOK_EVERY_MS = 200;

/** Answers with the code of the error that `act` throws, if any. */
function failureOf(act) {
  try {
    act();
  } catch (error) {
    return error.code;
  }
}

/** Waits until no other running process holds the file, and then holds it until this one exits. */
export async function takeLock(path) {
  for (let looks = 0; failureOf(() => writeFileSync(path, String(process.pid), { flag: 'wx' })) === 'EEXIST'; looks++) {
    const isAbandoned = failureOf(() => process.kill(Number(readFileSync(path, 'utf8')), 0)) === 'ESRCH';
    if (isAbandoned) rmSync(path, { force: true });
    else if (looks === 0)
      console.error(`Waiting for another script to prepare this checkout. If none is, delete ${path}.`);
    await sleep(LOOK_EVERY_MS);
  }
  process.on('exit', () => rmSync(path, { force: true }));
}
