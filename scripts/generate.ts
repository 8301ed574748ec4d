// Writes schema.graphql from the resolvers, the types of the pages' operations from both, and the pages of /docs.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { preset } from '@graphql-codegen/client-preset';
import { codegen } from '@graphql-codegen/core';
import { lexicographicSortSchema, parse, printSchema } from 'graphql';
import { createSchema } from '@/graphql/schema';
import { writeManual } from './manual';

const SCHEMA = 'schema.graphql';
const OUTPUT = 'src/ui/shared/api/generated/';

const schema = lexicographicSortSchema(createSchema());
const sdl = `${printSchema(schema)}\n`;
// Writing empties the file for a moment, and a test may be reading it.
if (!existsSync(SCHEMA) || readFileSync(SCHEMA, 'utf8') !== sdl) writeFileSync(SCHEMA, sdl);

const documents = readdirSync('src/ui', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.graphql'))
  .map((file) => join('src/ui', file))
  .map((location) => ({ location, document: parse(readFileSync(location, 'utf8')) }));

const files = await preset.buildGeneratesSection({
  baseOutputDir: OUTPUT,
  schema: parse(sdl),
  schemaAst: schema,
  documents,
  config: {
    enumsAsTypes: true,
    useTypeImports: true,
    scalars: { DateTimeISO: 'string', JSONObject: 'Record<string, string | number>' },
  },
  presetConfig: { fragmentMasking: false },
  plugins: [],
  pluginMap: {},
});

// Only the typed documents are kept: the preset's `graphql()` would pull every operation into every page.
mkdirSync(OUTPUT, { recursive: true });
for (const file of files.filter(({ filename }) => filename.endsWith('graphql.ts'))) {
  writeFileSync(file.filename, await codegen(file));
}

writeManual();
