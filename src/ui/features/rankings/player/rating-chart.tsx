import type { ReactNode } from 'react';
import type { PlayerProfileFragment } from '@/ui/shared/api/generated/graphql';
import { countOf, formatDate } from '@/ui/shared/kit/format';
import { Empty } from '@/ui/shared/kit/empty';

type Points = PlayerProfileFragment['ratingHistory'];

const GRID_STEP = 50;

/** One step for each rated game, so that a busy evening is as easy to read as a quiet month. */
export function RatingChart({ points }: { points: Points }): ReactNode {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return <Empty title="No rated games yet">Everyone starts at 1500.</Empty>;

  const ratings = points.map(({ rating }) => rating);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = (Math.ceil(lowest / GRID_STEP) - 1) * GRID_STEP;
  const top = (Math.floor(highest / GRID_STEP) + 1) * GRID_STEP;
  const heightOf = (rating: number): number => (100 * (top - rating)) / (top - bottom);
  const line = (ratings.length === 1 ? [last.rating, last.rating] : ratings)
    .map((rating, at, all) => `${((100 * at) / (all.length - 1)).toFixed(2)},${heightOf(rating).toFixed(2)}`)
    .join(' ');

  return (
    <>
      <figure>
        <div aria-hidden className="grid grid-cols-[auto_1fr] gap-x-2 gap-y-2 text-sm text-muted">
          <div className="-my-2 flex flex-col justify-between text-right tabular-nums">
            {[top, (top + bottom) / 2, bottom].map((rating) => (
              <span key={rating}>{rating}</span>
            ))}
          </div>
          <div className="relative mr-2 h-44 sm:h-52">
            <svg
              viewBox="0 0 100 100"
              preserveAspectRatio="none"
              className="size-full overflow-visible fill-none *:[vector-effect:non-scaling-stroke]"
            >
              <polygon points={`0,100 ${line} 100,100`} className="fill-blue/35" />
              <path d="M0 0H100M0 50H100M0 100H100" className="stroke-line/25 stroke-2" />
              <polyline
                points={line}
                strokeLinejoin="round"
                strokeLinecap="round"
                className="stroke-text stroke-4"
              />
            </svg>
            <span
              style={{ top: `${heightOf(last.rating)}%` }}
              className="absolute left-full size-5 -translate-1/2 rounded-full border-3 border-ink bg-gold"
            />
          </div>
          <div className="col-start-2 flex justify-between gap-4 text-xs sm:text-sm">
            <span>{formatDate(first.at)}</span>
            <span className="text-right">{formatDate(last.at)}</span>
          </div>
        </div>
        <figcaption className="mt-3">
          {points.length === 1
            ? `${last.rating} after one rated game.`
            : `From ${first.rating} to ${last.rating} over the last ${countOf(points.length, 'rated game')}. Highest ${highest}, lowest ${lowest}.`}
        </figcaption>
      </figure>
      <details className="mt-2">
        <summary className="w-fit cursor-pointer font-bold">Every rating</summary>
        <ol className="mt-2 columns-56 text-sm tabular-nums">
          {points.map(({ at, rating }, index) => (
            <li key={index}>
              <b>{rating}</b> on {formatDate(at)}
            </li>
          ))}
        </ol>
      </details>
    </>
  );
}
