/** To two places. Only what is impossible or certain reads `0%` or `100%`. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const text = (chance * 100).toFixed(2);
  return text === '0.00' ? '<0.01%' : text === '100.00' ? '>99.99%' : `${text}%`;
}

export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
