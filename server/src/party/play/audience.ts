// Which match of a round each client is shown.
import { type News, seatsOf } from '#shared/protocol/news.ts';
import { metrics } from '../../metrics.ts';
import type { Link, SentInput } from './contract.ts';
import type { Follower } from './feed.ts';
import type { HostedMatch } from './hosted-match.ts';

/** One connected member at one match, playing or watching. */
export interface Viewer extends Follower {
  readonly match: HostedMatch;
  readonly seatingId: number;
  /** The client has loaded the game and asked for the match. */
  isFollowing: boolean;
  /** The client has said that it has yet to draw its first picture. */
  isBlank: boolean;
}

export interface Audience {
  readonly matches: readonly HostedMatch[];
  readonly isSolo: boolean;
  /** By member id. */
  readonly viewers: Map<string, Viewer>;
  /** Hands a viewer's inputs to its match. */
  deliver(viewer: Viewer, inputs: readonly SentInput[]): void;
}

/** It counts across rounds, so that a late answer to an old seating is never taken for a new one. */
let seatingsMade = 0;

/** Shows each connected member the match that they play, or else the one they were watching. Returns those who moved. */
export function arrange(audience: Audience, links: ReadonlyMap<string, Link>): Viewer[] {
  const { matches, viewers } = audience;
  for (const [memberId, { link }] of viewers) {
    if (links.get(memberId) !== link) dismissViewer(audience, memberId);
  }
  return [...links].flatMap(([memberId, link]) => {
    const current = viewers.get(memberId);
    const own = matches.find((match) => match.people.includes(memberId) && !(match.isOver && current));
    const match = own ?? current?.match ?? matches.find(({ isOver }) => !isOver) ?? matches[0];
    return (match && show(audience, memberId, link, match)) ?? [];
  });
}

/** Only someone with no match of their own to play can move on. A match that is still on comes before one that is over. */
export function showNextMatch(audience: Audience, memberId: string): Viewer | null {
  const { matches, viewers } = audience;
  const current = viewers.get(memberId);
  if (!current || (current.seats.length > 0 && !current.match.isOver)) return null;
  const index = matches.indexOf(current.match);
  const others = [...matches.slice(index + 1), ...matches.slice(0, index)];
  const next = others.find(({ isOver }) => !isOver) ?? others[0];
  return next ? show(audience, memberId, current.link, next) : null;
}

export function startFollowing(viewer: Viewer): void {
  if (viewer.isFollowing) metrics.resyncs.inc();
  viewer.isFollowing = true;
  viewer.match.feed.follow(viewer);
}

/** With no match, everyone hears it. */
export function tellViewers({ viewers }: Audience, news: News, match?: HostedMatch): void {
  for (const viewer of viewers.values()) {
    if (!match || viewer.match === match) viewer.link.tell(news);
  }
}

/** Null if the member is being shown just that already. */
function show(audience: Audience, memberId: string, link: Link, match: HostedMatch): Viewer | null {
  const locals = match.localsOf(memberId);
  const seats = seatsOf(locals);
  const current = audience.viewers.get(memberId);
  if (current?.match === match && current.seats.join() === seats.join()) return null;

  dismissViewer(audience, memberId);
  const viewer = { link, seats, match, seatingId: ++seatingsMade, isFollowing: false, isBlank: false };
  audience.viewers.set(memberId, viewer);
  link.onInputs = (inputs) => audience.deliver(viewer, inputs);
  const seating = {
    id: viewer.seatingId,
    matchId: match.id,
    rulesId: match.rulesId,
    seat: seats[0] ?? null,
    locals,
    setup: { ...match.deal.setup, level: match.deal.packedLevel },
    squads: audience.matches.length,
    isSolo: audience.isSolo,
  };
  link.tell({ type: 'seating', seating, occupants: match.occupants });
  return viewer;
}

function dismissViewer({ viewers }: Audience, memberId: string): void {
  const viewer = viewers.get(memberId);
  if (!viewer) return;
  viewers.delete(memberId);
  viewer.link.onInputs = null;
  viewer.match.feed.drop(viewer);
}
