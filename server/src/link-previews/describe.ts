// Says what each kind of link leads to. It tells no more than a stranger with that link could find by opening it.

import type { Game } from '#shared/engine/game.ts';
import { formatHeadline, formatPlace, formatValue } from '#shared/format.ts';
import { describeCupWin } from '#shared/protocol/cup-words.ts';
import { CodeParams } from '#shared/protocol/parties-api.ts';
import { parseRevisionId } from '#shared/protocol/revisions.ts';
import type { ApiContext } from '../api/context.ts';
import type { Preview } from './preview.ts';

/** Gives null, or throws the store's refusal, where there is nothing to tell. */
type Describe = (context: ApiContext, id: string) => Promise<Preview | null>;

const NAMES = new Intl.ListFormat('en-GB');

const gameOf = ({ games }: ApiContext, id: string) => games.find((game) => game.id === id);
const titlesOf = (games: readonly Game[]) => games.map(({ title }) => title);
const idsOf = (games: readonly Game[]) => games.map(({ id }) => id);

export function describeArcade({ games }: ApiContext): Preview {
  const card = { games: idsOf(games), kicker: 'One link, no account', heading: 'Game night', lines: titlesOf(games) };
  return { title: 'Tricade', description: 'Three games to play with friends, on one link.', card };
}

async function nameLevel({ store }: ApiContext, game: Game, levelId: string): Promise<string> {
  const builtIn = game.levels.find(({ id }) => id === levelId);
  if (builtIn) return builtIn.isSecret ? 'A secret level' : builtIn.name;
  const published = parseRevisionId(levelId);
  return published ? (await store.levels.details(published.id, null)).name : 'A new level';
}

const describeInvite: Describe = async (context, id) => {
  const { store, games } = context;
  const party = await store.parties.find(CodeParams.parse({ code: id }).code);
  if (!party || party.isLocked) return null;
  const host = await store.players.findListedName(party.hostId);
  const heading = party.name ?? (host ? `${host}’s party` : 'A party');
  return {
    title: `${heading} on Tricade`,
    description: `You are invited to play ${NAMES.format(titlesOf(games))}. It needs only a browser, and no account.`,
    card: {
      games: [gameOf(context, party.game)?.id ?? idsOf(games)].flat(),
      kicker: 'You are invited',
      heading,
      lines: [`Code ${party.code}`, 'Phone, laptop or pad', 'No account needed'],
    },
  };
};

const describeReplay: Describe = async (context, id) => {
  const match = await context.store.matches.findOutline(id);
  const game = match && gameOf(context, match.game);
  if (!game) return null;
  const level = await nameLevel(context, game, match.levelId);
  const names = NAMES.format(match.people.map(({ name }) => name));
  const hasRivals = match.people.some(({ place }) => place > 1);
  const result = match.run && formatValue(match.run.value, match.run.unit);
  const lines = hasRivals
    ? match.people.map(({ name, place }) => `${formatPlace(place)} ${name}`)
    : [names, result ?? ''].filter(Boolean);
  return {
    title: `${game.title} replay: ${level}`,
    description: `${lines.join(' · ')}${lines.length > 0 ? '. ' : ''}Watch it, or race its ghost.`,
    card: { games: [game.id], kicker: `${game.title} replay`, heading: level, lines },
  };
};

const describeLevel: Describe = async (context, id) => {
  const { game: gameId, name, author, isExample } = await context.store.levels.details(id, null);
  const game = gameOf(context, gameId);
  if (!game) return null;
  const credit = `by ${author?.name ?? (isExample ? 'the arcade' : 'a player')}`;
  return {
    title: `${name}, a ${game.title} level ${credit}`,
    description: 'Play it alone or with friends, in your browser.',
    card: { games: [game.id], kicker: `A ${game.title} level`, heading: name, lines: [credit] },
  };
};

const describeCup: Describe = async ({ store, games }, id) => {
  const cup = await store.partyHistory.findCup(id);
  if (!cup) return null;
  const heading = describeCupWin(cup.podium);
  const lines = cup.podium.map(({ place, name, points }) => `${formatPlace(place)} ${name}, ${points} points`);
  return {
    title: `${heading} on Tricade`,
    description: lines.join(' · '),
    card: { games: idsOf(games), kicker: 'The Tricade Cup', heading, lines },
  };
};

const describeChallenge: Describe = async (context, id) => {
  const { store } = context;
  const challenge = await store.challenges.find(id);
  const game = challenge && gameOf(context, challenge.game);
  if (!game) return null;
  const level = await nameLevel(context, game, challenge.levelId);
  const sender = (await store.players.findListedName(challenge.sender.id)) ?? 'A friend';
  const mark = formatHeadline(game.stats, challenge.run.stats);
  return {
    title: `${sender} challenges you at ${game.title}`,
    description: `${[level, mark].filter(Boolean).join(' · ')}. Race the ghost whenever you like, with no account.`,
    card: {
      games: [game.id],
      kicker: `${sender} challenges you`,
      heading: level,
      lines: [mark, 'Can you beat it?'].filter(Boolean),
    },
  };
};

/** By the first part of the page's path. */
export const DESCRIBERS = new Map<string, Describe>([
  ['party', describeInvite],
  ['cups', describeCup],
  ['challenges', describeChallenge],
  ['replays', describeReplay],
  ['levels', describeLevel],
]);
