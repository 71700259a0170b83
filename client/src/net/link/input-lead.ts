/** The line is judged by its slowest trip in each of the latest slices of time. */
const SLICE_MS = 500;
const WINDOW_MS = 15_000;
/** The slowest slices are left out, so that a lone stall, which can straddle two, does not lengthen the lead. */
const IGNORED = { most: 2, oneIn: 6 } as const;
/** The next trip may be slower than any seen so far, and the more so on an uneven line. */
const MARGIN = { factor: 1.5, ms: 3 } as const;
/** A longer lead would spoil the guesses at friends more than it would save late inputs. */
const LONGEST_MS = 85;
/** The lead is a cautious one until the line has been tried this often. */
const UNTRIED = { slices: 4, leadMs: 50 } as const;
/** The match's clock runs at most this much fast or slow to take up a new lead, which nobody can see. */
const SLEW = 0.08;

/** How far ahead of its usual arrival an input is stamped, so that it is on time on this line nearly always. */
export class InputLead {
  /** The server is under load, and has asked that aim wait for up to this long. The lead grows by as much. */
  holdMs = 0;
  private slices: { at: number; slowestMs: number }[] = [];
  private wantedMs: number = UNTRIED.leadMs;
  private current: { ms: number; at: number } | null = null;

  /** A message that left at `sentAt` reached the server `lateMs` after the clock had expected it to. */
  learn(sentAt: number, lateMs: number): void {
    const last = this.slices.at(-1);
    if (last && sentAt - last.at < SLICE_MS) {
      if (lateMs <= last.slowestMs) return;
      last.slowestMs = lateMs;
    } else {
      this.slices = [...this.slices.filter(({ at }) => sentAt - at < WINDOW_MS), { at: sentAt, slowestMs: lateMs }];
    }
    if (this.slices.length < UNTRIED.slices) return;
    const slowestFirst = this.slices.map(({ slowestMs }) => slowestMs).sort((a, b) => b - a);
    const slowMs = slowestFirst[Math.min(IGNORED.most, Math.floor(slowestFirst.length / IGNORED.oneIn))] ?? 0;
    this.wantedMs = Math.min(Math.max(slowMs, 0) * MARGIN.factor + MARGIN.ms, LONGEST_MS);
  }

  msAt(localMs: number): number {
    const wantedMs = this.wantedMs + this.holdMs;
    const { ms, at } = this.current ?? { ms: wantedMs, at: localMs };
    const mostMs = Math.max(localMs - at, 0) * SLEW;
    this.current = { ms: ms + Math.max(-mostMs, Math.min(wantedMs - ms, mostMs)), at: Math.max(at, localMs) };
    return this.current.ms;
  }
}
