import { Body, Controller, Get, Ip, Param, Post, Put } from '@nestjs/common';
import { Route } from '../access/route.js';
import { model } from '../platform/http/models.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Idempotency } from '../platform/idempotency/retries.js';
import { Memberships, NewSignIn, SignIn, SignInCode, SignInOptions } from './sign-ins.dto.js';
import { SignInsService } from './sign-ins.service.js';

const tag = 'Signing in';

@Controller('v1')
export class SignInsController {
  constructor(private readonly signIns: SignInsService) {}

  @Get('sign-in-options')
  @Route({
    summary: 'Say whether people can sign in by mail, and start clubs',
    tag,
    keys: ['anyone'],
    answer: model(SignInOptions),
  })
  readSignInOptions(): SignInOptions {
    return this.signIns.options();
  }

  @Post('sign-ins')
  @Route({
    summary: 'Mail a code for signing in, or for starting a club',
    description:
      'The answer is the same whether or not the email is known, and past the limits on such mail. The code lasts 15 minutes, and works once.',
    tag,
    keys: ['anyone'],
    example: { email: 'dolores@example.org' },
    status: 202,
    answer: model(SignIn),
    refusals: ['mail-off', 'sign-up-closed'],
  })
  startSignIn(
    @Body() request: NewSignIn,
    @Ip() ip: string,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<SignIn> {
    return this.signIns.start(request, ip, idempotencyKey);
  }

  @Put('sign-ins/:signIn')
  @Route({
    summary: 'Exchange the code for keys',
    description:
      'There is a new key for each active player or organiser with that email, in every club. A repeat with the same `id`, within 15 minutes, gives fresh keys and revokes the first.',
    tag,
    keys: ['anyone'],
    example: { code: '123456' },
    answer: model(Memberships),
    refusals: ['unauthenticated', 'too-many-clubs'],
  })
  async finishSignIn(
    @Param('signIn') id: string,
    @Body() code: SignInCode,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Memberships> {
    return { items: await this.signIns.finish(id, code, idempotencyKey) };
  }
}
