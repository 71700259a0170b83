// Which of a Tiled map's layers are ground. Tiled has no field for that, so each game's maps say it in their own way:
// by a layer's class, property or name, or by a property or a collision shape on each tile.
import { Refusal } from '../../../engine/refusal.ts';
import type { ImportedLayer } from '../../../engine/workshop.ts';
import { quoted } from '../../../level-files/text.ts';
import type { TiledTile } from '../../../level-files/tiled/library.ts';
import type { TiledLayer, TiledObject } from '../../../level-files/tiled/read.ts';
import { fold, type Meaning, meaningOf } from './tiled-classes.ts';

export const SOLID: Meaning = { is: 'tile', tile: 'solid' };
export const NOTHING: Meaning = { is: 'tile', tile: 'empty' };
const BACKGROUND = meaningOf('background') as Meaning;

const COLLISION_PROPERTIES = ['collides', 'collide', 'collidable', 'collision', 'solid', 'issolid', 'blocked'];
/** Words in a layer's name. The first row that matches decides, so "Background walls" is a background. */
const NAME_HINTS = [
  ['scenery', /\b(no|non|not) (colli[ds]\w*|solids?)\b/],
  ['collision', /\b(colli[ds]\w*|solids?|physics|blocked|blocking|obstacles?)\b/],
  ['scenery', /\b(sky|clouds?|parallax|deco\w*|details?|scenery|overlays?|shadows?)\b/],
  ['background', /\b(backgrounds?|backdrops?|bg|back|behind)\b/],
  ['front', /\b(foregrounds?|fore|fg|front|above)\b/],
  ['ground', /\b(ground|floors?|ceilings?|walls?|platforms?|terrain|blocks?)\b/],
] as const;
type Hint = (typeof NAME_HINTS)[number][0];
/** A layer that fills this share of the map leaves no room to play, so it is more likely a backdrop than rock. */
const BACKDROP_SHARE = 0.85;

/** A layer with tiles or shapes that have no class of their own, and so may or may not be ground. */
interface Candidate {
  layer: TiledLayer;
  /** Its name, made unique. */
  name: string;
  hint: Hint | undefined;
  /** Some of its tiles say that they collide, so those that do not say so are scenery. */
  hasMarkedTiles: boolean;
}

/** What a layer's tiles and shapes are, where they have no class of their own. */
export interface LayerRule {
  usual: Meaning | undefined;
  /** Whether a tile that says it collides is solid here. In a background it is not. */
  heedsMarks: boolean;
}

/** Undefined if no property says. */
export function collidesBy(properties: ReadonlyMap<string, string>): boolean | undefined {
  const value = COLLISION_PROPERTIES.map((key) => properties.get(key)).find((text) => text !== undefined);
  return value === undefined ? undefined : !['false', 'no', '0', 'none', 'off'].includes(fold(value));
}

export function isMarkedSolid(tile: TiledTile): boolean {
  return collidesBy(tile.properties) ?? tile.collisionBox !== null;
}

export function meaningOfObject({ className, name }: TiledObject): Meaning | undefined {
  return meaningOf(className || name);
}

/** A point marks a place, and covers nothing. */
export function hasExtent({ width, height, outline }: TiledObject): boolean {
  return outline !== null || width > 0 || height > 0;
}

function hintIn(name: string): Hint | undefined {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').replace(/[^a-z]+/gi, ' ');
  return NAME_HINTS.find(([, pattern]) => pattern.test(words.toLowerCase()))?.[0];
}

function hintOf({ className, properties, name, groupNames }: TiledLayer): Hint | undefined {
  const collides = collidesBy(properties);
  const named = [className, name, ...groupNames].map(hintIn).find(Boolean);
  if (collides === undefined) return named;
  return collides ? 'collision' : named === 'background' ? named : 'scenery';
}

/** A layer of class `water`, or one named "Spikes", is that and needs no choice. */
function statedMeaningOf({ className, name, cells }: TiledLayer): Meaning | undefined {
  const byClass = meaningOf(className);
  const isForCells = byClass?.is === 'tile' || byClass?.is === 'art' || cells.length > 0;
  if (byClass && isForCells) return byClass;
  const byName = meaningOf(name) ?? meaningOf(name.replace(/s$/i, ''));
  return byName?.is === 'tile' && !hintIn(name) ? byName : undefined;
}

function findCandidates(layers: readonly TiledLayer[]): Candidate[] {
  const names = new Set<string>();
  return layers.flatMap((layer, index) => {
    const tiles = [...new Set(layer.cells)].filter((tile): tile is TiledTile => !!tile && !meaningOf(tile.className));
    const hasShapes = layer.objects.some((object) => !meaningOfObject(object) && hasExtent(object));
    if (statedMeaningOf(layer) || (tiles.length === 0 && !hasShapes)) return [];
    const own = layer.name.trim() || 'Unnamed';
    const name = names.has(own) ? `${own} (${index + 1})` : own;
    names.add(name);
    return { layer, name, hint: hintOf(layer), hasMarkedTiles: tiles.some(isMarkedSolid) };
  });
}

