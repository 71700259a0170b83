import { Face, isNumber, isOpenable } from '#shared/games/minefield/faces.ts';
import { distanceBetween, type Grid, middleOf, placeOf } from '#shared/games/minefield/grid.ts';
import { isSatisfied } from '#shared/games/minefield/moves.ts';
import { teamOf } from '#shared/games/minefield/view.ts';
import type { Sound } from '../../../audio/sound.ts';
import { PALETTE } from '../../../palette.ts';
import { isMotionReduced } from '../../../settings.ts';
import { ACCENT, ICE } from '../art/colours.ts';
import { secondsUntil } from '../hud/lane-model.ts';
import { EFFECTS } from '../sounds.ts';
import { Glows } from './glows.ts';
import type { Sight } from './sight.ts';
import type { Burst } from './sparks.ts';

/** The ripple reaches its farthest cell and fades there within 150 ms. */
const TRACE = { spreadMs: 60, fadeMs: 90 } as const;
/** Over a third of a second, so that no cell flashes more than three times in one. */
const WARNING_MS = 340;
/** Quick clicks climb this scale, and a pause starts it again. */
const STREAK = { semitones: [0, 2, 4, 7, 9, 12, 14, 16], withinMs: 700 } as const;
/** More than a chord can open by itself. */
const SPREAD_CELLS = 9;
const TICKING_SECONDS = 5;
/** Faint, and from the side where the rivals' lanes are. */
const RIVALS_BLAST = { volume: 0.25, pan: 0.7 } as const;
/** A teammate's clicks are heard under one's own. */
const TEAMMATES_VOLUME = 0.3;
/** The server's stamp on a point differs a little from the predicted one, and that is not a second point. */
const SAME_POINT_MS = 400;

const DEBRIS: Burst = { colours: ['#fff2b0', '#ffa23a', '#e0502e', PALETTE.ink], count: 48, speed: 11, seconds: 0.8 };
const FROST: Burst = { colours: [ICE, '#ffffff'], count: 24, speed: 7, seconds: 1 };
export const CONFETTI: Burst = {
  colours: [ACCENT, PALETTE.action, PALETTE.good, PALETTE.danger, PALETTE.text],
  count: 160,
  speed: 17,
  seconds: 1.8,
};

/** Works out sounds and effects from how one frame's view differs from the last, since no events are sent. */
export class Feedback {
  readonly traces = new Glows(TRACE.fadeMs);
  readonly warnings = new Glows(WARNING_MS);
  /** Where the board last changed. */
  lastCell: number;
  private readonly grid: Grid;
  private readonly sound: Sound;
  private readonly burst: (cell: number, burst: Burst) => void;
  private streak = 0;
  private lastOpenedAtMs = Number.NEGATIVE_INFINITY;

  constructor(grid: Grid, sound: Sound, burst: (cell: number, burst: Burst) => void) {
    this.grid = grid;
    this.sound = sound;
    this.burst = (cell, kind) => isMotionReduced() || burst(cell, kind);
    this.lastCell = middleOf(grid);
  }

  compare(before: Sight, after: Sight, nowMs: number): void {
    if (before.seat !== after.seat || after.now < before.now) return;
    if (before.faces !== after.faces) this.compareFaces(before, after, nowMs);
    this.comparePoints(before, after);
    this.compareSweepers(before, after);
    const secondsLeft = ({ view, now }: Sight) => secondsUntil(view.deadline, now);
    if (after.view.endedAt !== null) return;
    if (after.view.isLastCall && !before.view.isLastCall) this.sound.play(EFFECTS.lastCall, { semitones: 0 });
    else if (secondsLeft(after) < secondsLeft(before) && secondsLeft(after) <= TICKING_SECONDS) {
      this.sound.play(EFFECTS.tick, { semitones: 0 });
    }
  }

  /** Warns if the number has too few flags around it, or too many. */
  judgeChord(cell: number, faces: readonly number[], nowMs: number): void {
    if (!isNumber(faces[cell]) || isSatisfied(this.grid, faces, cell)) return;
    for (const other of this.grid.around(cell)) if (!isNumber(faces[other])) this.warnings.light(other, nowMs);
    this.sound.play(EFFECTS.warning, { pan: this.panOf(cell) });
  }

