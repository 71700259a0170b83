import { expect, test } from 'vitest';
import type { StampedInput } from '#shared/engine/due-inputs.ts';
import { Action } from '#shared/games/worminator/controls.ts';
import { rules } from '#shared/games/worminator/rules.ts';
import { play, strip } from '#shared/games/worminator/testing/play.ts';
import { InputLead } from '../link/input-lead.ts';
import { ConfirmedMatch } from './confirmed-match.ts';
import { PredictedSession } from './predicted-session.ts';
import type { Line } from './session.ts';

test('an action made before the first keyframe is sent once that has come, and shows in the next frame', () => {
  const { match } = play(strip('.@'));
  const sent: StampedInput[] = [];
  const line: Line = {
    lead: new InputLead(),
    elapsedMs: () => 0,
    sendInputs: (inputs) => sent.push(...inputs),
    askAgain() {},
  };
  const session = new PredictedSession(new ConfirmedMatch(rules, match.stage, line), [0], line);
  const input = { kind: 'action', action: Action.SetSkin, value: 2 } as const;

  session.act(input);
  expect(sent).toEqual([]);
  session.hear({ type: 'keyframe', snapshot: match.snapshot(), taken: 7 });
  expect(sent).toEqual([{ at: 0, seat: 0, input }]);
  expect(session.advance(0, [])?.view).toMatchObject({ state: { heroes: [{ skin: 2 }] } });
});
