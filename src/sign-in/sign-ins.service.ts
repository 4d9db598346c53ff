import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { KeysService } from '../access/keys.service.js';
import { hashOf, newSecret } from '../access/secrets.js';
import { publish } from '../clubs/club-events.js';
import { lockRosterShared } from '../clubs/locks.js';
import {
  Prisma as Generated,
  type SignIn as SignInRow,
} from '../platform/database/generated/client.js';
import { type Transaction, asJson } from '../platform/database/prisma.js';
import { UnitOfWork, type Work } from '../platform/event-store/unit-of-work.js';
import { Problem, invalid, refused } from '../platform/http/problem.js';
import { uuid } from '../platform/http/shapes.js';
import { type IdempotencyKey, idTaken } from '../platform/idempotency/idempotency-key.js';
import { Settings } from '../platform/settings.js';
import { Clock } from '../platform/time/clock.js';
import type { Person } from '../players/person.js';
import { KeepsPlayerRecords, type PlayerRecordKeeper } from '../players/player-records.js';
import { holdersOf } from './email-holders.js';
import {
  CODE_LASTS,
  NEW_CLUB_FOR,
  callerHashOf,
  checkRoomForClub,
  emailHashOf,
  mayAsk,
  mayGuess,
} from './limits.js';
import { SIGN_INS, SignInMail } from './sign-in-mail.js';
import type {
  ClubToStart,
  Membership,
  NewSignIn,
  SignIn,
  SignInCode,
  SignInOptions,
} from './sign-ins.dto.js';

interface Founding {
  readonly email: string;
  readonly name: string;
  readonly club: ClubToStart;
}

/** Gives keys to whoever shows that she reads an email. */
@Injectable()
@KeepsPlayerRecords()
export class SignInsService implements PlayerRecordKeeper {
  readonly tables = ['sign_ins'];

  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly keys: KeysService,
    private readonly mail: SignInMail,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  options(): SignInOptions {
    const byMail = this.settings.mail !== null;
    return { byMail, signUp: byMail && this.settings.signUpIsOpen };
  }

  async start(request: NewSignIn, ip: string, idempotencyKey?: IdempotencyKey): Promise<SignIn> {
    const founding = this.foundingIn(request);
    if (!this.settings.mail)
      throw new Problem('mail-off', 'This server sends no mail. Ask the organiser for your link.');
    const id = idempotencyKey?.id ?? randomUUID();
    const [emailHash, callerHash] = [emailHashOf(request.email), callerHashOf(ip)];
    const signsUp = founding !== null;

    await this.unitOfWork.run(SIGN_INS, async (work) => {
      const { transaction } = work;
      await lock(work, callerHash);
      const earlier = await transaction.signIn.findUnique({ where: { id } });
      if (earlier && (earlier.emailHash !== emailHash || earlier.signsUp !== signsUp))
        throw refused(idTaken(id));
      const at = this.clock.now();
      if (!(await mayAsk(transaction, callerHash, at))) return;
      const { count } = await transaction.signIn.createMany({
        data: {
          id,
          emailHash,
          callerHash,
          at,
          signsUp,
          ...(founding && { founding: asJson(founding) }),
        },
        skipDuplicates: true,
      });
      if (count === 1) await this.mail.send(work, { id, email: request.email.toLowerCase() });
    });
    return { id };
  }

