import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { TournamentFormat } from '@/ui/shared/api/generated/graphql';
import { Segmented } from '@/ui/shared/kit/segmented';
import { FORMATS } from './formats';

const OPTIONS = (Object.keys(FORMATS) as TournamentFormat[]).map((value) => ({
  value,
  label: `tournaments.formats.${value}` as const,
}));

interface FormatPickerProps {
  value: TournamentFormat;
  onChange: (format: TournamentFormat) => void;
}

export function FormatPicker(choice: FormatPickerProps): ReactNode {
  const t = useTranslations();
  return <Segmented label={t('tournaments.format')} options={OPTIONS} {...choice} />;
}
