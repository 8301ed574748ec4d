import { clsx } from 'clsx';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { TONES } from '../kit/tones';

const MEDALS = [TONES.gold, TONES.blue, TONES.red];

export interface Column<Row> {
  title: string;
  /** Stands for the title where the table is narrow. */
  short?: string;
  className?: string;
  cell: (row: Row) => ReactNode;
}

interface RankTableProps<Row> {
  caption: string;
  /** The titles of the first two columns, and what is read out in place of a rank. */
  words: { rank: string; name: string; unranked?: string };
  nameCell: (row: Row) => ReactNode;
  columns: Column<Row>[];
  rows: Row[];
  /** Stands apart, under the rest. */
  footRow?: Row | null;
  isOwn: (row: Row) => boolean;
  /** Without it, the first three places all have medals. */
  earnsMedal?: (row: Row) => boolean;
  /** Low rows, in which long names are cut short. */
  dense?: boolean;
}

/** Places, names and figures, best first. It is sized by the text around it. */
export function RankTable<Row extends { rank: number | null }>(table: RankTableProps<Row>): ReactNode {
  const { caption, words, columns, rows, footRow, dense } = table;
  return (
    <div className="@container">
      <table
        className={clsx(
          'w-full text-right tabular-nums [&_:is(td,th)]:px-[0.3em] @md:[&_:is(td,th)]:px-[0.6em]',
          dense ? '[&_:is(td,th)]:py-[0.15em]' : '[&_:is(td,th)]:py-2',
        )}
      >
        <caption className="sr-only">{caption}</caption>
        <thead className="border-b-3 border-line font-display tracking-wide **:font-normal">
          <tr>
            <Heading title={words.rank} short="#" className="w-0 text-center" />
            <Heading title={words.name} className={clsx('text-left', dense && 'w-full')} />
            {columns.map((column) => (
              <Heading key={column.title} {...column} />
            ))}
          </tr>
        </thead>
        <tbody className="divide-y-2 divide-line/15">
          {rows.map((row, place) => (
            <RankRow key={place} row={row} table={table} />
          ))}
        </tbody>
        {footRow && (
          <tfoot className="border-t-3 border-dashed border-line">
            <RankRow row={footRow} table={table} />
          </tfoot>
        )}
      </table>
    </div>
  );
}

function Heading({ title, short, className }: Omit<Column<never>, 'cell'>): ReactNode {
  return (
    <th scope="col" title={short && title} className={className}>
      {short && (
        <span aria-hidden data-short={short} className="before:content-[attr(data-short)] @xl:hidden" />
      )}
      <span className={short && '@max-xl:sr-only'}>{title}</span>
    </th>
  );
}

function RankRow<Row extends { rank: number | null }>(props: {
  row: Row;
  table: RankTableProps<Row>;
}): ReactNode {
  const format = useFormatter();
  const { row, table } = props;
  const medal = row.rank && table.earnsMedal?.(row) !== false && MEDALS[row.rank - 1];
  return (
    <tr className={clsx(table.isOwn(row) && 'bg-gold/25')}>
      <td className="font-display">
        <span
          className={clsx(
            'mx-auto grid h-[1.8em] w-fit min-w-[1.8em] place-content-center rounded-full',
            medal && ['-rotate-6 border-2', medal],
          )}
        >
          {row.rank ? format.number(row.rank) : <span aria-hidden>–</span>}
          {!row.rank && <span className="sr-only">{table.words.unranked}</span>}
        </span>
      </td>
      <th scope="row" className={clsx('text-left font-normal', table.dense && 'max-w-0 truncate')}>
        {table.nameCell(row)}
      </th>
      {table.columns.map(({ title, className, cell }) => (
        <td key={title} className={clsx('whitespace-nowrap', className)}>
          {cell(row)}
        </td>
      ))}
    </tr>
  );
}
