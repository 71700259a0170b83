export const tidy = (value: number) => Number(value.toFixed(2));

export const quantile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? 0;

export const tidyJson = (report: unknown) =>
  JSON.stringify(report, (_, value) => (typeof value === 'number' ? tidy(value) : value));
