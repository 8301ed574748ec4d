import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { PlayAgainDocument } from '@/ui/shared/api/generated/graphql';
import { ActionButton } from '@/ui/shared/forms/action-button';
import { FormatPicker } from './format-picker';
import type { RoomProps } from './formats/view';

/** Every open page of the tournament then goes to the new one, this one too. */
export function PlayAgain({ room }: RoomProps): ReactNode {
  const t = useTranslations();
  const [format, setFormat] = useState(room.format);
  return (
    <div className="flex flex-wrap items-center justify-center gap-3">
      <FormatPicker value={format} onChange={setFormat} />
      <ActionButton
        mutation={PlayAgainDocument}
        variables={{ code: room.code, format }}
        variant="primary"
        size="large"
      >
        {t('tournaments.playAgain')}
      </ActionButton>
    </div>
  );
}
