/** Makes text safe between tags and in a quoted attribute, in HTML and in SVG. */
export const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
