import type { FastifyPluginCallback } from 'fastify';
import { type MailStops, STOP_PATH } from '../notifications/mail/mail-stops.js';
import { documentOf } from './documents.js';

const BODY_LIMIT = 2048;

const POLICY =
  "default-src 'none'; style-src 'self'; img-src 'self'; font-src 'self'; form-action 'self'; frame-ancestors 'none'";

function page(heading: string, body: string): string {
  return documentOf(heading, `<main class="column"><h1>${heading}</h1>${body}</main>`);
}

const FORM =
  '<form method="post"><button class="button primary" name="List-Unsubscribe" value="One-Click">Stop it</button></form>';

function done(what: string): string {
  return page(
    'It is stopped',
    `<p>You will get no more ${what}. You can turn it back on from your own page.</p>`,
  );
}

const ONE_KIND = { question: page('Stop mail like this?', FORM), done: done('mail of that kind') };
const EVERY_KIND = {
  question: page(
    'Stop all mail from this club?',
    `<p>That includes reminders, and news of a night that is moved or cancelled.</p>${FORM}`,
  ),
  done: done('mail at all from this club'),
};
const UNKNOWN = page(
  'This link no longer works',
  '<p>Use the link in a newer mail, or choose which mail you get on your own page.</p>',
);

/**
 * The link in every mail that stops such mail. A mail program POSTs a form to it with no key
 * (RFC 8058), so it stands outside the API. Mail scanners open links, so a GET only asks.
 */
export function serveStopLinks(stops: MailStops): FastifyPluginCallback {
  return (links, _, done) => {
    links.removeAllContentTypeParsers();
    links.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, parsed) => {
      parsed(null);
    });
    links.route<{ Params: { token: string } }>({
      method: ['GET', 'POST'],
      url: `${STOP_PATH}/:token`,
      bodyLimit: BODY_LIMIT,
      handler: async ({ method, params }, reply) => {
        const pages = (await stops.stopsAll(params.token)) ? EVERY_KIND : ONE_KIND;
        const stopped = method === 'POST' && (await stops.stopBy(params.token));
        void reply.type('text/html; charset=utf-8').header('content-security-policy', POLICY);
        if (method !== 'POST') return reply.send(pages.question);
        return stopped ? reply.send(pages.done) : reply.status(404).send(UNKNOWN);
      },
    });
    done();
  };
}
