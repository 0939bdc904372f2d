/** A browser that blocks storage throws at the mere mention of it. */
export function browserStore(name: 'localStorage' | 'sessionStorage'): Storage | undefined {
  try {
    return window[name];
  } catch {
    return undefined;
  }
}

/** For preferences, whose loss to a full store is not worth a message. */
export function remember(store: Storage | undefined, key: string, value: string): void {
  try {
    store?.setItem(key, value);
  } catch {
    store?.removeItem(key);
  }
}