const isScenery = ({ hint }: Candidate) => hint === 'scenery' || hint === 'background';
const fillsTheMap = ({ layer: { cells } }: Candidate) => cells.filter(Boolean).length > cells.length * BACKDROP_SHARE;

/** The surest sign that the map gives anywhere decides: a map with a collision layer only draws on its "Ground". */
function judge(candidates: readonly Candidate[], layers: readonly TiledLayer[]): ImportedLayer[] {
  const unnamed = candidates.filter(({ hint, layer }) => !hint && layer.cells.length > 0);
  const stated = candidates.filter((each) => each.hint === 'collision' || (each.hasMarkedTiles && !isScenery(each)));
  const named = candidates.filter(({ hint }) => hint === 'ground');
  const hasNamedCollisions = stated.some(({ hint }) => hint === 'collision');
  const hasCollisionLayer = hasNamedCollisions || layers.some(({ className }) => hintIn(className) === 'collision');
  const sure = hasCollisionLayer ? stated : [...stated, ...named];
  const likely = unnamed.filter((each) => !fillsTheMap(each));
  const guesses = [
    likely,
    candidates.filter(({ hint }) => hint === 'front'),
    unnamed,
    candidates.filter(({ hint, layer }) => !hint && layer.objects.every((object) => !meaningOfObject(object))),
  ];
  const isSettled = hasCollisionLayer || stated.length > 0;
  const guessed = isSettled ? [] : sure.length > 0 ? likely : (guesses.find(({ length }) => length > 0) ?? []);
  return candidates.map((each) => {
    const isSolid = sure.includes(each) || guessed.includes(each);
    const couldBeGround = isSolid || unnamed.includes(each) || each.hint === 'front';
    const isInDoubt = each.hint === 'ground' || (couldBeGround && !hasNamedCollisions);
    return { name: each.name, isSolid, isGuess: isInDoubt && !sure.includes(each) };
  });
}

function takeChoice(candidates: readonly Candidate[], solidNames: readonly string[]): ImportedLayer[] {
  const names = candidates.map(({ name }) => name);
  const unknown = solidNames.find((name) => !names.includes(name));
  if (unknown === undefined) return names.map((name) => ({ name, isSolid: solidNames.includes(name), isGuess: false }));
  const choices =
    names.length > 0 ? `the choices are ${names.map(quoted).join(', ')}` : 'classes decide all of this map';
  throw new Refusal(`There is no layer ${quoted(unknown)} to make solid: ${choices}.`);
}

function notesOn(verdicts: readonly ImportedLayer[], candidates: readonly Candidate[]): string[] {
  const note = (heading: string, isSolid: boolean, isGuess: boolean) => {
    const names = verdicts.flatMap((verdict, index) => {
      const { hasMarkedTiles, hint } = candidates[index] as Candidate;
      if (verdict.isSolid !== isSolid || verdict.isGuess !== isGuess) return [];
      const isPartly = isSolid && hasMarkedTiles && hint !== 'collision';
      return quoted(verdict.name) + (isPartly ? ' (the tiles that are marked to collide)' : '');
    });
    return names.length > 0 ? [`${heading}: ${names.join(', ')}.`] : [];
  };
  return [
    ...note('Solid layers', true, false),
    ...note('Layers assumed to be solid, as the map does not say', true, true),
    ...note('Layers that are not solid', false, false),
    ...note('Layers assumed not to be solid, as the map does not say', false, true),
  ];
}

/** `solidNames` is the author's own answer, which replaces all that is worked out here. */
export function decideSolidity(layers: readonly TiledLayer[], solidNames?: readonly string[]) {
  const candidates = findCandidates(layers);
  const verdicts = solidNames ? takeChoice(candidates, solidNames) : judge(candidates, layers);
  function ruleOf(layer: TiledLayer): LayerRule {
    const index = candidates.findIndex((each) => each.layer === layer);
    const candidate = candidates[index];
    if (!candidate) return { usual: statedMeaningOf(layer), heedsMarks: false };
    const { hint, hasMarkedTiles } = candidate;
    if (!verdicts[index]?.isSolid) return { usual: hint === 'background' ? BACKGROUND : undefined, heedsMarks: false };
    return { usual: hasMarkedTiles && hint !== 'collision' ? undefined : SOLID, heedsMarks: true };
  }
  return { verdicts, ruleOf, notes: notesOn(verdicts, candidates) };
}
