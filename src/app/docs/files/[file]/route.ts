import { notFound } from 'next/navigation';
import FILES from '@/ui/shared/manual/generated/files.json';

export async function GET(_: Request, { params }: { params: Promise<{ file: string }> }): Promise<Response> {
  const { file } = await params;
  const { base64 } = FILES.find(({ name }) => name === file) ?? notFound();
  const type = file.endsWith('.png') ? 'image/png' : 'text/plain; charset=utf-8';
  return new Response(Buffer.from(base64, 'base64'), { headers: { 'content-type': type } });
}
