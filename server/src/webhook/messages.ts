// Words announcements for Discord and for Slack, so that names stay text and mention nobody.
import type { Game } from '#shared/engine/game.ts';
import { formatValue } from '#shared/format.ts';
import type { Announcement } from '../store/boards/announcements.ts';

export interface Line {
  text: string;
  /** Of the run's replay or board. There is none without PUBLIC_URL. */
  link: string | undefined;
}

export interface Message {
  url: URL;
  body: object;
  /** The first this many of the lines fit in it. */
  lineCount: number;
}

const DISCORD = { path: /\/webhooks\/\d+\/[^/]+\/?$/, mostCharacters: 2000, suppressEmbeds: 1 << 2 } as const;
const MOST_LINES = 10;

export function lineOf({ board, entry }: Announcement, games: readonly Game[], publicUrl: URL | undefined): Line {
  const game = games.find(({ id }) => id === board.game)?.title ?? board.game;
  const feat = board.isDaily ? `👑 ${entry.name} won yesterday's` : `🏆 ${entry.name} set a record in`;
  const path = entry.replayId && !entry.isSealed ? `replays/${entry.replayId}` : `leaderboards/${board.id}`;
  return {
    text: `${feat} ${game}, ${board.title}: ${formatValue(entry.value, board.unit)}`,
    link: publicUrl && new URL(path, publicUrl).href,
  };
}

/** Discord shows any sign after a backslash as itself. That also breaks up links, mentions and emoji codes. */
const escapeMarkdown = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

function forDiscord(webhook: URL, lines: Line[]): Message {
  const shown = lines.map(({ text, link }) => escapeMarkdown(text) + (link ? ` [Watch](${link})` : ''));
  while (shown.length > 1 && shown.join('\n').length > DISCORD.mostCharacters) shown.pop();
  const url = new URL(webhook);
  // Otherwise Discord reports success before it has kept the message.
  url.searchParams.set('wait', 'true');
  const body = { content: shown.join('\n'), allowed_mentions: { parse: [] }, flags: DISCORD.suppressEmbeds };
  return { url, body, lineCount: shown.length };
}

/** Every mention and link in Slack is written between angle brackets. */
const escapeControls = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function forSlack(url: URL, lines: Line[]): Message {
  const blocks = lines.flatMap(({ text, link }) => [
    { type: 'section', text: { type: 'plain_text', text: escapeControls(text), emoji: false } },
    ...(link ? [{ type: 'context', elements: [{ type: 'mrkdwn', text: `<${link}|Watch>`, verbatim: true }] }] : []),
  ]);
  // Notifications show `text`, and the channel shows `blocks`.
  const text = escapeControls(lines.map((line) => line.text).join('\n'));
  return { url, body: { text, mrkdwn: false, blocks, unfurl_links: false }, lineCount: lines.length };
}

/** An address that is not Discord's gets Slack's format, which other chat programs accept too. */
export function composeMessage(webhook: URL, lines: Line[]): Message {
  return (DISCORD.path.test(webhook.pathname) ? forDiscord : forSlack)(webhook, lines.slice(0, MOST_LINES));
}
