import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FIRST_RATING, RATING_HISTORY_LENGTH } from '@/lib/rating';
import type { PlayerProfileFragment } from '@/ui/shared/api/generated/graphql';
import { Empty } from '@/ui/shared/kit/loading';
import { LocalTime } from '@/ui/shared/kit/local-time';

type Points = PlayerProfileFragment['ratingHistory'];

const GRID_STEP = 50;

/** Starts with the first rating, unless the history is so long that its start may have been cut off. */
function pointsOf({ ratingHistory, createdAt, wins, losses, draws }: PlayerProfileFragment): Points {
  const isWhole =
    ratingHistory.length < RATING_HISTORY_LENGTH || ratingHistory.length === wins + losses + draws;
  return isWhole ? [{ at: createdAt, rating: FIRST_RATING.rating }, ...ratingHistory] : ratingHistory;
}

/** One step for each rated game, so that a busy evening is as easy to read as a quiet month. */
export function RatingChart({ user }: { user: PlayerProfileFragment }): ReactNode {
  const t = useTranslations();
  const points = pointsOf(user);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last)
    return (
      <Empty title={t('rankings.profile.noRatedGames')}>
        {t.rich('rankings.profile.startingRating', { rating: FIRST_RATING.rating })}
      </Empty>
    );

  const ratings = points.map(({ rating }) => rating);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = (Math.ceil(lowest / GRID_STEP) - 1) * GRID_STEP;
  const top = (Math.floor(highest / GRID_STEP) + 1) * GRID_STEP;
  const heightOf = (rating: number): number => (100 * (top - rating)) / (top - bottom);
  const line = ratings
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
            <LocalTime moment={first.at} />
            <LocalTime moment={last.at} className="text-right" />
          </div>
        </div>
        <figcaption className="mt-3">
          {t('rankings.profile.ratingSummary', {
            first: first.rating,
            last: last.rating,
            count: points.length - 1,
            highest,
            lowest,
          })}
        </figcaption>
      </figure>
      <details className="mt-2">
        <summary className="w-fit cursor-pointer font-bold">{t('rankings.profile.everyRating')}</summary>
        <ol className="mt-2 columns-[14rem] text-sm tabular-nums">
          {points.map(({ at, rating }, index) => (
            <li key={index}>
              {t.rich('rankings.profile.ratingOnDate', {
                rating: () => <b>{rating}</b>,
                date: () => <LocalTime moment={at} />,
              })}
            </li>
          ))}
        </ol>
      </details>
    </>
  );
}
