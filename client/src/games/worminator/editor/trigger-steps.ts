// The form of each condition and action.
import { type Condition, LEVEL_LIMITS as LIMITS, type TriggerAction } from '#shared/games/worminator/level/format.ts';
import { ITEMS, PICKUPS } from '#shared/games/worminator/tables/pickups.ts';
import { idsOf } from '#shared/games/worminator/tables/table.ts';
import type { Field } from '../../../editor/kit.ts';
import { type LevelDraft, tagsOf } from './draft.ts';
import { MUSIC, WEATHER } from './fields.ts';
import { titleOf } from './palette.ts';

export type Step = Condition | TriggerAction;

export interface StepForm<Kind extends Step = Step> {
  title: string;
  /** As it is first added. */
  fresh: Kind;
  fields: Field[];
}

type Forms<Kind extends Step> = { [Type in Kind['type']]: StepForm<Kind & { type: Type }> };

const toggle = (key: string, title: string): Field => ({ key, title, kind: 'switch' });
const amount = (key: string, title: string, most: number, step = 1): Field => ({
  key,
  title,
  kind: 'number',
  least: 0,
  most,
  step,
});
const kinds = (key: string, title: string, ids: readonly string[]): Field => ({
  key,
  title,
  kind: 'choice',
  choices: ids.map((kind) => ({ value: kind, title: titleOf({ kind }) })),
});

const NOT = toggle('not', 'Is not so');
const ITEM = kinds('item', 'Item', ITEMS);

export function formsFor(draft: LevelDraft): { when: Forms<Condition>; actions: Forms<TriggerAction> } {
  const tags = tagsOf(draft);
  const steps = draft.facts.triggers.flatMap(({ when, actions }) => [...when, ...actions]);
  const flags = [...new Set(steps.flatMap((step) => (step.type === 'flag' && step.flag) || []))];
  const [tag = 'tag', flag = 'flag'] = [tags[0], flags[0]];
  const TAG: Field = {
    key: 'tag',
    title: 'Tag',
    kind: 'text',
    most: LIMITS.tagLength,
    suggestions: tags,
    isRequired: true,
  };
  const FLAG: Field = { ...TAG, key: 'flag', title: 'Flag', suggestions: flags };
  const words = (key: string, title: string): Field => ({ key, title, kind: 'text', most: LIMITS.nameLength });
  const count: Field = {
    key: 'count',
    title: 'How many',
    kind: 'number',
    least: 1,
    most: LIMITS.objects,
    isOptional: true,
    hint: 'All, if left empty.',
  };
  const line: Field = {
    key: 'text',
    title: 'Line',
    kind: 'text',
    most: LIMITS.textLength,
    isLong: true,
    isRequired: true,
  };
  return {
    when: {
      inside: {
        title: 'A hero is inside',
        fresh: { type: 'inside', tag },
        fields: [TAG, toggle('inTank', 'In a tank'), NOT],
      },
      done: { title: 'Killed, taken or used', fresh: { type: 'done', tag }, fields: [TAG, count, NOT] },
      holding: { title: 'The team holds', fresh: { type: 'holding', item: 'redKey' }, fields: [ITEM, NOT] },
      flag: { title: 'A flag is set', fresh: { type: 'flag', flag }, fields: [FLAG, NOT] },
    },
    actions: {
      activate: { title: 'Activate', fresh: { type: 'activate', tag }, fields: [TAG] },
      deactivate: { title: 'Deactivate', fresh: { type: 'deactivate', tag }, fields: [TAG] },
      wait: {
        title: 'Wait',
        fresh: { type: 'wait', seconds: 1 },
        fields: [amount('seconds', 'Seconds', LIMITS.waitSeconds, 0.1), words('label', 'Countdown')],
      },
      say: { title: 'Say', fresh: { type: 'say', text: 'Hello!' }, fields: [words('speaker', 'Speaker'), line] },
      flag: { title: 'Set a flag', fresh: { type: 'flag', flag }, fields: [FLAG, toggle('clear', 'Clear it')] },
      quake: {
        title: 'Earthquake',
        fresh: { type: 'quake', seconds: 2 },
        fields: [amount('seconds', 'Seconds', LIMITS.quakeSeconds, 0.1)],
      },
      strike: { title: 'Distant nuclear strike', fresh: { type: 'strike' }, fields: [] },
      explode: { title: 'Explode', fresh: { type: 'explode', tag }, fields: [TAG, toggle('nuke', 'Nuclear')] },
      score: {
        title: 'Give points',
        fresh: { type: 'score', points: 500 },
        fields: [amount('points', 'Points', LIMITS.points)],
      },
      give: {
        title: 'Give a pickup',
        fresh: { type: 'give', pickup: 'shotgun' },
        fields: [kinds('pickup', 'Pickup', idsOf(PICKUPS))],
      },
      take: { title: 'Take an item', fresh: { type: 'take', item: 'redKey' }, fields: [ITEM] },
      disarm: { title: 'Take the weapons', fresh: { type: 'disarm', keep: [] }, fields: [] },
      teleport: { title: 'Teleport the team', fresh: { type: 'teleport', tag }, fields: [TAG] },
      weather: { title: 'Change the weather', fresh: { type: 'weather', weather: 'rain' }, fields: [WEATHER] },
      music: { title: 'Change the music', fresh: { type: 'music', music: 'boss' }, fields: [MUSIC] },
      lights: {
        title: 'Switch the lights',
        fresh: { type: 'lights', on: false },
        fields: [{ ...toggle('on', 'On'), isRequired: true }],
      },
      finish: { title: 'Finish the level', fresh: { type: 'finish' }, fields: [] },
    },
  };
}
