import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../access/caller.js';
import { Prisma } from '../../platform/database/prisma.js';
import { type Export, type Row, inBatches, yesOrNo } from '../../platform/files/export.js';
import { type RosterEntry, readRoster } from './people.js';

const HEADINGS = [
  ...['Name', 'Email', 'Phone', 'Address', 'Substitute', 'Active', 'Shares contact', 'Stationary'],
  ...['External id', 'Erased', 'Player id', 'Stopped mail'],
];

const ALPHABET = new Intl.Collator('en');

@Injectable()
export class RosterExport {
  constructor(private readonly prisma: Prisma) {}

  /** The erased come last, as a bare id. Their results still count, so another club needs them too. */
  async of({ club }: ClubCaller): Promise<Export> {
    const { name } = await this.prisma.club.findUniqueOrThrow({ where: { id: club.id } });
    const players: RosterEntry[] = [];
    for await (const page of readRoster(this.prisma, club.id))
      players.push(...page.filter(({ mergedInto }) => mergedInto === null));
    players.sort(
      (a, b) => Number(!a.name) - Number(!b.name) || ALPHABET.compare(a.name ?? '', b.name ?? ''),
    );
    return {
      title: `players ${name}`,
      sheet: 'Players',
      headings: HEADINGS,
      batches: inBatches(players.map(rowOf)),
    };
  }
}

function rowOf({ id, name, email, phone, address, externalId, ...is }: RosterEntry): Row {
  const flags = [is.substitute, is.active, is.sharesContact, is.stationary].map(yesOrNo);
  const stopped = is.stoppedMail.join(', ') || null;
  return [name, email, phone, address, ...flags, externalId, yesOrNo(name === null), id, stopped];
}
