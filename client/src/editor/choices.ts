/** Choices for a field, titled after their ids: `iceCave` reads "Ice cave". */
export function choicesOf(ids: readonly string[]): { value: string; title: string }[] {
  const titleOf = (id: string) =>
    id.charAt(0).toUpperCase() + id.slice(1).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return ids.map((id) => ({ value: id, title: titleOf(id) }));
}
