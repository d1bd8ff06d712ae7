// What we use of a service worker's global object. TypeScript's own library for it clashes with the DOM's.

interface ServiceEvents {
  install: Event;
  activate: { waitUntil(work: Promise<unknown>): void };
  message: ServiceEvents['activate'] & { readonly data: unknown };
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
}

export interface ServiceScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<Pick<Worker, 'postMessage'>[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof ServiceEvents>(
    type: Type,
    listener: (event: ServiceEvents[Type]) => void,
  ): void;
}
