// The operations that the pages send, so that tests and benchmarks cannot drift from them.
import { readdirSync, readFileSync } from 'node:fs';
import { addTypenameToDocument } from '@apollo/client/utilities';
import { mapValues } from 'es-toolkit';
import { parse, print, separateOperations } from 'graphql';

const source = readdirSync('src/ui', { recursive: true })
  .filter((file) => file.endsWith('.graphql'))
  .map((file) => readFileSync(`src/ui/${file}`, 'utf8'));

/** By name, with their fragments. */
export const PAGE_DOCUMENTS = mapValues(separateOperations(parse(source.join('\n'))), (document) =>
  print(addTypenameToDocument(document)),
);

/** What a signed-in page subscribes to, whatever it shows. */
export const ALWAYS_OPEN = ['AccountUpdated', 'OwnGameFeed', 'UnseenEndings'];
