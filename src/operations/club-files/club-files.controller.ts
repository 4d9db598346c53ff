import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Controller, Get, Post, Req, StreamableFile } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { type ClubCaller, CurrentCaller, ORGANISERS } from '../../access/caller.js';
import { type Media, Route } from '../../access/route.js';
import { FoundedClub } from '../../clubs/clubs.dto.js';
import { ClubsService } from '../../clubs/clubs.service.js';
import { attachment } from '../../platform/files/download.js';
import { model } from '../../platform/http/models.js';
import { Problem, invalid } from '../../platform/http/problem.js';
import type { IdempotencyKey } from '../../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../../platform/idempotency/retries.js';
import { ClubExport } from './club-export.js';
import { ClubImport } from './club-import.js';

const LIMIT_MIB = 200;
const FILE: Media = { mediaTypes: ['application/gzip'], example: 'Lines of JSON, in gzip.' };

@Controller('v1/clubs')
export class ClubFilesController {
  constructor(
    private readonly clubs: ClubsService,
    private readonly exports: ClubExport,
    private readonly imports: ClubImport,
  ) {}

  @Get(':club/export')
  @Route({
    summary: 'Download the whole club as one file',
    description: 'It has every roll, payment and contact detail, and no secret.',
    tag: 'Exports',
    keys: ORGANISERS,
    answer: FILE,
  })
  async exportClub(@CurrentCaller() { club }: ClubCaller): Promise<StreamableFile> {
    const disposition = attachment((await this.clubs.read(club.id)).name, 'headtable');
    return new StreamableFile(await this.exports.of(club), {
      type: 'application/gzip',
      disposition,
    });
  }

  @Post('import')
  @Route({
    summary: 'Make a club from its file, with a new organiser key',
    description: `The body is the file, of at most ${LIMIT_MIB} MiB. It is all or nothing, keeps every id, and mails nobody.`,
    tag: 'Imports',
    keys: ['admin'],
    upload: FILE,
    streamsUpload: true,
    status: 201,
    answer: model(FoundedClub),
  })
  async importClub(
    @Req() request: FastifyRequest,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<FoundedClub>> {
    // On disk first, so that neither memory nor a transaction is held for a slow sender.
    const folder = await mkdtemp(join(tmpdir(), 'headtable-import-'));
    try {
      const path = join(folder, 'club');
      await pipeline(bodyOf(request), createWriteStream(path));
      return await this.imports.from(path, idempotencyKey);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
}

async function* bodyOf({ raw, headers }: FastifyRequest): AsyncGenerator<Buffer> {
  const check = (bytes: number): void => {
    if (bytes > LIMIT_MIB * 2 ** 20)
      throw new Problem('too-large', `A club's file may have at most ${LIMIT_MIB} MiB.`);
  };
  check(Number(headers['content-length'] ?? 0));
  let size = 0;
  // Destroying the request would leave no way to answer it.
  for await (const chunk of raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    check((size += chunk.length));
    yield chunk;
  }
  if (size === 0) throw invalid('', "The file is empty. Send the club's file as the body.");
}
