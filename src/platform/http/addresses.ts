import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Injectable, type PipeTransform, createParamDecorator } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { Settings } from '../settings.js';
import type { Warning } from './warnings.dto.js';

export const REACHES = ['internet', 'network', 'computer'] as const;

/** What links begin with, and from how far away they can be opened. */
export interface Address {
  readonly url: string;
  readonly reach: (typeof REACHES)[number];
}

/** Those of containers, virtual machines and tunnels, which no phone in the room is on. */
const VIRTUAL_ADAPTER = /^(?:docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|wg)/i;

function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, '').toLowerCase();
}

/** A password may go here in clear. Names under `.localhost` are left out, as a server asks DNS for those. */
export function isLoopback(url: string): boolean {
  const host = hostOf(url);
  return ipaddr.isValid(host) ? ipaddr.process(host).range() === 'loopback' : host === 'localhost';
}

export function reachOf(url: string): Address['reach'] {
  const host = hostOf(url);
  // A browser takes the last two to its own computer as well.
  if (isLoopback(url) || host.endsWith('.localhost') || isEveryAddress(host)) return 'computer';
  if (ipaddr.isValid(host))
    return ipaddr.process(host).range() === 'unicast' ? 'internet' : 'network';
  return /^[^.]+$|\.(?:local|lan|internal|home\.arpa)$/.test(host) ? 'network' : 'internet';
}

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export function isEveryAddress(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** Where other devices find a server that listens on `bound`, likeliest first. */
export function networkUrls(
  bound: Pick<AddressInfo, 'address' | 'port'>,
  adapters = networkInterfaces(),
): string[] {
  const own = Object.entries(adapters)
    .flatMap(([name, addresses = []]) => (VIRTUAL_ADAPTER.test(name) ? [] : addresses))
    .filter(({ family, address }) => family === 'IPv4' && !address.startsWith('169.254.'))
    .map(({ address }) => address)
    .sort((a, b) => Number(b.startsWith('192.168.')) - Number(a.startsWith('192.168.')));
  return (isEveryAddress(bound.address) ? own : [bound.address])
    .map((host) => urlOf(host, bound.port))
    .filter((url) => reachOf(url) !== 'computer');
}

/** Chooses the address for every link, card and invitation. */
@Injectable()
export class Addresses implements PipeTransform<string, Address> {
  constructor(
    private readonly settings: Settings,
    private readonly host: HttpAdapterHost,
  ) {}

  /** `origin` is where the one who asks has found the server. */
  transform(origin: string): Address {
    const isShared = URL.canParse(origin) && reachOf(origin) !== 'computer';
    const url = this.settings.publicUrl ?? (isShared ? origin : (this.onNetwork()[0] ?? origin));
    return { url, reach: URL.canParse(url) ? reachOf(url) : 'computer' };
  }

  /** A container's own addresses are not those under which it is published. */
  onNetwork(): string[] {
    const server = this.host.httpAdapter.getHttpServer() as { address(): AddressInfo | null };
    const bound = server.address();
    return bound === null || this.settings.inContainer ? [] : networkUrls(bound);
  }
}

export function originOf({ protocol, host }: FastifyRequest): string {
  return `${protocol}://${host}`;
}

const Origin = createParamDecorator((_, context) => originOf(context.switchToHttp().getRequest()));

/** The `Address` for the links in this request's answer. */
export function LinkAddress(): ParameterDecorator {
  return Origin(Addresses);
}

export function reachWarnings({ reach }: Address): Warning[] {
  const detail =
    "Links work only on the server's own computer. Start it with HOST=0.0.0.0 for the phones on its network, or set HEADTABLE_PUBLIC_URL.";
  return reach === 'computer' ? [{ code: 'unreachable-links', detail }] : [];
}
