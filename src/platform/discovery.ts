import { Injectable } from '@nestjs/common';
import { DiscoveryService, MetadataScanner } from '@nestjs/core';

/** A decorator that only compiles on a method of this type. */
export type DecoratorOf<Method> = <Actual extends Method>(
  target: object,
  name: string | symbol,
  descriptor: TypedPropertyDescriptor<Actual>,
) => void;

interface Found<Metadata, Target> {
  readonly metadata: Metadata;
  readonly target: Target;
}

/** Finds the providers and methods that `SetMetadata(key, …)` decorates, in the order of the app's modules. */
@Injectable()
export class Discovery {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
  ) {}

  providersWith<Metadata, Provider>(key: symbol): Found<Metadata, Provider>[] {
    return this.providers().flatMap((provider) => {
      const metadata = Reflect.getMetadata(key, provider.constructor) as Metadata | undefined;
      return metadata === undefined ? [] : { metadata, target: provider as Provider };
    });
  }

  /** Each is bound to its provider. */
  methodsWith<Metadata, Method>(key: symbol): Found<Metadata, Method>[] {
    return this.providers().flatMap((provider) => {
      const prototype = Object.getPrototypeOf(provider) as Record<string, () => unknown>;
      return this.scanner.getAllMethodNames(prototype).flatMap((name) => {
        const method = prototype[name] as () => unknown;
        const metadata = Reflect.getMetadata(key, method) as Metadata | undefined;
        return metadata === undefined ? [] : { metadata, target: method.bind(provider) as Method };
      });
    });
  }

  private providers(): object[] {
    const instances = this.discovery.getProviders().map(({ instance }) => instance as unknown);
    return [...new Set(instances)].filter((each) => typeof each === 'object' && each !== null);
  }
}
