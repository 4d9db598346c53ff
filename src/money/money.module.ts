import { Module } from '@nestjs/common';
import { ownerFinder } from '../access/owners.js';
import { StandingsModule } from '../standings/standings.module.js';
import { AccountsController } from './accounts.controller.js';
import { AccountsService } from './accounts.service.js';
import { FinishedNights } from './finished-nights.js';
import { KittyEntries } from './kitty-entries.js';
import { MoneyRecords } from './money-records.js';
import { NightBooks } from './night-books.js';
import { PaymentsController } from './payments.controller.js';
import { PaymentsService } from './payments.service.js';
import { PrizesController } from './prizes.controller.js';
import { PrizesService } from './prizes.service.js';
import { UnpaidNights } from './unpaid-nights.js';

@Module({
  imports: [StandingsModule],
  controllers: [PrizesController, PaymentsController, AccountsController],
  providers: [
    AccountsService,
    FinishedNights,
    KittyEntries,
    MoneyRecords,
    NightBooks,
    PaymentsService,
    PrizesService,
    UnpaidNights,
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
})
export class MoneyModule {}
