import { findById } from '#shared/engine/selection.ts';
import type { MemberCommand } from '#shared/protocol/commands.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import { type CommandTable, requireLobby } from './command-table.ts';

export const MEMBER_COMMANDS: CommandTable<MemberCommand> = {
  chat({ roster, chat }, member, { text }) {
    roster.tellAll({ type: 'chat', messages: [chat.say(member, text, member.heardAt)], isHistory: false });
  },
  ready({ rounds }, member, { isReady }) {
    if (rounds.isBetweenRounds) rounds.readyCheck.answer(member, isReady, '');
  },
  vote({ state, rounds, services }, member, { game }) {
    if (state.phase === 'results') rounds.readyCheck.answer(member, true, findById(services.games, game, 'game').id);
  },
  role: ({ roster }, member, { role }) => roster.setRole(member, role),
  badge({ state, roster }, member, { badge }) {
    requireLobby(state);
    roster.chooseBadge(member, badge);
  },
  leave({ roster }, member) {
    roster.remove(member);
    member.link?.dismiss(Dismissal.Left, 'You have left the party.');
  },
  follow: ({ rounds }, member, { seatingId }) => rounds.round?.follow(member, seatingId),
  watchNextSquad: ({ rounds }, member) => rounds.round?.watchNextSquad(member),
  fetchReplay: ({ rounds }, member) =>
    member.link?.tell({ type: 'replay', file: rounds.round?.replayFor(member) ?? null }),
  pause: ({ rounds }, member, { isPaused }) => rounds.round?.setPaused(member, isPaused, member.heardAt),
  restart: ({ rounds }, member) => rounds.restart(member),
  skipCountdown: ({ rounds }, member) => rounds.round?.skipCountdown(member, member.heardAt),
};