  async finish(
    id: string,
    { code, label = 'Signed in by mail' }: SignInCode,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Membership[]> {
    const usedBy = idempotencyKey?.id ?? null;
    // A wrong code is refused only after the commit, which counts it.
    const memberships = await this.unitOfWork.run(SIGN_INS, async (work) => {
      const signIn = await this.openedBy(work, id, code.replace(/\s/g, ''), usedBy);
      if (!signIn) return null;
      const playerIds = [...signIn.playerIds];
      if (signIn.founding) playerIds.push(await this.found(work, signIn));
      await work.transaction.signIn.update({
        where: { id },
        data: {
          playerIds,
          usedBy,
          usedAt: signIn.usedAt ?? this.clock.now(),
          founding: Generated.DbNull,
        },
      });
      const email = await emailOf(work.transaction, { ...signIn, playerIds });
      return email === null ? [] : this.issueKeys(work, signIn, email, label);
    });
    if (memberships) return memberships;
    throw new Problem(
      'unauthenticated',
      'The code is wrong, used or too old. After many wrong codes, only the link in the mail works.',
      {},
      { 'www-authenticate': 'Bearer' },
    );
  }

  /** A sign-in holds hashes alone, and goes within a day. It stays till then, or erasing would reset the limits. */
  async erase({ transaction }: Work, { clubId, email }: Person): Promise<string[]> {
    if (email !== null)
      await transaction.club.updateMany({
        where: { id: clubId, founder: emailHashOf(email) },
        data: { founder: null },
      });
    return [];
  }

  private foundingIn({ email, name, club }: NewSignIn): Founding | null {
    if (!club && name === undefined) return null;
    if (!club) throw invalid('/club', 'Give `club` with `name`, or neither.');
    if (name === undefined) throw invalid('/name', "Give the founder's `name` with `club`.");
    if (this.settings.signUpIsOpen) return { email, name, club };
    throw new Problem('sign-up-closed', "Ask the server's operator to make your club.");
  }

  /** The sign-in, if this code opens it now. */
  private async openedBy(
    work: Work,
    id: string,
    code: string,
    requestId: string | null,
  ): Promise<SignInRow | null> {
    const { transaction } = work;
    if (uuid.faults(id).length > 0) return null;
    const found = await transaction.signIn.findUnique({ where: { id } });
    if (!found?.codeHash) return null;
    // An email's codes are tried one at a time, so that guesses sent together are all counted.
    await lock(work, found.emailHash);
    const signIn = await transaction.signIn.findUniqueOrThrow({ where: { id } });

    const now = this.clock.now();
    if (now.getTime() - (signIn.usedAt ?? signIn.at).getTime() >= CODE_LASTS) return null;
    if (signIn.usedAt && (requestId === null || requestId !== signIn.usedBy)) return null;
    if (hashOf(code) === signIn.linkHash) return signIn;
    if (!(await mayGuess(transaction, signIn, now))) return null;
    if (hashOf(code) === signIn.codeHash) return signIn;
    await transaction.signIn.update({ where: { id }, data: { wrongCodes: { increment: 1 } } });
    return null;
  }

  /** Makes the club, and gives the id of its first player. */
  private async found(work: Work, signIn: SignInRow): Promise<string> {
    const { email, name, club } = signIn.founding as unknown as Founding;
    const now = this.clock.now();
    await checkRoomForClub(work.transaction, signIn, now);
    const [id, playerId] = [randomUUID(), randomUUID()];
    await work.transaction.club.create({
      data: {
        id,
        name: club.name,
        timeZone: club.timeZone,
        currency: 'USD',
        public: false,
        founder: signIn.emailHash,
        newUntil: new Date(now.getTime() + NEW_CLUB_FOR),
        players: { create: { id: playerId, name, email, organiser: true } },
      },
    });
    publish(work, { id }, { type: 'PlayerAdded', playerId });
    return playerId;
  }

  private async issueKeys(
    work: Work,
    { id: setId, usedAt }: SignInRow,
    mailedTo: string,
    label: string,
  ): Promise<Membership[]> {
    const { transaction } = work;
    const clubs = await transaction.club.findMany({
      where: { id: { in: (await holdersOf(transaction, mailedTo)).map(({ clubId }) => clubId) } },
      orderBy: { id: 'asc' },
    });
    for (const club of clubs) {
      // A change to her takes this lock too, and so has either been made or will find the key to end.
      await lockRosterShared(transaction, club);
      if (usedAt) await this.keys.end(work, club, { setId, mailedTo }, { evenTheLast: true });
    }

    const memberships: Membership[] = [];
    for (const { id: playerId, clubId, organiser } of await holdersOf(transaction, mailedTo)) {
      const club = clubs.find(({ id }) => id === clubId);
      if (!club) continue;
      const [role, key] = [organiser ? 'organiser' : 'member', newSecret()] as const;
      await this.keys.store(work, club, {
        role,
        label,
        playerId,
        mailedTo,
        setId,
        hash: hashOf(key),
      });
      memberships.push({ clubId, clubName: club.name, playerId, role, key });
    }
    return memberships;
  }
}

async function lock({ sql }: Work, hash: string): Promise<void> {
  await sql('SELECT pg_advisory_xact_lock(hashtext($1))::text', [`sign-in ${hash}`]);
}

/** The email that the code went to, in lower case, if someone who had it then still has it. */
async function emailOf(
  db: Transaction,
  { playerIds, emailHash }: SignInRow,
): Promise<string | null> {
  const players = await db.player.findMany({ where: { id: { in: playerIds } } });
  const holder = players.find(({ email }) => email !== null && emailHashOf(email) === emailHash);
  return holder?.email?.toLowerCase() ?? null;
}
