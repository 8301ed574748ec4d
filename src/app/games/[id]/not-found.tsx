export { DeadLink as default } from '@/ui/features/online/game/dead-link';
