// Gets a site to where its Worker can block: isolated if the browser allows, or else with a service
// worker to hold its requests.

/** Waits until the site's service worker controls this page, and says whether it did not before. */
async function takeControl(script: string): Promise<boolean> {
  const { serviceWorker } = navigator;
  // Another game's service worker may be in control, from a folder further up.
  const isInControl = (): boolean =>
    serviceWorker.controller?.scriptURL === new URL(script, location.href).href;
  if (isInControl()) return false;
  const { active } = await serviceWorker.register(script);
  // A forced reload skips a service worker that is already active.
  active?.postMessage('claim');
  while (!isInControl()) {
    await new Promise((resolve) =>
      serviceWorker.addEventListener('controllerchange', resolve, { once: true }),
    );
  }
  return true;
}

function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}

/** A first visit must load the page again, for the service worker to add the isolating headers. */
export async function prepareToBlock(script: string): Promise<'ready' | 'reload' | 'refused'> {
  try {
    const isNew = await takeControl(script);
    return isNew && !crossOriginIsolated && !wasReloaded() ? 'reload' : 'ready';
  } catch {
    return crossOriginIsolated ? 'ready' : 'refused';
  }
}
