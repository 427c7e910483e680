// A right program is not blamed for using more of Node than there is here.

export class Unsupported extends Error {}

export function onlyThese<T extends object>(owner: string, members: T): T {
  const get = (_: object, name: string | symbol) => {
    if (name in members || typeof name === "symbol") return Reflect.get(members, name);
    throw new Unsupported(`this page has no ${owner}.${name}`);
  };
  return new Proxy<T>(members, { get });
}
