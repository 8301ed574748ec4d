import { msg } from '@/lib/words/message';
import { titled } from '@/ui/shared/words/load';

export const generateMetadata = titled(msg('No such player'));

export { NoSuchPlayer as default } from '@/ui/features/rankings/player/no-such-player';
