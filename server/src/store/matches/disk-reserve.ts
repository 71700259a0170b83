import { randomBytes } from 'node:crypto';
import { appendFile, stat, truncate } from 'node:fs/promises';

/** Room for some hundreds of results. */
const RESERVE_BYTES = 4 * 1024 * 1024;
/** A file takes whole blocks, and its name may take one more. */
const SLACK_BYTES = 8192;

/** A file that only takes up space, so that there is some to give back when the disk is full. */
export class DiskReserve {
  private readonly path: string;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(path: string) {
    this.path = path;
  }

  /** As far as the disk allows. The bytes are random, since some file systems store zeros in no space. */
  fill(): Promise<void> {
    return this.inTurn(async () => {
      const missing = RESERVE_BYTES - (await this.size());
      if (missing > 0) await appendFile(this.path, randomBytes(missing));
    }).catch(() => {});
  }

  /** Frees only what `write` needs, and just before it: whatever filled the disk would take any more. */
  spendOn(bytes: number, write: () => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      await truncate(this.path, Math.max((await this.size()) - bytes - SLACK_BYTES, 0));
      await write();
    });
  }

  private size(): Promise<number> {
    return stat(this.path).then(
      ({ size }) => size,
      () => 0,
    );
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => {});
    return done;
  }
}
