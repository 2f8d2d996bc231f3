import { test } from '@playwright/test';
import { rounded, under } from './figures';
import { rustBench } from './native';

const MOST_MB = 150;

test('a rush of orders in a hall', () => {
  for (const line of rustBench('hall').trim().split('\n')) {
    const { phones, rate, median, p99, mb } = JSON.parse(line);
    const name = `A hall of ${phones} phones, ${rate} orders in a second`;
    under(`${name}: 99th percentile`, p99, rate > 100 ? 500 : 250, `median ${rounded(median)} ms`);
    if (rate > 100) under(`${name}: the host's peak memory`, mb, MOST_MB, '', 'MB');
  }
});
