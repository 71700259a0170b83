import type { NetworkInterfaceInfo } from 'node:os';
import { expect, test } from 'vitest';
import { lanAddresses } from './lan-addresses.ts';

const NO_MAC = '00:00:00:00:00:00';
const WIFI = '10.0.0.23';

function adapter(address: string, mac = 'a4:83:e7:11:22:33'): NetworkInterfaceInfo[] {
  return [{ address, mac, family: 'IPv4', netmask: '255.255.255.0', cidr: `${address}/24`, internal: false }];
}

test.each<[string, string, string | undefined]>([
  ['VMware Network Adapter VMnet8', '192.168.142.1', '00:50:56:c0:00:08'],
  ['Ethernet 2', '192.168.56.1', '0a:00:27:00:00:0c'],
  ['vEthernet (WSL)', '172.29.0.1', undefined],
  ['Ethernet 3', '10.200.1.7', '00:05:9a:3c:7a:00'],
  ['Local Area Connection', '10.8.0.6', '00:ff:12:34:56:78'],
  ['Radmin VPN', '26.1.2.3', undefined],
  ['office', '192.168.77.2', NO_MAC],
  ['Tailscale', '100.101.102.103', NO_MAC],
  ['utun4', '10.5.0.2', NO_MAC],
  ['bridge100', '192.168.64.1', undefined],
  ['ztks5abcde', '192.168.196.4', undefined],
  ['docker0', '172.17.0.1', undefined],
])('the adapter "%s" never stands in for the real network', (name, address, mac) => {
  for (const real of ['Wi-Fi', 'en0', 'wlp2s0', 'Ethernet']) {
    expect(lanAddresses({ [name]: adapter(address, mac), [real]: adapter(WIFI) })).toEqual([WIFI]);
  }
});

test('the Wi-Fi comes before an adapter of an unknown kind, and then a home range does', () => {
  const interfaces = { 'Ethernet 4': adapter('172.20.1.9'), Ethernet: adapter('192.168.1.5'), WLAN: adapter(WIFI) };
  expect(lanAddresses(interfaces)).toEqual([WIFI, '192.168.1.5', '172.20.1.9']);
});

test('a machine that is itself a VMware guest, or has only a tunnel, gives the address that it has', () => {
  expect(lanAddresses({ ens192: adapter(WIFI, '00:50:56:9a:01:02') })).toEqual([WIFI]);
  expect(lanAddresses({ docker0: adapter('172.17.0.1'), venet0: adapter(WIFI, NO_MAC) })).toEqual([WIFI]);
});
