import { Fragment, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import './boards.css';

export interface Column<Row> {
  title: string;
  /** How its cells are laid out. A narrow screen leaves out a `detail`. An `action` or `icon` shows no heading. */
  kind: 'rank' | 'name' | 'text' | 'number' | 'detail' | 'action' | 'icon';
  cell(row: Row): ReactNode;
}

interface ListingProps<Row> {
  title: string;
  columns: Column<Row>[];
  /** Undefined while they load. */
  rows: Row[] | undefined;
  keyOf(row: Row): string | number;
  isMine?(row: Row): boolean;
  /** Table rows of another kind, to stand between two rows or at either end. They show in an empty table too. */
  between?(above: Row | undefined, below: Row | undefined): ReactNode;
  /** What to say when there are no rows. */
  empty: string;
  error?: Error | undefined;
  onMore?: (() => void) | undefined;
}

/** A table that comes from the server, with what to show while it loads, fails or is empty. */
export function Listing<Row>(props: ListingProps<Row>) {
  const { title, columns, rows, keyOf, isMine, between, empty, error, onMore } = props;
  if (error) {
    return (
      <p className="problem" role="alert">
        {error.message}
      </p>
    );
  }
  if (!rows) return <div className="marching-lights" role="status" aria-label="Loading" />;
  const vacancy = rows.length === 0 && <p className="muted">{empty}</p>;
  if (vacancy && !between) return vacancy;
  return (
    <>
      {vacancy}
      <table className="listing" aria-label={title}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.title} data-kind={column.kind}>
                <span className={['action', 'icon'].includes(column.kind) ? 'only-for-readers' : undefined}>
                  {column.title}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <Fragment key={keyOf(row)}>
              {between?.(rows[index - 1], row)}
              <tr data-mine={isMine?.(row)}>
                {columns.map((column) => (
                  <td key={column.title} data-kind={column.kind}>
                    {column.cell(row)}
                  </td>
                ))}
              </tr>
            </Fragment>
          ))}
          {!onMore && between?.(rows.at(-1), undefined)}
        </tbody>
      </table>
      {onMore && (
        <div className="row">
          <Button onClick={onMore}>Show more</Button>
        </div>
      )}
    </>
  );
}
