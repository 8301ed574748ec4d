import type { ReactNode } from 'react';
import { Admin } from '@/ui/features/admin/admin';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('admin.admin');

export default function AdminRoute(): ReactNode {
  return (
    <Words parts={['admin', 'reasons', 'shared']}>
      <Admin />
    </Words>
  );
}
