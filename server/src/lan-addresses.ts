// Which of this machine's addresses a friend on the same network can reach. No API says so, so it is judged from each
// network adapter's name, maker and range.
import type { NetworkInterfaceInfo } from 'node:os';

/** These lead only to this machine's own containers and virtual machines. Windows names come as its Settings show them. */
const VIRTUAL_NAME = /^(docker|br-|veth|virbr|vmnet|vmenet|vboxnet|podman|cni|lx[cd]br|bridge1\d\d)|vmware|virtualbox/i;
/** The host's side of a VMware or VirtualBox network, which Windows may call just "Ethernet 2". */
const VIRTUAL_MAC = /^(00:50:56:c0|0a:00:27):/;

const VPN_NAME = /^(u?tun|tap|wg|zt|ppp|ipsec|feth)|vpn|tailscale|wireguard|zerotier|nordlynx|mullvad|hamachi|warp/i;
/** A tunnel has no hardware address, or that of TAP-Windows, Cisco, Fortinet or GlobalProtect. */
const VPN_MAC = /^(00:00:00|00:ff|00:05:9a|00:09:0f|02:50:41):/;

const WIFI_NAME = /^(wl|wi-?fi|en0$)/i;
/** Home routers nearly all use this range, and company VPNs nearly never. */
const HOME_RANGE = /^192\.168\./;

type Adapter = NetworkInterfaceInfo & { name: string };

const isVirtual = ({ name, mac }: Adapter) => VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac);
const isVpn = ({ name, mac }: Adapter) => !WIFI_NAME.test(name) && (VPN_NAME.test(name) || VPN_MAC.test(mac));
const rank = ({ name, address }: Adapter) => (WIFI_NAME.test(name) ? 0 : HOME_RANGE.test(address) ? 1 : 2);

/** IPv4 addresses from `os.networkInterfaces()`, the likeliest first. A VPN's are given only if there is no other. */
export function lanAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  const adapters = Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((info) => ({ ...info, name })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .filter((adapter) => !isVirtual(adapter));
  const physical = adapters.filter((adapter) => !isVpn(adapter));
  return (physical.length > 0 ? physical : adapters).sort((a, b) => rank(a) - rank(b)).map(({ address }) => address);
}
