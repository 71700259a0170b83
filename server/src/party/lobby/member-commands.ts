import { findById } from '#shared/engine/selection.ts';
import type { MemberCommand } from '#shared/protocol/commands.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import { say } from './chat.ts';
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
  role: (party, member, { role }) => setRole(party, member, role),
  badge(_, member, { badge }) {
    member.favouriteBadge = badge;
  },
  share: (party, member, { sharers }) => share(party, member, sharers),
  leave: (party, member) => sendAway(party, member, Dismissal.Left, 'You have left the party.'),
  restart: restartRound,
};