  private compareFaces({ faces: before, owners: ownersBefore }: Sight, sight: Sight, nowMs: number): void {
    const { faces: after, owners, seatsHere } = sight;
    if (!before || !after) return;
    const changed: number[] = [];
    for (let cell = 0; cell < after.length; cell++) if (before[cell] !== after[cell]) changed.push(cell);
    const opened = changed.filter((cell) => isNumber(after[cell]));
    const exploded = changed.filter((cell) => after[cell] === Face.Exploded);
    const marked = changed.find((cell) => after[cell] === Face.Flag || isOpenable(after[cell]));
    this.lastCell = exploded[0] ?? opened[opened.length >> 1] ?? marked ?? this.lastCell;
    const pan = this.panOf(this.lastCell);

    const isOurs = (cell: number) => [owners, ownersBefore].some((of) => !of || seatsHere.includes(of[cell] as number));
    const isTeammates = !changed.some(isOurs);
    const manner = { pan, volume: isTeammates ? TEAMMATES_VOLUME : 1 };

    for (const cell of exploded) this.burst(cell, DEBRIS);
    if (exploded.length > 0) this.sound.play(EFFECTS.blast, { pan });
    else if (opened.length > 0 && isTeammates) this.sound.play(EFFECTS.open, manner);
    else if (opened.length > 0) this.celebrate(opened, nowMs);
    else if (marked !== undefined) this.sound.play(after[marked] === Face.Flag ? EFFECTS.flag : EFFECTS.unflag, manner);
  }

  private celebrate(opened: readonly number[], nowMs: number): void {
    this.streak = nowMs - this.lastOpenedAtMs < STREAK.withinMs ? this.streak + 1 : 0;
    this.lastOpenedAtMs = nowMs;
    const semitones = STREAK.semitones[this.streak % STREAK.semitones.length];
    const effect = opened.length >= SPREAD_CELLS ? EFFECTS.spread : EFFECTS.open;
    this.sound.play(effect, { pan: this.panOf(this.lastCell), semitones });
    if (isMotionReduced()) return;
    const distanceTo = (cell: number) => distanceBetween(this.grid, this.lastCell, cell);
    const farthest = opened.reduce((most, cell) => Math.max(most, distanceTo(cell)), 1);
    for (const cell of opened) this.traces.light(cell, nowMs + (TRACE.spreadMs * distanceTo(cell)) / farthest);
  }

  private comparePoints(before: Sight, { view, seat }: Sight): void {
    for (const mate of teamOf(view, seat)) {
      const [was, point] = [before.view, view].map(({ sweepers }) => sweepers[mate]?.part?.point);
      const isNew = point && (point.cell !== was?.cell || point.at - was.at > SAME_POINT_MS);
      if (isNew) this.sound.play(EFFECTS.point, { pan: this.panOf(point.cell), semitones: 0 });
    }
  }

  private compareSweepers(before: Sight, after: Sight): void {
    const team = after.faces ? teamOf(after.view, after.seat) : [];
    after.view.sweepers.forEach((sweeper, seat) => {
      const was = before.view.sweepers[seat] ?? sweeper;
      if (!team.includes(seat) && sweeper.minesHit > was.minesHit) this.sound.play(EFFECTS.blast, RIVALS_BLAST);
      if (!team.includes(seat) || !after.seatsHere.includes(seat)) return;
      if (sweeper.frozenUntil > was.frozenUntil) this.burst(this.lastCell, FROST);
      if (before.now < sweeper.frozenUntil && sweeper.frozenUntil <= after.now) this.sound.play(EFFECTS.thaw);
      if (seat === after.seat && sweeper.status === 'cleared' && was.status !== 'cleared') {
        this.sound.play(EFFECTS.cleared, { semitones: 0 });
        this.burst(this.lastCell, CONFETTI);
      }
    });
  }

  private panOf(cell: number): number {
    return (placeOf(this.grid, cell)[0] + 0.5) / this.grid.width - 0.5;
  }
}
