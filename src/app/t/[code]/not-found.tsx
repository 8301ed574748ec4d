export { WrongCode as default } from '@/ui/features/tournaments/code-form';
