import { clamp } from './fixed.ts';
import type { Game, Mode, Selection } from './game.ts';
import { allows } from './options.ts';
import { Refusal } from './refusal.ts';
import type { BotStrength, Setup } from './rules.ts';
import { usualTeamCount } from './teams.ts';

/** Finds by id as people type it, whatever the letter case, or refuses with the ids that exist. */
export function findById<Item extends { id: string }>(items: readonly Item[], id: string, noun: string): Item {
  const wanted = id.trim().toLowerCase();
  const item = items.find((candidate) => candidate.id.toLowerCase() === wanted);
  if (item) return item;
  const known = items.map((candidate) => candidate.id).join(', ') || 'nothing';
  throw new Refusal(`There is no ${noun} ${JSON.stringify(id)}; choose from ${known}.`);
}

export function modeOf(game: Game, { mode }: { mode: string }): Mode {
  return findById(game.modes, mode, `${game.title} mode`);
}

/** The level that a party plays in a mode until its host picks another. */
export function usualLevelOf(
  { levels, usualLevels = [] }: Pick<Mode, 'levels' | 'usualLevels'>,
  players: number,
): string {
  return usualLevels[clamp(players, 1, usualLevels.length) - 1] ?? levels[0] ?? '';
}

function defaultMode(game: Game, levelId: string | undefined): Mode {
  const mode = game.modes.find(({ levels }) => levelId === undefined || levels.includes(levelId));
  if (!mode) throw new Refusal(`No mode of ${game.title} is played on ${levelId}.`);
  return mode;
}

/** Fills in the defaults for whatever is left out, and refuses whatever the game does not offer. */
export function select(game: Game, wishes: Partial<Omit<Selection, 'game'>> = {}): Selection {
  const level = wishes.levelId === undefined ? undefined : findById(game.levels, wishes.levelId, `${game.title} level`);
  const mode = wishes.mode === undefined ? defaultMode(game, level?.id) : modeOf(game, { mode: wishes.mode });
  const levelId = level?.id ?? mode.levels[0] ?? '';
  if (!mode.levels.includes(levelId)) throw new Refusal(`${mode.title} is not played on ${level?.name}.`);

  const options = Object.fromEntries(mode.options.map((option) => [option.id, option.initial]));
  for (const [id, value] of Object.entries(wishes.options ?? {})) {
    const option = findById(mode.options, id, `${mode.title} option`);
    if (!allows(option, value)) throw new Refusal(`${option.title} cannot be ${value}.`);
    options[option.id] = value;
  }
  return { game: game.id, mode: mode.id, levelId, options };
}

/** How many can play one match of the selection. */
export function seatLimit(game: Game, selection: Selection): number {
  return Math.min(modeOf(game, selection).maxSeats, findById(game.levels, selection.levelId, 'level').maxPlayers);
}

export function createSetup(game: Game, selection: Selection, seats: readonly BotStrength[], seed: string): Setup {
  const limit = seatLimit(game, selection);
  if (seats.length < 1 || seats.length > limit) {
    throw new Refusal(`${game.title} seats 1 to ${limit} on ${selection.levelId}, not ${seats.length}.`);
  }
  const { hasTeams } = modeOf(game, selection);
  const seated = seats.map((bot, seat) => ({ bot, ...(hasTeams && { team: seat % usualTeamCount(seats.length) }) }));
  return { ...selection, level: game.deal({ ...selection, seats: seated }, seed), seats: seated };
}
