import { listNames } from '#shared/format.ts';
import type { Challenge, ChallengeVerdict } from '#shared/protocol/challenges.ts';

export function ghostOf({ run }: Challenge, myId: string | undefined): string {
  return run.playerId === myId ? 'your ghost' : `${run.name}’s ghost`;
}

export function wordVerdict(verdict: ChallengeVerdict, ghost: string): string {
  return `You ${{ won: 'beat', level: 'tied with', lost: 'lost to' }[verdict]} ${ghost}`;
}

/** How a challenge stands for this reader: their own best try or else, as for its sender, everyone's. */
export function describeStanding(challenge: Challenge, myId: string | undefined): string {
  const { answers, sender } = challenge;
  const ghost = ghostOf(challenge, myId);
  const own = answers.find(({ player }) => player.id === myId);
  if (own && sender.id !== myId) return `${wordVerdict(own.verdict, ghost)}.`;
  const friends = answers.filter(({ player }) => player.id !== sender.id);
  const winners = friends.filter(({ verdict }) => verdict === 'won');
  const names = listNames((winners.length > 0 ? winners : friends).map(({ player }) => player.name));
  if (winners.length > 0) return `${names} beat ${ghost}.`;
  return friends.length > 0 ? `${names} raced ${ghost}, and it is unbeaten.` : `No friend has raced ${ghost} yet.`;
}
