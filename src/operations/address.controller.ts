import { Controller, Get, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Route } from '../access/route.js';
import { type Address, Addresses, REACHES, originOf } from '../platform/http/addresses.js';
import { OptionalField, Shows, model } from '../platform/http/models.js';
import { invalid } from '../platform/http/problem.js';
import { flag, oneOf, prose, text } from '../platform/http/shapes.js';

const EXAMPLE = 'https://dice.example.org';

class AddressQuery {
  @OptionalField(text(300, EXAMPLE), "A page's own origin, which a proxy may hide from the server.")
  from?: string;
}

class SeenRequest {
  @Shows(prose(EXAMPLE)) origin!: string;
  @Shows(prose('198.51.100.7'), 'The address that rate limits count it under.') address!: string;
  @Shows(flag, "Whether that address is from a trusted proxy's header.") forwarded!: boolean;
}

export class ServerAddress {
  @Shows(prose(EXAMPLE), 'Begin links for other people with this.') url!: string;
  @Shows(oneOf(REACHES), 'From where they open: anywhere, its own network, or its own computer.')
  reach!: Address['reach'];
  @Shows(model(SeenRequest), 'This request as the server sees it, for checking a proxy.')
  request!: SeenRequest;
}

@Controller('v1/address')
export class AddressController {
  constructor(private readonly addresses: Addresses) {}

  @Get()
  @Route({
    summary: 'Where other devices reach this server',
    tag: 'Health',
    keys: ['anyone'],
    answer: model(ServerAddress),
  })
  readAddress(@Req() request: FastifyRequest, @Query() { from }: AddressQuery): ServerAddress {
    if (from !== undefined && !(/^https?:/.test(from) && URL.parse(from)?.origin === from))
      throw invalid('/from', `Must be an origin, like ${EXAMPLE}.`);
    const origin = originOf(request);
    const forwarded = (request.ips?.length ?? 0) > 1;
    return {
      ...this.addresses.transform(from ?? origin),
      request: { origin, address: request.ip, forwarded },
    };
  }
}
