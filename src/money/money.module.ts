import { Global, Module } from '@nestjs/common';
import { ownerFinder } from '../access/owners.js';
import { PaidPlayers } from '../attendance/paid-players.js';
import { StandingsModule } from '../standings/standings.module.js';
import { AccountsController } from './accounts.controller.js';
import { AccountsService } from './accounts.service.js';
import { FinishedNights } from './finished-nights.js';
import { FinishedTerms } from './finished-terms.js';
import { KittyEntries } from './kitty-entries.js';
import { Ledgers } from './ledgers.js';
import { MoneyRecords } from './money-records.js';
import { NightBooks } from './night-books.js';
import { PaymentsController } from './payments.controller.js';
import { PaymentsService } from './payments.service.js';
import { PrizesController } from './prizes.controller.js';
import { PrizesService } from './prizes.service.js';

@Global()
@Module({
  imports: [StandingsModule],
  controllers: [PrizesController, PaymentsController, AccountsController],
  providers: [
    AccountsService,
    FinishedNights,
    FinishedTerms,
    KittyEntries,
    Ledgers,
    MoneyRecords,
    NightBooks,
    PaymentsService,
    PrizesService,
    { provide: PaidPlayers, useExisting: PaymentsService },
    ownerFinder(
      'entry',
      async (prisma, id) =>
        (
          await prisma.kittyEntry.findUnique({
            where: { id },
            select: { season: { select: { clubId: true } } },
          })
        )?.season ?? null,
    ),
  ],
  exports: [PaidPlayers],
})
export class MoneyModule {}
