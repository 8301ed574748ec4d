import { msg } from '@/lib/words/message';
import { titled } from '@/ui/shared/words/load';

export const generateMetadata = titled(
  msg('Tournaments'),
  msg('Put a QR code on a big screen, and everyone plays from their phone.'),
);

export { Tournaments as default } from '@/ui/features/tournaments/index/tournaments';
