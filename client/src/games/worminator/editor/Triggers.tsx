import { ArrowUp } from 'pixelarticons/react/ArrowUp';
import { Close } from 'pixelarticons/react/Close';
import { Plus } from 'pixelarticons/react/Plus';
import { Trash } from 'pixelarticons/react/Trash';
import { useState } from 'react';
import { LEVEL_LIMITS, type Trigger } from '#shared/games/worminator/level/format.ts';
import type { Field, PanelProps } from '../../../editor/kit.ts';
import { withEntry } from '../../../editor/model/draft.ts';
import { Fields } from '../../../editor/panels/Fields.tsx';
import { Button } from '../../../ui/Button.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import type { LevelFacts } from './draft.ts';
import { formsFor, type Step, type StepForm } from './trigger-steps.ts';
import './triggers.css';

const REPEATS: Field[] = [{ key: 'repeats', title: 'Repeats', kind: 'switch' }];

/** Steps and triggers have no names: each is known by its place. */
const numbered = <Entry,>(entries: readonly Entry[]) =>
  entries.map((entry, index) => ({ entry, index, key: String(index) }));

interface StepListProps {
  heading: string;
  /** What the list is called when it is empty, and what is added to it. */
  empty: string;
  noun: string;
  steps: readonly Step[];
  forms: Partial<Record<Step['type'], StepForm>>;
  most: number;
  onChange(steps: Step[], gesture?: string): void;
}

function StepList({ heading, empty, noun, steps, forms, most, onChange }: StepListProps) {
  const raise = (step: Step, index: number) => onChange(steps.toSpliced(index, 1).toSpliced(index - 1, 0, step));
  const add = (type: string) => onChange([...steps, (forms[type as Step['type']] as StepForm).fresh]);
  return (
    <>
      <p className="muted">{steps.length > 0 ? heading : empty}</p>
      {numbered(steps).map(({ entry: step, index, key }) => (
        <section key={key} className="trigger-step">
          <header>
            <b>{forms[step.type]?.title}</b>
            {index > 0 && (
              <IconButton icon={ArrowUp} label={`Move this ${noun} up`} onClick={() => raise(step, index)} />
            )}
            <IconButton
              icon={Close}
              label={`Remove this ${noun}`}
              onClick={() => onChange(steps.toSpliced(index, 1))}
            />
          </header>
          <Fields
            fields={forms[step.type]?.fields ?? []}
            values={step}
            onChange={(field, value) =>
              onChange(steps.with(index, withEntry(step, field, value)), `${noun} ${index} ${field}`)
            }
          />
        </section>
      ))}
      {steps.length < most && (
        <select className="text-field" aria-label={`Add ${noun}`} value="" onChange={({ target }) => add(target.value)}>
          <option value="" disabled>
            Add {noun}…
          </option>
          {Object.entries(forms).map(([type, { title }]) => (
            <option key={type} value={type}>
              {title}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

export function Triggers({ draft, change }: PanelProps<LevelFacts>) {
  const { triggers } = draft.facts;
  const [opened, open] = useState<number | null>(null);
  const forms = formsFor(draft);
  const save = (next: Trigger[], gesture?: string) =>
    change({ ...draft, facts: { ...draft.facts, triggers: next } }, gesture);
  const edit = (index: number, key: string, value: unknown, gesture?: string) =>
    save(
      triggers.with(index, withEntry(triggers[index] as Trigger, key, value)),
      gesture && `trigger ${index} ${gesture}`,
    );

  function add(): void {
    save([...triggers, { when: [], actions: [] }]);
    open(triggers.length);
  }

  return (
    <>
      {triggers.length === 0 && (
        <p className="muted">
          A trigger runs its actions once its conditions hold: an ambush, a bridge, a line of talk. Give objects tags to
          name them here.
        </p>
      )}
      {numbered(triggers).map(({ entry: trigger, index, key }) => (
        <section key={key} className="trigger" aria-label={`Trigger ${index + 1}`}>
          <header>
            <button
              type="button"
              className="clipped"
              aria-expanded={opened === index}
              onClick={() => open(opened === index ? null : index)}
            >
              <b className="digits">{index + 1}</b>{' '}
              {trigger.actions.map(({ type }) => forms.actions[type].title).join(', ') || 'Nothing yet'}
            </button>
            <IconButton
              icon={Trash}
              label={`Delete trigger ${index + 1}`}
              onClick={() => save(triggers.toSpliced(index, 1))}
            />
          </header>
          {opened === index && (
            <div className="editor-form">
              <StepList
                heading="When all of these hold:"
                empty="With no condition, it runs at the start."
                noun="condition"
                steps={trigger.when}
                forms={forms.when}
                most={LEVEL_LIMITS.conditions}
                onChange={(steps, gesture) => edit(index, 'when', steps, gesture)}
              />
              <StepList
                heading="Do these in order:"
                empty="It does nothing yet."
                noun="action"
                steps={trigger.actions}
                forms={forms.actions}
                most={LEVEL_LIMITS.actions}
                onChange={(steps, gesture) => edit(index, 'actions', steps, gesture)}
              />
              <Fields fields={REPEATS} values={trigger} onChange={(field, value) => edit(index, field, value)} />
            </div>
          )}
        </section>
      ))}
      <Button disabled={triggers.length >= LEVEL_LIMITS.triggers} onClick={add}>
        <Plus />
        Add a trigger
      </Button>
    </>
  );
}
