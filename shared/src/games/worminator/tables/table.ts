/** Gives every row every field, in one order, so that the code that reads them each step meets a single shape. */
export function withOneShape<Id extends string, Row extends object>(table: Record<Id, Row>): Readonly<Record<Id, Row>> {
  const fields = [...new Set(Object.values<Row>(table).flatMap(Object.keys))] as (keyof Row)[];
  const filled = (row: Row) => Object.fromEntries(fields.map((field) => [field, row[field]]));
  return Object.fromEntries(Object.entries<Row>(table).map(([id, row]) => [id, filled(row)])) as Record<Id, Row>;
}

/** The keys of a table, in its order. */
export function idsOf<Id extends string>(table: Readonly<Record<Id, unknown>>): Id[] {
  return Object.keys(table) as Id[];
}
