export { PrivateClub as default } from '@/ui/features/clubs/entrance/private-club';
