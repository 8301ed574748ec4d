import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef } from 'react';
import { squaresOf } from '@/lib/daily/puzzle';
import { outcomeOf, type Rule, type Throws } from '@/lib/daily/rules';
import { type Day, streakOn } from '@/lib/daily/tries';
import type { Pair } from '@/lib/seats';
import type { Weapon } from '@/lib/weapons';
import { Badge } from '@/ui/shared/kit/badge';
import { Link } from '@/ui/shared/kit/link';
import { Panel } from '@/ui/shared/kit/panel';
import { useStored } from '@/ui/shared/kit/stored';
import { CopyButton, ShareButton } from '@/ui/shared/sharing/buttons';
import { MARKS } from './board';
import { MysteryFace } from './mystery-face';
import { storedTries } from './stores';

interface SolutionProps {
  day: Day;
  rule: Rule;
  scores: Pair<number>;
  rounds: readonly Throws[];
  /** It has just taken the place of the weapons, which had the focus. */
  focus: boolean;
}

/** The rule of the day, with the result to share. */
export function Solution({ day, rule, scores, rounds, focus }: SolutionProps): ReactNode {
  const t = useTranslations();
  const streak = streakOn(useStored(storedTries), day);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (focus) panel.current?.focus({ preventScroll: true });
  }, [focus]);
  return (
    <Panel
      ref={panel}
      tabIndex={-1}
      title={t('daily.theRule')}
      actions={<Badge tone="gold">{t('daily.streak', { days: streak })}</Badge>}
      className="flex flex-col gap-3 outline-none *:first:mb-0 lg:row-span-2 lg:p-4! squat:row-span-2 squat:p-3!"
    >
      <p className="flex items-center gap-3 font-semibold sm:text-lg">
        <MysteryFace className="size-12 sm:size-16" />
        <RuleInWords rule={rule} />
      </p>
      <Share heading={`Roshambo ${day} · ${scores.join('–')}`} rounds={rounds} />
      <Link href="/play" className="mt-1 self-center link">
        {t('daily.playTheHouse')}
      </Link>
    </Panel>
  );
}

function RuleInWords({ rule }: { rule: Rule }): ReactNode {
  const t = useTranslations();
  const named = (weapon: Weapon): string => t(`ring.weaponsInSentence.${weapon}`);
  switch (rule.kind) {
    case 'cycle':
      return t('daily.rules.cycle', { weapons: rule.weapons.map(named).join(' → ') });
    case 'reply':
      return t(rule.roundsAgo === 1 ? 'daily.rules.reply' : 'daily.rules.lateReply', { reply: rule.reply });
    case 'table': {
      const { ROCK, PAPER, SCISSORS } = rule.after;
      return t('daily.rules.table', { rock: named(ROCK), paper: named(PAPER), scissors: named(SCISSORS) });
    }
    case 'mood': {
      const { won, lost, drew } = rule.after;
      return t('daily.rules.mood', {
        won: t(`daily.moves.${won}`),
        lost: t(`daily.moves.${lost}`),
        drew: t(`daily.moves.${drew}`),
      });
    }
    case 'alternate':
      return t('daily.rules.alternate', { weapon: named(rule.weapon), reply: rule.reply });
  }
}

function Share({ heading, rounds }: { heading: string; rounds: readonly Throws[] }): ReactNode {
  const t = useTranslations();
  const shown = useRef<HTMLDivElement>(null);

  const squares = squaresOf(rounds);
  const url = `${location.origin}/today`;

  const text = [heading, squares, url].join('\n');
  return (
    <>
      <div
        ref={shown}
        className="rounded-xl bg-sunken p-2 text-sm wrap-anywhere select-all"
        onCopy={(event) => {
          // The squares on the page are drawn, as not every system has a font for the real ones.
          event.preventDefault();
          event.clipboardData.setData('text/plain', text);
        }}
      >
        <p className="font-bold">{heading}</p>
        <p aria-hidden className="my-1 flex gap-0.5">
          {rounds.map((round, index) => (
            <span
              key={index}
              className={clsx(
                'aspect-square flex-1 rounded-xs border border-line',
                MARKS[outcomeOf(round)].fill,
              )}
            />
          ))}
        </p>
        <p>{url}</p>
      </div>
      <div className="flex flex-wrap gap-3 *:grow">
        <CopyButton variant="primary" select={() => getSelection()?.selectAllChildren(shown.current as Node)}>
          {t('daily.copy')}
        </CopyButton>
        <ShareButton text={text} />
      </div>
    </>
  );
}
