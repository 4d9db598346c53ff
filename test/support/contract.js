import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';

const byDocument = new Map();

/**
 * The OpenAPI document, as a check on every answer that any test gets.
 * It is JavaScript so that `importOnce` can load it, and a schema is compiled once for all files.
 */
export class Contract {
  #ajv = addFormats(
    new Ajv2020({
      strict: false,
      inlineRefs: false,
      code: { optimize: false },
      formats: { 'idn-email': /^.+@[^@]+$/ },
    }),
  );
  #validators = new Map();

  constructor(document) {
    this.document = document;
    const schemas = structuredClone(document.components.schemas);
    // Clients must put up with fields they do not know, but the document must know them all.
    for (const schema of Object.values(schemas))
      if (schema.properties) Object.assign(schema, { additionalProperties: false });
    this.#ajv.addSchema({ components: { schemas } }, 'api');

    this.operations = Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        ...operation,
        method,
        path,
        name: `${method.toUpperCase()} ${path}`,
        pattern: new RegExp(`^${path.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]+')}$`),
      })),
    );
  }

  static async of(url) {
    const text = await (await fetch(`${url}/openapi.json`)).text();
    if (!byDocument.has(text)) byDocument.set(text, new Contract(JSON.parse(text)));
    return byDocument.get(text);
  }

  /** What is wrong with a value under a schema of the document, or null. */
  faultIn(schema, value) {
    if (!this.#validators.has(schema)) {
      this.#validators.set(
        schema,
        this.#ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/'))),
      );
    }
    const validate = this.#validators.get(schema);
    return validate(value) ? null : JSON.stringify(validate.errors.slice(0, 3));
  }

  check(method, address, { status, type, body, text }) {
    const [path] = address.split('?');
    const operation = this.operations.find(
      (each) => each.method === method && each.pattern.test(path),
    );
    if (!operation) return;
    const breach = (what) =>
      new Error(`${operation.name} answered ${status} ${text?.slice(0, 500)}, but ${what}`);

    const response = operation.responses[status];
    if (!response) throw breach('the OpenAPI document has no such status.');
    if (status >= 400 && !operation['x-error-codes'].includes(body.code))
      throw breach('the route does not list that code.');
    if (!response.content) return;
    if (!response.content[type]) throw breach(`the OpenAPI document has no ${type} there.`);
    const fault = type.endsWith('json') && this.faultIn(response.content[type].schema, body);
    if (fault) throw breach(`that breaks its schema: ${fault}`);
  }
}
