export { DeadLink as default } from '@/ui/online/game/dead-link';
