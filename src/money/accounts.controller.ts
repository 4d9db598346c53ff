import { Body, Controller, Delete, Get, Param, Post, Query, StreamableFile } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS, OWN_AFFAIRS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { ClientGone, download, downloadRoute } from '../platform/files/download.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf, slicePage } from '../platform/http/paging.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../platform/idempotency/retries.js';
import {
  Accounts,
  AccountsExportQuery,
  KittyEntry,
  NewKittyEntry,
  TermsToKeep,
  UnpaidNight,
} from './accounts.dto.js';
import { AccountsService } from './accounts.service.js';
import { KittyEntries } from './kitty-entries.js';
import { UnpaidNights } from './unpaid-nights.js';

const ACCOUNTS_FILE = {
  summary: "Download a season's accounts",
  description: 'Sums are in whole units of the currency, such as dollars.',
  keys: ORGANISERS,
  begins: 'Name,Paid (USD),Owes (USD),Won (USD)',
} as const;

@Controller('v1')
export class AccountsController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly kittyEntries: KittyEntries,
    private readonly unpaidNights: UnpaidNights,
  ) {}

  @Get('seasons/:season/accounts')
  @Route({
    summary: "Read a season's kitty, and what each player has paid, owes and has won",
    keys: OWN_AFFAIRS,
    answer: model(Accounts),
  })
  readAccounts(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Query() query: PageQuery,
  ): Promise<Accounts> {
    return this.accounts.read(caller, season, query);
  }

  @Get('seasons/:season/accounts.csv')
  @Route(downloadRoute('csv', ACCOUNTS_FILE))
  async exportAccountsAsCsv(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Query() query: AccountsExportQuery,
    @ClientGone() gone: AbortSignal,
  ): Promise<StreamableFile> {
    return download(await this.accounts.export(caller, season, query), 'csv', gone);
  }

  @Get('seasons/:season/accounts.xlsx')
  @Route(downloadRoute('xlsx', ACCOUNTS_FILE))
  async exportAccountsAsXlsx(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Query() query: AccountsExportQuery,
    @ClientGone() gone: AbortSignal,
  ): Promise<StreamableFile> {
    return download(await this.accounts.export(caller, season, query), 'xlsx', gone);
  }

  @Post('seasons/:season/kitty-entries')
  @Route({
    summary: 'Enter money that was put into the kitty, or spent from it',
    keys: ORGANISERS,
    example: { amount: -1250, note: 'New dice' },
    status: 201,
    answer: model(KittyEntry),
    refusals: ['too-many-entries'],
  })
  addKittyEntry(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Body() entry: NewKittyEntry,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<KittyEntry>> {
    return this.kittyEntries.add(caller, season, entry, idempotencyKey);
  }

  @Get('seasons/:season/kitty-entries')
  @Route({
    summary: "List the kitty's entries, earliest first",
    keys: ORGANISERS,
    answer: pageOf(model(KittyEntry)),
  })
  async listKittyEntries(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Query() query: PageQuery,
  ): Promise<Page<KittyEntry>> {
    return slicePage(await this.kittyEntries.all(caller, season), query);
  }

  @Delete('kitty-entries/:entry')
  @Route({
    summary: 'Withdraw an entry from the kitty',
    keys: ORGANISERS,
    answer: model(KittyEntry),
  })
  withdrawKittyEntry(
    @CurrentCaller() caller: ClubCaller,
    @Param('entry') entry: string,
  ): Promise<KittyEntry> {
    return this.kittyEntries.withdraw(caller, entry);
  }

  @Get('seasons/:season/unpaid-nights')
  @Route({
    summary: 'List the finished nights that are not paid out',
    description: "A change to the season's money reaches these, and no other finished night.",
    keys: ORGANISERS,
    answer: pageOf(model(UnpaidNight)),
  })
  listUnpaidNights(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Query() query: PageQuery,
  ): Promise<Page<UnpaidNight>> {
    return this.unpaidNights.list(caller, season, query);
  }

  @Post('seasons/:season/unpaid-nights/keep')
  @Route({
    summary: 'Keep the unpaid nights as they are when the season changes',
    description: "Each takes the season's present values as its own, where it has none.",
    keys: ORGANISERS,
    example: { fields: ['buyIn'] },
    status: 204,
    answer: null,
  })
  keepUnpaidNights(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Body() terms: TermsToKeep,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<void> {
    return this.unpaidNights.keep(caller, season, terms, idempotencyKey);
  }
}
