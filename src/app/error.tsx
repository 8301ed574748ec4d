'use client';

export { Crash as default } from '@/ui/shared/site/crash';
