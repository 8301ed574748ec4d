import { BeatenHouseDocument } from '../api/generated/graphql';
import { serverQuery } from '../api/server-query';
import { loadViewer } from '../viewer/load-viewer';

/** The names of the house players beaten on the visitor's account. None if the API cannot say: local play needs no database. */
export async function loadBeaten(): Promise<string[]> {
  const answer = (await loadViewer()) && (await serverQuery(BeatenHouseDocument, {}).catch(() => null));
  return answer?.viewer?.beatenHouseBots.map(({ name }) => name) ?? [];
}
