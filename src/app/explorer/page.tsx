import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'API explorer' };

export { Explorer as default } from '@/ui/features/explorer/explorer';
