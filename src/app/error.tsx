'use client';

export { Crash as default } from '@/ui/site/mishap';
