import { type ArgumentsHost, Catch, type ExceptionFilter, NotFoundException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { sendProblem } from '../platform/http/problem.filter.js';
import { NO_SUCH_PAGE } from './documents.js';
import { PAGE_HEADERS } from './serve-pages.js';

/** A person who mistypes an address gets a page. A program still gets a problem document. */
@Catch(NotFoundException)
export class NoSuchPageFilter implements ExceptionFilter {
  catch(error: NotFoundException, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const { method, url, headers } = reply.request;
    if (method === 'GET' && !url.startsWith('/v1/') && headers.accept?.includes('text/html'))
      void reply
        .status(404)
        .headers(PAGE_HEADERS)
        .type('text/html; charset=utf-8')
        .send(NO_SUCH_PAGE);
    else sendProblem(reply, error);
  }
}
