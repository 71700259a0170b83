import type { LevelProblem } from '../../../engine/game.ts';
import { footprintOf, isActorId, isPickupId, placeObject, sortIntoSectors } from '../stage.ts';
import { type Level, LEVEL_LIMITS as LIMITS, type ObjectId } from './format.ts';

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

/** How many objects the switches and triggers name, counting each as often as it is named. */
function countNamed({ objects, triggers }: Level): number {
  const counts = new Map<string | undefined, number>();
  for (const object of objects) {
    if (object.tag !== undefined) counts.set(object.tag, (counts.get(object.tag) ?? 0) + 1);
  }
  const steps = triggers.flatMap(({ when, actions }) => [...when, ...actions]);
  const tags = [...objects.map(({ to }) => to), ...steps.map((step) => ('tag' in step ? step.tag : undefined))];
  return sum(tags.map((named) => counts.get(named) ?? 0));
}

function findCrowd(level: Level): LevelProblem | null {
  const crowd = sortIntoSectors(level, level.objects.map(placeObject)).find(({ length }) => length > LIMITS.crowd);
  const { x, y } = crowd?.at(-1)?.object ?? {};
  if (x === undefined || y === undefined) return null;
  return { message: `More than ${LIMITS.crowd} pickups and fixtures are crowded round ${x}, ${y}.`, at: [x, y] };
}

/** The first limit on a level's work as a whole that it goes past. */
export function findExcess(level: Level): LevelProblem | null {
  const kinds = level.objects.map(({ kind }) => kind);
  const fixtures = level.objects.filter(({ kind }) => !isActorId(kind) && !isPickupId(kind)).map(footprintOf);
  const actions = level.triggers.flatMap((trigger) => trigger.actions);
  const countOf = (wanted: ObjectId) => kinds.filter((kind) => kind === wanted).length;
  const totals: [total: number, most: number, message: string][] = [
    [
      kinds.filter(isActorId).length,
      LIMITS.actors,
      `A level may have at most ${LIMITS.actors} enemies, hazards and props.`,
    ],
    [
      sum(fixtures.map(({ columns, rows }) => columns * rows)),
      LIMITS.sizedArea,
      `Doors, zones and patches may cover at most ${LIMITS.sizedArea} tiles in all.`,
    ],
    [countOf('encounter'), LIMITS.encounters, `A level may have at most ${LIMITS.encounters} encounters.`],
    [countOf('checkpoint'), LIMITS.checkpoints, `A level may have at most ${LIMITS.checkpoints} checkpoints.`],
    [countNamed(level), LIMITS.named, `Switches and triggers may name at most ${LIMITS.named} objects in all.`],
    [
      actions.filter(({ type }) => type === 'explode' || type === 'teleport').length,
      LIMITS.heavyActions,
      `Triggers may have at most ${LIMITS.heavyActions} blasts and teleports.`,
    ],
    [
      new Set(actions.flatMap((action) => (action.type === 'flag' ? action.flag : []))).size,
      LIMITS.flags,
      `Triggers may set at most ${LIMITS.flags} flags.`,
    ],
  ];
  const message = totals.find(([total, most]) => total > most)?.[2];
  return message ? { message, at: null } : findCrowd(level);
}
