import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'No such player' };

export { NoSuchPlayer as default } from '@/ui/features/rankings/player/no-such-player';
