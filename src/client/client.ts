import type { operations } from './generated/api.js';
import { ROUTES } from './generated/routes.js';
import { type Connection, type OperationName, type Values, call } from './request.js';

type Given<Part> = [NonNullable<Part>] extends [never] ? object : NonNullable<Part>;

type ParametersOf<Operation extends operations[OperationName]> = Given<
  Operation['parameters']['path']
> &
  Given<Operation['parameters']['query']>;

type BodyOf<Operation extends operations[OperationName]> = [
  NonNullable<Operation['requestBody']>,
] extends [never]
  ? []
  : NonNullable<Operation['requestBody']> extends { content: { 'application/json': infer Body } }
    ? object extends Body
      ? [body?: Body]
      : [body: Body]
    : [file: Blob];

type AnswerIn<Reply> = Reply extends { content: { 'application/json': infer Answer } }
  ? Answer
  : Reply extends { content: object }
    ? Response
    : undefined;

type Method<Operation extends operations[OperationName]> = (
  parameters: ParametersOf<Operation>,
  ...body: BodyOf<Operation>
) => Promise<AnswerIn<Operation['responses'][keyof Operation['responses']]>>;

/** A method for each operation: its path and query parameters first, then its body. */
export type Client = { readonly [Name in OperationName]: Method<operations[Name]> } & {
  readonly connection: Connection;
};

export function createClient(connection: Connection): Client {
  const methods = (Object.keys(ROUTES) as OperationName[]).map((name) => {
    const takesBody = !['GET', 'DELETE'].includes(ROUTES[name][0]);
    const method = (values: Values, body: unknown = {}): Promise<unknown> =>
      call(connection, name, values, takesBody ? body : undefined);
    return [name, method] as const;
  });
  return { ...Object.fromEntries(methods), connection } as unknown as Client;
}

/** Every item of a list, through all its pages. */
export async function everyItem<Parameters extends { cursor?: string; limit?: number }, Item>(
  list: (parameters: Parameters) => Promise<{ items: Item[]; nextCursor: string | null }>,
  parameters: NoInfer<Parameters>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await list({ ...parameters, limit: 1000, cursor });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
  return items;
}
