export const tidy = (value: number) => Number(value.toFixed(2));
