import { formatClock } from '#shared/format.ts';
import { GOALS } from '#shared/games/worminator/expedition/plan.ts';
import { ACTORS } from '#shared/games/worminator/tables/actors.ts';
import { AnimatedActor } from '../guide/AnimatedActor.tsx';
import { Sprite } from '../hud/Sprite.tsx';
import { TeamBuilds } from './Builds.tsx';
import { waypointIcon } from './icons.ts';
import type { ExpeditionReadout } from './readout.ts';
import './report.css';
import { Vista } from './Vista.tsx';

type Ending = NonNullable<ExpeditionReadout['ending']>;

function epitaphOf({ name, goal, danger }: ExpeditionReadout, { outcome, cause }: Ending): string {
  const atDanger = `at danger\u00a0${danger}`;
  const where = `in ${goal === 'boss' ? 'the last sector' : name}, ${atDanger}`;
  if (outcome === 'camped') return `Camp is made beyond ${name}. Go on now, or later from “Your runs” in the lobby.`;
  if (outcome === 'timedOut') return `Time ran out ${where}.`;
  if (outcome === 'finished') return `${name} is ${goal === 'boss' ? 'beaten' : 'cleared'}, ${atDanger}.`;
  if (cause === null || cause === 'terrain') return `It ended ${where}, with no enemy to blame.`;
  return `${cause === 'flood' ? 'The flood' : ACTORS[cause].name} ended it ${where}.`;
}

function Culprit({ outcome, cause }: Ending) {
  if (outcome === 'camped') return <Sprite bitmap={waypointIcon('camp')} />;
  if (outcome !== 'wiped' || cause === null || cause === 'terrain') return null;
  return cause === 'flood' ? <Sprite bitmap={waypointIcon(cause)} /> : <AnimatedActor kind={cause} />;
}

function Stop({ stop }: { stop: Ending['stops'][number] }) {
  if (!stop) {
    return (
      <li className="muted">
        <span className="worm-route-picture">?</span>
        <small>Not reached</small>
      </li>
    );
  }
  return (
    <li className={stop.isCleared ? 'cleared' : 'lost'}>
      <span className="worm-route-picture">
        <Vista {...stop} />
      </span>
      <b>{stop.name}</b>
      <small className="muted">
        {GOALS[stop.goal].title}, <span className="digits">{formatClock(stop.seconds)}</span>
        {!stop.isCleared && <span className="problem"> lost</span>}
      </small>
    </li>
  );
}

/** An expedition's part of the results: what ended it, the route that it took, and everyone's build. */
export function Report({ expedition }: { expedition: ExpeditionReadout }) {
  const { ending, team } = expedition;
  if (!ending) return null;
  return (
    <section className="stack worm-report" aria-label="The expedition">
      <p className="worm-epitaph">
        <Culprit {...ending} />
        {epitaphOf(expedition, ending)}
      </p>
      {ending.stops.length > 1 && (
        <ol className="worm-route" aria-label="Route">
          {[...ending.stops.entries()].map(([depth, stop]) => (
            <Stop key={depth} stop={stop} />
          ))}
        </ol>
      )}
      <TeamBuilds team={team} />
    </section>
  );
}
