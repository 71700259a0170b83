import { Refusal } from '#shared/engine/refusal.ts';
import { LEVEL_LIMITS } from '#shared/games/worminator/level/format.ts';
import { ACTORS } from '#shared/games/worminator/tables/actors.ts';
import { BOSS_ROWS } from '#shared/games/worminator/tables/bosses.ts';
import { FIXTURES, type FixtureId } from '#shared/games/worminator/tables/fixtures.ts';
import { type Thing, withoutThings, withThingChanged } from '../../../editor/model/draft.ts';
import { type LevelDraft, START, tagsOf } from './draft.ts';

/** One object may name a thousand others, and lines to them all would hide the level. */
const MOST_LINES_EACH = 12;

export const roleOf = ({ kind }: Thing) => FIXTURES[kind as FixtureId]?.role;
export const isBoss = ({ kind }: Thing) => kind in BOSS_ROWS;
const isPassage = (thing: Thing) => roleOf(thing) === 'tunnel' || roleOf(thing) === 'teleporter';

export function canLink(thing: Thing): boolean {
  return isPassage(thing) || isBoss(thing) || roleOf(thing) === 'switch' || roleOf(thing) === 'encounter';
}

function freshTag(draft: LevelDraft, kind: string): string {
  const taken = tagsOf(draft);
  const stem = kind.slice(0, LEVEL_LIMITS.tagLength - String(LEVEL_LIMITS.objects).length);
  let number = 1;
  while (taken.includes(`${stem}${number}`)) number++;
  return `${stem}${number}`;
}

/** The target is given a tag, if it has none. */
export function link(draft: LevelDraft, from: Thing, to: Thing): LevelDraft {
  if (to.kind === START) throw new Refusal('Nothing can be linked to the start: put a zone there instead.');
  const tag = to.tag ?? freshTag(draft, to.kind);
  return withThingChanged(withThingChanged(draft, to, { ...to, tag }), from, { ...from, to: tag });
}

/** Two tunnels, or two teleporters, placed in turn become a pair. A copy of one does not join the old pair. */
function placePassage(draft: LevelDraft, { tag: _tag, to: _to, ...passage }: Thing): LevelDraft {
  const partner = draft.things.findLast(({ kind, to, tag }) => kind === passage.kind && !to && !tag);
  if (!partner) return { ...draft, things: [...draft.things, passage] };
  const tag = freshTag(draft, passage.kind);
  const { things } = withThingChanged(draft, partner, { ...partner, tag, to: tag });
  return { ...draft, things: [...things, { ...passage, tag, to: tag }] };
}

export function place(draft: LevelDraft, thing: Thing): LevelDraft {
  if (thing.kind === START)
    return { ...draft, things: [...withoutThings(draft, ({ kind }) => kind === START).things, thing] };
  if (draft.things.filter(({ kind }) => kind !== START).length >= LEVEL_LIMITS.objects) {
    throw new Refusal(`A level holds at most ${LEVEL_LIMITS.objects} objects.`);
  }
  if (thing.kind in ACTORS && draft.things.filter(({ kind }) => kind in ACTORS).length >= LEVEL_LIMITS.actors) {
    throw new Refusal(`A level holds at most ${LEVEL_LIMITS.actors} enemies, hazards and props.`);
  }
  return isPassage(thing) && thing.to === thing.tag
    ? placePassage(draft, thing)
    : { ...draft, things: [...draft.things, thing] };
}

export function linksOf(things: readonly Thing[]): [Thing, Thing][] {
  const tagged = things.filter(({ tag }) => tag !== undefined);
  return things
    .filter((from) => from.to !== undefined && canLink(from))
    .flatMap((from) =>
      tagged
        .filter((to) => to.tag === from.to && to !== from)
        .slice(0, isPassage(from) ? 1 : MOST_LINES_EACH)
        .map((to): [Thing, Thing] => [from, to]),
    );
}
