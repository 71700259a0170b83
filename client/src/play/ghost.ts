import { Playback } from '#shared/engine/playback.ts';
import type { Recording } from '#shared/engine/recording.ts';
import { createRulesModule, type RulesModule } from '#shared/engine/rules-module.ts';
import { MS_PER_UNIT } from '#shared/engine/time.ts';
import { ACE, type Course, MEDAL_NAMES } from '#shared/trophies/medals.ts';
import type { GameClient } from '../games/contract.ts';
import { ReplaySession } from '../net/sessions/replay-session.ts';
import type { GhostRun } from './frame-loop.ts';
import { type GhostTrack, gapAt } from './ghost-track.ts';
import { loadGame } from './load-game.ts';
import type { OpenReplay } from './open-replay.ts';

/** A second copy of the run goes on ahead to lay its track, a little in each frame, so that no frame is held up. */
const SCOUTING = { stepMs: 100, stepsPerFrame: 2, aheadMs: 30_000 };

interface GhostSource {
  replay: Recording;
  module: RulesModule;
  client: GameClient;
  name: string;
  seat: number;
  /** As a share of the speed that it was recorded at. */
  pace: number;
}

type Beside = Parameters<GhostRun>[0];

/** One seat of a replay, kept level with the clock of the match beside it. */
export function runGhost(opened: OpenReplay, seat: number): GhostRun {
  return run({ ...opened, seat, name: opened.replay.names[seat] ?? 'Ghost', pace: 1 });
}

/** The run that earns a course's ace, slowed so as to finish in the time of the medal that is asked for. */
export async function runMedalGhost({ game, level, figures }: Course, tier: number): Promise<GhostRun | null> {
  const client = await loadGame(game);
  const replay = await client.loadMedalRun?.(level);
  if (!replay) return null;
  const pace = (figures[ACE - 1] ?? 1) / (figures[tier - 1] ?? 1);
  return run({ replay, module: createRulesModule(client.rules), client, name: `${MEDAL_NAMES[tier]}`, seat: 0, pace });
}

function run(source: GhostSource): GhostRun {
  const { replay, name, seat } = source;
  const session = new ReplaySession(source);
  session.speed = 0;
  const { startsAt, timeBeside } = matchStopwatches(source, session);
  const gapTo = followGap(source, startsAt);
  return (beside) => {
    const now = timeBeside(beside);
    session.runTo(Math.min(now, replay.length));
    const { view, positions } = session.advance(0, [], seat);
    return { name, seat, view, positions, gapMs: gapTo(beside, now) };
  };
}

/** Where the stopwatch waits for the player, the ghost waits too, however long it dawdled when it was recorded. */
function matchStopwatches({ replay, pace }: GhostSource, session: ReplaySession) {
  const { timedFrom } = session.playback.match.rules;
  if (!timedFrom) return { startsAt: 0, timeBeside: ({ now }: Beside) => now * pace };
  session.seek(replay.length);
  const startsAt = timedFrom(session.playback.match.view(null)) ?? 0;
  function timeBeside({ now, view }: Beside): number {
    const from = timedFrom?.(view) ?? null;
    return from === null ? 0 : startsAt + Math.max(0, now - from) * pace;
  }
  return { startsAt, timeBeside };
}

/** The function that it answers with takes the ghost's time, and gives the gap in the player's milliseconds. */
function followGap({ replay, module, client, seat, pace }: GhostSource, startsAt: number) {
  const scout = new Playback(module, replay);
  const msPerUnit = MS_PER_UNIT[client.rules.clock];
  const track: GhostTrack = { steps: [], lastMet: { from: startsAt, until: startsAt } };
  let scouted = startsAt;

  function scoutTo(time: number): void {
    for (let step = 0; step < SCOUTING.stepsPerFrame && scouted <= time; step++) {
      scout.advanceTo(scouted);
      const progress = client.progressOf?.(scout.match.view(seat), seat) ?? null;
      if (progress !== null) track.steps.push({ at: Math.min(scouted, replay.length), progress });
      scouted = scouted < replay.length ? scouted + Math.round(SCOUTING.stepMs / msPerUnit) : Number.POSITIVE_INFINITY;
    }
  }

  return (beside: Beside, now: number): number | null => {
    scoutTo(Math.max(now, track.lastMet.from) + SCOUTING.aheadMs / msPerUnit);
    const progress = client.progressOf?.(beside.view, beside.seat) ?? null;
    return progress === null || now < startsAt ? null : (gapAt(track, progress, now) * msPerUnit) / pace;
  };
}
