import { Refusal } from '#shared/engine/refusal.ts';
import { findById } from '#shared/engine/selection.ts';
import type { MemberCommand } from '#shared/protocol/commands.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import { say } from './chat.ts';
import { withNextEvent } from './contest.ts';
import { pickerOf } from './cup.ts';
import { screenOf } from './member.ts';
import { moveOn } from './programme.ts';
import { answer } from './ready-check.ts';
import { sendAway, setRole } from './roster.ts';
import { restartRound } from './rotation.ts';
import { share } from './sharers.ts';
import { type CommandTable, isBetweenRounds } from './state.ts';

export const MEMBER_COMMANDS: CommandTable<MemberCommand> = {
  chat: (party, member, { text, key }) => say(party, member, text, key),
  ready(party, member, { isReady }) {
    if (isBetweenRounds(party)) answer(member, isReady, '');
  },
  vote(party, member, { game }) {
    if (party.outcome) answer(member, true, findById(party.services.games, game, 'game').id);
  },
  pickEvent(party, member, { event }) {
    const { programme } = party;
    const { contest } = programme;
    const picker = pickerOf(party);
    if (!isBetweenRounds(party) || contest?.plan.kind !== 'cup') return;
    if (!picker || screenOf(picker) !== member) throw new Refusal('The next round is not yours to pick.');
    if (!contest.plan.choices?.includes(event)) throw new Refusal("That is not one of this Cup's games.");
    programme.contest = withNextEvent(contest, event);
    if (!party.round) moveOn(programme);
  },
  role: (party, member, { role }) => setRole(party, member, role),
  badge(_, member, { badge }) {
    member.favouriteBadge = badge;
  },
  share: (party, member, { sharers }) => share(party, member, sharers),
  leave: (party, member) => sendAway(party, member, Dismissal.Left, 'You have left the party.'),
  restart: restartRound,
};
