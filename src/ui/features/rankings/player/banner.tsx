import { maxBy } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { PlayerProfileFragment } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { hrefOf } from '@/ui/shared/lists/query';
import { Name } from '@/ui/shared/players/name';
import { Hand } from '@/ui/shared/ring/hand';

/** The player's own poster, showing the weapon that they throw most. */
export function Banner({ user, isViewer }: { user: PlayerProfileFragment; isViewer: boolean }): ReactNode {
  const t = useTranslations();
  const favourite = maxBy(user.weapons, ({ thrown }) => thrown)?.weapon ?? 'ROCK';
  return (
    <div className="relative isolate overflow-clip rounded-3xl border-4 border-ink bg-blue bg-[repeating-conic-gradient(at_85%_60%,#fff2_0_7.5deg,#fff0_0_15deg)] p-4 text-ink shadow-poster **:outline-ink sm:p-8 dark:border-line">
      <Hand
        arm
        weapon={favourite}
        seat={1}
        className="absolute -right-3 -bottom-2 -z-1 w-36 rotate-12 sm:right-4 sm:bottom-0 sm:w-56 lg:w-80"
      />
      <h1 className="text-4xl font-extrabold wrap-anywhere sm:mr-52 sm:text-6xl lg:mr-80">
        <Name>{user.name}</Name>
      </h1>
      <p className="mt-2 flex flex-wrap items-center gap-2 font-semibold sm:mr-52">
        {user.isBot && <Badge>{t('rankings.profile.bot')}</Badge>}
        {user.suspended && <Badge tone="red">{t('rankings.profile.suspended')}</Badge>}
        {isViewer && <Badge tone="gold">{t('rankings.you')}</Badge>}
        {user.online && <Badge tone="green">{t('rankings.profile.online')}</Badge>}
        <span>
          {t.rich('rankings.profile.joinedCreatedat', {
            createdAt: () => <LocalTime moment={user.createdAt} />,
          })}
        </span>
      </p>
      {(isViewer || !user.suspended) && (
        <LinkButton
          href={isViewer ? '/account' : hrefOf('/lobby', { challenge: user.name })}
          prefetch={false}
          variant="primary"
          className="mt-8 sm:mt-6"
        >
          {isViewer ? t('rankings.profile.yourAccount') : t('rankings.profile.challenge')}
        </LinkButton>
      )}
    </div>
  );
}
