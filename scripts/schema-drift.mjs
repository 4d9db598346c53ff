// Prints the SQL that schema.prisma asks for and the migrations lack, which is the next migration.
import { readFileSync } from 'node:fs';
import { openEmbedded } from '../dist/platform/database/embedded.js';
import { migrate } from '../dist/platform/database/migrate.js';
import { missingSql } from './schema-engine.mjs';

const database = await openEmbedded(null);
await migrate(database.pool);
const sql = await missingSql(database.pool, readFileSync('prisma/schema.prisma', 'utf8'));
await database.close();

if (sql === null) console.error('The migrations match schema.prisma.');
else console.log(sql);
process.exitCode = sql === null ? 0 : 1;
