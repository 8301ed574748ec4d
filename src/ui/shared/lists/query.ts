import { attempt, pickBy } from 'es-toolkit';

/** The query of an address, with one value for each name. */
export type Query = Partial<Record<string, string>>;

export interface QueryProps {
  searchParams: Promise<Partial<Record<string, string | string[]>>>;
}

export async function queryOf({ searchParams }: QueryProps): Promise<Query> {
  return Object.fromEntries(
    Object.entries(await searchParams).map(([name, value]) => [name, [value].flat()[0]?.trim()]),
  );
}

/** Leaves empty values out, so that each view has one address. */
export function hrefOf(path: string, query: Query): string {
  const search = new URLSearchParams(pickBy(query, Boolean) as Record<string, string>).toString();
  return search ? `${path}?${search}` : path;
}

/** The props of a route with one parameter in its path. */
export interface RouteProps<Parameter extends string> extends QueryProps {
  params: Promise<Record<Parameter, string>>;
}

/** Next passes a part of a path now encoded, now decoded. No name or code holds "%", so decoding twice is harmless. */
export function decodeSegment(segment: string): string {
  return attempt(() => decodeURIComponent(segment))[1] ?? segment;
}
