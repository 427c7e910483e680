// What the browser keeps across a reload. It may refuse to, as in a private window or when it is full.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`gridbreak.${key}`);
  } catch {
    return null;
  }
}

/** Whether it was kept. */
export function keep(key: string, value: string): boolean {
  try {
    localStorage.setItem(`gridbreak.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function forget(key: string): void {
  if (recall(key) !== null) localStorage.removeItem(`gridbreak.${key}`);
}
