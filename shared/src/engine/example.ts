/** A short level that a new arcade lists among its players' own, to show what the editor can make. */
export interface Example<Level = unknown> {
  /** In the form of a published level's id. It is in stored scores and in links, so it never changes. */
  id: string;
  make(): Level;
  /** Its top medal, in place of an author's finish. A test has the bot earn it. */
  ace: number;
}
