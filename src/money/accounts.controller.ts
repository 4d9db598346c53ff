import { Body, Controller, Delete, Get, Param, Post, Query, StreamableFile } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS, OWN_AFFAIRS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { ClientGone, download, downloadRoute } from '../platform/files/download.js';
import { model } from '../platform/http/models.js';
import { type Page, PageQuery, pageOf, slicePage } from '../platform/http/paging.js';
import { uuid } from '../platform/http/shapes.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../platform/idempotency/retries.js';
import {
  Accounts,
  AccountsExportQuery,
  KittyEntry,
  NewKittyEntry,
  NightsToApply,
  SavedKittyEntry,
  UnpaidNight,
} from './accounts.dto.js';
import { AccountsService } from './accounts.service.js';
import { FinishedTerms } from './finished-terms.js';
import { KittyEntries } from './kitty-entries.js';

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
    private readonly finishedTerms: FinishedTerms,
  ) {}

  @Get('seasons/:season/accounts')
  @Route({
    summary: "Read a season's kitty, and each player's account",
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
    answer: model(SavedKittyEntry),
    refusals: ['too-many-entries'],
  })
  addKittyEntry(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Body() entry: NewKittyEntry,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<SavedKittyEntry>> {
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
    description: 'These are the nights that `apply-terms` can change.',
    keys: ORGANISERS,
    answer: pageOf(model(UnpaidNight)),
  })
  listUnpaidNights(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Query() query: PageQuery,
  ): Promise<Page<UnpaidNight>> {
    return this.finishedTerms.listUnpaid(caller, season, query);
  }

  @Post('seasons/:season/apply-terms')
  @Route({
    summary: "Give finished nights the season's present buy-in and prizes",
    description: 'They replace any that a night had of its own. All of the nights change, or none.',
    keys: ORGANISERS,
    example: { nightIds: [uuid.example] },
    answer: pageOf(model(UnpaidNight)),
    refusals: ['night-not-finished', 'already-paid-out'],
  })
  applyTerms(
    @CurrentCaller() caller: ClubCaller,
    @Param('season') season: string,
    @Body() { nightIds }: NightsToApply,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Page<UnpaidNight>> {
    return this.finishedTerms.apply(caller, season, nightIds, idempotencyKey);
  }
}
