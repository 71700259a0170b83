// What a chat program shows for a link, and the Open Graph tags that tell it so.
import { escapeHtml } from '../html.ts';

export const CARD_SIZE = { width: 1200, height: 630 } as const;

/** The content of a preview's picture. */
export interface Card {
  /** Whose pictures it shows, by id. */
  games: string[];
  /** A small line above the heading. */
  kicker: string;
  heading: string;
  lines: string[];
}

export interface Preview {
  title: string;
  description: string;
  card: Card;
}

/** Puts the preview in the place of the page's title and description. Chat programs want an absolute `pictureUrl`. */
export function withPreview(page: string, { title, description }: Preview, pictureUrl: string): string {
  const properties = {
    type: 'website',
    site_name: 'Tricade',
    title,
    description,
    image: pictureUrl,
    'image:type': 'image/png',
    'image:width': String(CARD_SIZE.width),
    'image:height': String(CARD_SIZE.height),
  };
  const tags = [
    `<title>${escapeHtml(title)}</title>`,
    `<meta name="description" content="${escapeHtml(description)}">`,
    '<meta name="twitter:card" content="summary_large_image">',
    ...Object.entries(properties).map(([name, text]) => `<meta property="og:${name}" content="${escapeHtml(text)}">`),
  ];
  // A function, since a `$` in a replacement's text would have a meaning.
  return page.replace(/<meta name="description"[^>]*>/, '').replace(/<title>.*?<\/title>/, () => tags.join(''));
}
