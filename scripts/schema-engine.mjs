// Prisma's schema engine as WebAssembly, so that nothing has to be downloaded.
// It has no documented API, which is why its version is pinned.
import { readFileSync } from 'node:fs';
import { PrismaPg } from '@prisma/adapter-pg';
import { ColumnTypeEnum, bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';

const OID = { char: 18, text: 25, nameArray: 1003, textArray: 1009 };

function loadEngine() {
  globalThis.PRISMA_WASM_PANIC_REGISTRY = { set_message: console.error };
  const file = new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm'));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file)), {
    './schema_engine_bg.js': bindings,
  });
  bindings.__wbg_set_wasm(exports);
  exports.__wbindgen_start();
}

/** Introspection reads two catalogue types that Prisma's adapter cannot map. */
async function catalogueAdapter(pool) {
  const query = pool.query.bind(pool);
  const charColumnsOf = new Map();
  pool.query = async (statement, values) => {
    const result = await query(statement, values);
    const fields = result.fields ?? [];
    const charColumns = fields.flatMap((field, index) =>
      field.dataTypeID === OID.char ? [index] : [],
    );
    charColumnsOf.set(statement.text, charColumns);
    for (const field of fields) {
      if (field.dataTypeID === OID.char) field.dataTypeID = OID.text;
      if (field.dataTypeID === OID.nameArray) field.dataTypeID = OID.textArray;
    }
    return result;
  };

  const factory = new PrismaPg(pool);
  const adapter = await factory.connect();
  const queryRaw = adapter.queryRaw.bind(adapter);
  adapter.queryRaw = async (statement) => {
    const result = await queryRaw(statement);
    for (const index of charColumnsOf.get(statement.sql) ?? []) {
      result.columnTypes[index] = ColumnTypeEnum.Character;
    }
    return result;
  };
  factory.connect = async () => adapter;
  return bindMigrationAwareSqlAdapterFactory(factory);
}

/** The SQL that would bring the pool's database in line with `schema`, or null if it is. */
export async function missingSql(pool, schema) {
  loadEngine();
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [['schema.prisma', schema]] },
    () => {},
    await catalogueAdapter(pool),
  );
  const files = [{ path: 'schema.prisma', content: schema }];
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: 'prisma' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}
