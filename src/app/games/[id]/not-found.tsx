export { DeadLink as default } from '@/ui/features/game/game-page';
