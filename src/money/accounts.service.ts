import { Injectable } from '@nestjs/common';
import { code as currencyOf } from 'currency-codes';
import type { ClubCaller } from '../access/caller.js';
import { Prisma } from '../platform/database/prisma.js';
import { type Export, inBatches } from '../platform/files/export.js';
import { PageQuery, slicePage } from '../platform/http/paging.js';
import { giveWay } from '../platform/time/slices.js';
import { showTime } from '../platform/time/times.js';
import { Roster } from '../players/roster.js';
import { peopleCalled } from '../standings/league.js';
import type {
  Account,
  Accounts,
  AccountsExportQuery,
  KittyEntry,
  NightAccount,
} from './accounts.dto.js';
import { type Balance, emptyBooks, enterKittyEntry, enterNight } from './accounts.js';
import { KittyEntries } from './kitty-entries.js';
import { NightBooks } from './night-books.js';
import { sum } from './pay-out.js';

/** Other clubs get their turn between batches. */
const NIGHTS_AT_ONCE = 20;

interface SeasonAccounts extends Required<Omit<Accounts, 'nextCursor'>> {
  readonly name: string;
  readonly entries: readonly KittyEntry[];
}

/** A season's accounts are stored nowhere: each read adds up its nights. */
@Injectable()
export class AccountsService {
  constructor(
    private readonly books: NightBooks,
    private readonly kittyEntries: KittyEntries,
    private readonly prisma: Prisma,
    private readonly roster: Roster,
  ) {}

  async read(caller: ClubCaller, seasonId: string, query: PageQuery): Promise<Accounts> {
    const { kitty, currency, items, totals, nights } = await this.addUp(caller, seasonId);
    if (caller.role === 'organiser')
      return { kitty, currency, ...slicePage(items, query), totals, nights };
    if (caller.playerId === null) return { kitty, currency, ...slicePage([], query) };

    const playerId = await this.roster.checkOne(caller.club, caller.playerId);
    const name = (await this.roster.names([playerId]))(playerId);
    const hers = items.find((item) => item.playerId === playerId) ?? {
      playerId,
      name,
      paid: 0,
      owes: 0,
      won: 0,
    };
    return { kitty, currency, ...slicePage([hers], query) };
  }

  /** A spreadsheet counts in dollars, not cents. */
  async export(
    caller: ClubCaller,
    seasonId: string,
    { table }: AccountsExportQuery,
  ): Promise<Export> {
    const { name, currency, items, nights, entries } = await this.addUp(caller, seasonId);
    const unit = 10 ** (currencyOf(currency)?.digits ?? 2);
    const inCurrency = (...headings: string[]): string[] =>
      headings.map((heading) => `${heading} (${currency})`);
    if (table !== 'kitty') {
      return {
        title: `accounts ${name}`,
        sheet: 'Accounts',
        headings: ['Name', ...inCurrency('Paid', 'Owes', 'Won'), 'Player id'],
        batches: inBatches(
          items.map(({ name, paid, owes, won, playerId }) => [
            name,
            paid / unit,
            owes / unit,
            won / unit,
            playerId,
          ]),
        ),
      };
    }
    const names = new Map(items.map(({ playerId, name }) => [playerId, name]));
    const rows = [
      ...nights.map(({ startsAt, paidOut, pot, kitty }) => [
        startsAt.slice(0, 10),
        paidOut ? 'Night, paid out' : 'Night, not paid out',
        pot / unit,
        (pot - kitty) / unit,
        kitty / unit,
        null,
      ]),
      ...entries.map(({ at, note, amount, playerId }) => [
        at.slice(0, 10),
        note,
        null,
        null,
        amount / unit,
        names.get(playerId ?? '') ?? null,
      ]),
    ];
    return {
      title: `kitty ${name}`,
      sheet: 'Kitty',
      headings: ['Date', 'What', ...inCurrency('Pot', 'Prizes', 'Kitty'), 'Awarded to'],
      batches: inBatches(rows.sort(([one], [other]) => String(one).localeCompare(String(other)))),
    };
  }

  private async addUp(caller: ClubCaller, seasonId: string): Promise<SeasonAccounts> {
    const season = await this.prisma.season.findUniqueOrThrow({
      where: { id: seasonId },
      include: {
        club: true,
        nights: {
          where: { OR: [{ progress: { status: 'finished' } }, { payments: { some: {} } }] },
          orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
          select: { id: true },
        },
      },
    });
    const books = emptyBooks();
    const nights: NightAccount[] = [];
    while (season.nights.length > 0) {
      const batch = season.nights.splice(0, NIGHTS_AT_ONCE).map(({ id }) => id);
      for (const night of await this.books.many(this.prisma, batch)) {
        const settlement = enterNight(books, night);
        if (!settlement) continue;
        const startsAt = showTime(night.startsAt, caller.club.timeZone);
        nights.push({
          nightId: night.nightId,
          startsAt,
          pot: settlement.pot,
          kitty: settlement.kitty,
          paidOut: night.paidOut !== null,
        });
      }
      await giveWay();
    }
    const entries = await this.kittyEntries.all(caller, seasonId);
    for (const entry of entries) enterKittyEntry(books, entry);

    const { nameOf, byName } = peopleCalled(await this.roster.names([...books.balances.keys()]));
    const items = [...books.balances]
      .map(([playerId, balance]): Account => ({ playerId, name: nameOf(playerId), ...balance }))
      .sort((one, other) => byName(one.playerId, other.playerId));
    const all = (field: keyof Balance): number => sum(items.map((item) => item[field]));
    return {
      name: season.name,
      currency: season.club.currency,
      kitty: books.kitty,
      items,
      totals: {
        paid: all('paid'),
        owes: all('owes'),
        won: all('won'),
        pots: books.pots,
        outsidePots: books.outsidePots,
      },
      nights,
      entries,
    };
  }
}
