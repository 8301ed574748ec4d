export { WrongCode as default } from '@/ui/features/tournaments/wrong-code';
