//! Where phones could reach this machine.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use adjutant_app::Address;

/// "192.168.1.5:7342", "192.168.1.5" or "7342". A port that is left out is `usual`.
pub fn parse_address(text: &str, usual: u16) -> Result<SocketAddr, String> {
    let text = text.replace("localhost", "127.0.0.1");
    (text.parse().ok())
        .or_else(|| Some(SocketAddr::new(text.parse().ok()?, usual)))
        .or_else(|| {
            Some(SocketAddr::new(Ipv4Addr::LOCALHOST.into(), text.trim_start_matches(':').parse().ok()?))
        })
        .ok_or_else(|| "expected an address such as 127.0.0.1:7341".to_owned())
}

/// How the names of containers', virtual machines' and VPNs' adapters begin.
const VIRTUAL: &str = "docker br- veth virbr vbox virtualbox vmnet vmware tun utun tap wg tailscale zt";
const WI_FI: &str = "wl wi-fi en0";

struct Adapter {
    address: IpAddr,
    name: String,
    is_up: bool,
    /// A VPN or mobile data, which no phone at the table shares.
    is_point_to_point: bool,
}

impl Adapter {
    fn is_named(&self, starts: &str) -> bool {
        starts.split(' ').any(|start| self.name.to_lowercase().starts_with(start))
    }
}

/// The machine's adapters at one moment.
pub(crate) struct Adapters {
    all: Vec<Adapter>,
    /// The address that the host has asked for.
    wanted: Option<IpAddr>,
}

impl Adapters {
    pub fn of_this_machine(wanted: Option<SocketAddr>) -> Adapters {
        let adapter = |it: if_addrs::Interface| Adapter {
            address: it.ip(),
            is_up: it.is_oper_up(),
            is_point_to_point: it.is_p2p(),
            name: it.name,
        };
        let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(adapter).collect();
        Adapters::new(all, wanted.map(|it| it.ip()))
    }

    fn new(all: Vec<Adapter>, wanted: Option<IpAddr>) -> Adapters {
        Adapters { all, wanted: wanted.filter(|it| !it.is_unspecified()) }
    }

    /// An adapter can keep its address after its network has gone. The host may insist on one all the same.
    fn live(&self) -> impl Iterator<Item = &Adapter> {
        self.all.iter().filter(|it| it.is_up || Some(it.address) == self.wanted)
    }

    /// A system that lists no adapters at all gets the benefit of the doubt.
    pub fn has(&self, address: IpAddr) -> bool {
        let needs_no_adapter = address.is_loopback() || address.is_unspecified();
        needs_no_adapter || self.all.is_empty() || self.live().any(|it| it.address == address)
    }

    /// The likeliest to be the table's Wi-Fi first. IPv6 only if it is asked for: its addresses change, and are long to type.
    pub fn ranked(&self) -> Vec<Address> {
        let is_wanted = |it: &Adapter| Some(it.address) == self.wanted;
        let mut adapters: Vec<_> = self.live().filter(|it| it.address.is_ipv4() || is_wanted(it)).collect();
        adapters.sort_by_key(|it| {
            (
                !is_wanted(it),
                it.address.is_loopback(),
                it.is_point_to_point || it.is_named(VIRTUAL),
                !matches!(it.address, IpAddr::V4(address) if address.is_private()),
                !it.is_named(WI_FI),
            )
        });
        let unlisted = self.wanted.filter(|&it| self.has(it) && !self.all.iter().any(is_wanted));
        (unlisted.map(|address| (address, String::new())).into_iter())
            .chain(adapters.into_iter().map(|it| (it.address, it.name.clone())))
            .map(|(address, adapter)| Address { address, adapter, local: address.is_loopback() })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn laptop(wanted: Option<&str>) -> Adapters {
        let all = [
            ("127.0.0.1", "lo"),
            ("172.17.0.1", "docker0"),
            ("10.8.0.3", "office"),
            ("fe80::1", "v6"),
            ("203.0.113.9", "eth1"),
            ("10.0.0.2", "eth0"),
            ("192.168.7.7", "wlan1"),
            ("192.168.1.5", "wlan0"),
        ];
        let all = all.map(|(address, name)| Adapter {
            address: address.parse().unwrap(),
            name: name.to_owned(),
            is_up: name != "wlan1",
            is_point_to_point: name == "office",
        });
        Adapters::new(all.into(), wanted.map(|it| it.parse().unwrap()))
    }

    #[test]
    fn the_wi_fi_comes_first_unless_another_is_asked_for() {
        let names = |wanted| laptop(wanted).ranked().into_iter().map(|it| it.adapter).collect::<Vec<_>>();
        assert_eq!(names(None), ["wlan0", "eth0", "eth1", "docker0", "office", "lo"]);
        assert_eq!(names(Some("0.0.0.0")), names(None));
        assert_eq!(names(Some("127.0.0.1"))[..2], ["lo", "wlan0"]);
        assert_eq!(names(Some("127.0.0.2"))[..2], ["", "wlan0"]);
        assert_eq!(names(Some("192.168.7.7"))[..2], ["wlan1", "wlan0"]);
        assert_eq!(names(Some("192.168.9.9")), names(None));
    }

    #[test]
    fn an_address_has_gone_if_no_adapter_that_is_up_has_it() {
        let has = |address: &str| laptop(None).has(address.parse().unwrap());
        assert_eq!(["192.168.1.5", "fe80::1", "127.0.0.2"].map(has), [true; 3]);
        assert_eq!(["192.168.7.7", "192.168.9.9"].map(has), [false; 2]);
    }
}
