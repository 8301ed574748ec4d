import { msg } from '@/lib/words/message';
import { titled } from '@/ui/shared/words/load';

export const generateMetadata = titled(msg('Admin'));

export { Admin as default } from '@/ui/features/admin/admin';
