import { Controller, Get } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, NIGHT_SPECTATORS } from '../access/caller.js';
import { Route } from '../access/route.js';
import { allWords } from '../clubs/clubs.dto.js';
import { type Words, wordsOf } from '../games/words.js';
import { Prisma } from '../platform/database/prisma.js';

@Controller('v1')
export class NightWordsController {
  constructor(private readonly prisma: Prisma) {}

  @Get('nights/:night/words')
  @Route({
    summary: "Read the words of a night's club",
    description: "The club's `words`, also for a key that may read only this night.",
    keys: NIGHT_SPECTATORS,
    answer: allWords,
  })
  async readWords(@CurrentCaller() { club }: ClubCaller): Promise<Words> {
    return wordsOf(await this.prisma.club.findUniqueOrThrow({ where: { id: club.id } }));
  }
}
