// Numbers for a person.

export function figure(value: number): string {
  return value.toLocaleString("en-US", { maximumFractionDigits: 2 });
}
