import { redirect } from 'next/navigation';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';

/** Where a typed code is sent. */
export default async function CodePage(props: QueryProps): Promise<never> {
  const { code } = await queryOf(props);
  redirect(code ? `/join/${encodeURIComponent(code.replaceAll('.', ''))}` : '/c');
}
