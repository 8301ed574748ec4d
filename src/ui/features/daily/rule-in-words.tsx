import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Rule } from '@/lib/daily/rules';
import type { Weapon } from '@/lib/weapons';

export function RuleInWords({ rule }: { rule: Rule }): ReactNode {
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
