import { Injectable } from '@nestjs/common';
import { code as currencyOf } from 'currency-codes';
import type { ClubCaller } from '../access/caller.js';
import { Prisma } from '../platform/database/prisma.js';
import { type Export, inBatches } from '../platform/files/export.js';
import { PageQuery, slicePage } from '../platform/http/paging.js';
import { showStart } from '../platform/time/starts.js';
import { showDate } from '../platform/time/times.js';
import { Roster } from '../players/roster.js';
import { peopleCalled } from '../standings/league.js';
import type { Account, Accounts, AccountsExportQuery, NightAccount } from './accounts.dto.js';
import { KittyEntries } from './kitty-entries.js';
import { carriedIn, creditAndDebt } from './ledger.js';
import { Ledgers } from './ledgers.js';
import { sum } from './pay-out.js';

interface SeasonAccounts extends Required<Omit<Accounts, 'nextCursor'>> {
  readonly name: string;
  readonly startsOn: string;
}

/** A season's accounts are stored nowhere: each read adds up its nights. */
@Injectable()
export class AccountsService {
  constructor(
    private readonly kittyEntries: KittyEntries,
    private readonly ledgers: Ledgers,
    private readonly prisma: Prisma,
    private readonly roster: Roster,
  ) {}

  async read(caller: ClubCaller, seasonId: string, query: PageQuery): Promise<Accounts> {
    const books = await this.addUp(caller, seasonId);
    const { kitty, carriedIn, currency, items, carried, totals, nights } = books;
    const shared = { kitty, carriedIn, currency };
    if (caller.role === 'organiser')
      return { ...shared, ...slicePage(items, query), carried, totals, nights };
    if (caller.playerId === null) return { ...shared, ...slicePage([], query) };

    const playerId = await this.roster.checkOne(caller.club, caller.playerId);
    const name = (await this.roster.names([playerId]))(playerId);
    const hers = items.find((item) => item.playerId === playerId) ?? {
      playerId,
      name,
      paid: 0,
      owes: 0,
      credit: 0,
      won: 0,
    };
    return { ...shared, ...slicePage([hers], query) };
  }

  /** A spreadsheet counts in dollars, not cents. */
  async export(
    caller: ClubCaller,
    seasonId: string,
    { table }: AccountsExportQuery,
  ): Promise<Export> {
    const { name, startsOn, currency, items, carried, nights } = await this.addUp(caller, seasonId);
    const unit = 10 ** (currencyOf(currency)?.digits ?? 2);
    const inCurrency = (...headings: string[]): string[] =>
      headings.map((heading) => `${heading} (${currency})`);
    if (table !== 'kitty') {
      return {
        title: `accounts ${name}`,
        sheet: 'Accounts',
        headings: [
          'Name',
          ...inCurrency('Paid', 'Owes', 'Won'),
          'Player id',
          ...inCurrency('Credit'),
        ],
        batches: inBatches(
          items.map(({ name, paid, owes, credit, won, playerId }) => [
            name,
            paid / unit,
            owes / unit,
            won / unit,
            playerId,
            credit / unit,
          ]),
        ),
      };
    }
    const names = new Map(items.map(({ playerId, name }) => [playerId, name]));
    const entries = await this.kittyEntries.all(caller, seasonId);
    const income = (day: string, what: string, amount: number): (string | number | null)[][] =>
      amount === 0 ? [] : [[day, what, null, null, amount / unit, null]];
    const rows = [
      ...income(startsOn, 'Carried in', carried.kitty),
      ...nights.flatMap(({ startsAt, paidOut, pot, kitty, dues }) => [
        [
          startsAt.slice(0, 10),
          paidOut ? 'Night, paid out' : 'Night, not paid out',
          pot / unit,
          (pot + dues - kitty) / unit,
          (kitty - dues) / unit,
          null,
        ],
        ...income(startsAt.slice(0, 10), 'Dues outside the pot', dues),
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
      include: { club: true },
    });
    const { ledger, books } = await this.ledgers.read(this.prisma, seasonId);
    const nights = books.flatMap(({ nightId, paidOut, ...start }): NightAccount[] => {
      const entry = ledger.nights.get(nightId);
      if (!entry) return [];
      const { settlement, dues } = entry;
      return [
        {
          nightId,
          startsAt: showStart(start, caller.club.timeZone),
          pot: settlement.pot,
          kitty: settlement.kitty + dues,
          dues,
          paidOut: paidOut !== null,
        },
      ];
    });

    const { nameOf, byName } = peopleCalled(await this.roster.names([...ledger.accounts.keys()]));
    const items = [...ledger.accounts]
      .map(([playerId, { paid, won, balance }]): Account => ({
        playerId,
        name: nameOf(playerId),
        paid,
        ...creditAndDebt(balance),
        won,
      }))
      .sort((one, other) => byName(one.playerId, other.playerId));
    const all = (field: 'paid' | 'owes' | 'credit' | 'won'): number =>
      sum(items.map((item) => item[field]));
    return {
      name: season.name,
      startsOn: showDate(season.startsOn),
      currency: season.club.currency,
      kitty: ledger.kitty,
      carriedIn: carriedIn(ledger),
      carried: ledger.carried,
      items,
      totals: {
        paid: all('paid'),
        owes: all('owes'),
        credit: all('credit'),
        won: all('won'),
        pots: sum(nights.map(({ pot }) => pot)),
        outsidePots: all('credit'),
      },
      nights,
    };
  }
}
