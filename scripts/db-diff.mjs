// Applies the migrations to a database in memory, and prints the SQL that would bring it in step with the schema.
// Exits with 2 if there is any. `prisma migrate diff` does the same, but downloads a native engine to do it.
import { readFileSync } from 'node:fs';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import * as schemaEngine from '@prisma/schema-engine-wasm/schema_engine_bg';
import { openEmbedded } from '../server/src/store/database/embedded.ts';
import { migrate } from '../server/src/store/database/migrate.ts';

const CHAR_TYPE = 18;
const TEXT_TYPE = 25;

async function startSchemaEngine() {
  const wasm = readFileSync(new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': schemaEngine });
  globalThis.PRISMA_WASM_PANIC_REGISTRY = { set_message: console.error };
  schemaEngine.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
}

/** Prisma's adapter rejects the catalog's type "char", so such columns pass through it as text. */
async function catalogAdapter(pool) {
  const factory = new PrismaPg(pool);
  const adapter = await factory.connect();
  const query = pool.query.bind(pool);
  const queryRaw = adapter.queryRaw.bind(adapter);
  let isChar = [];
  pool.query = async (...request) => {
    const result = await query(...request);
    isChar = result.fields.map((field) => field.dataTypeID === CHAR_TYPE);
    for (const field of result.fields.filter((_, column) => isChar[column])) field.dataTypeID = TEXT_TYPE;
    return result;
  };
  adapter.queryRaw = async (request) => {
    const result = await queryRaw(request);
    const columnTypes = result.columnTypes.map((type, column) => (isChar[column] ? ColumnTypeEnum.Character : type));
    return { ...result, columnTypes };
  };
  factory.connect = async () => adapter;
  return bindMigrationAwareSqlAdapterFactory(factory);
}

await startSchemaEngine();
const database = await openEmbedded();
await migrate(database.pool);
const file = { path: 'schema.prisma', content: readFileSync('prisma/schema.prisma', 'utf8') };
const engine = await schemaEngine.SchemaEngine.new(
  { datamodels: [[file.path, file.content]] },
  () => {},
  await catalogAdapter(database.pool),
);
const { stdout, exitCode } = await engine.diff({
  from: { tag: 'schemaDatasource', files: [file], configDir: '.' },
  to: { tag: 'schemaDatamodel', files: [file] },
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
});
if (exitCode === 0) console.error('The migrations are in step with the schema.');
else console.log(stdout.trim());
process.exitCode = exitCode;
await database.close();
