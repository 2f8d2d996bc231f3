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

pub(crate) fn of_this_machine(wanted: Option<IpAddr>) -> Vec<Address> {
    let adapters = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(adapters.into_iter().map(|adapter| (adapter.ip(), adapter.name)).collect(), wanted)
}

/// The likeliest to be the table's Wi-Fi first. IPv6 only if it is asked for: its addresses change, and are long to type.
fn ranked(mut adapters: Vec<(IpAddr, String)>, wanted: Option<IpAddr>) -> Vec<Address> {
    let wanted = wanted.filter(|wanted| !wanted.is_unspecified());
    adapters.retain(|(address, _)| address.is_ipv4() || Some(*address) == wanted);
    if let Some(wanted) = wanted.filter(|wanted| adapters.iter().all(|(address, _)| address != wanted)) {
        adapters.push((wanted, String::new()));
    }
    adapters.sort_by_key(|(address, name)| {
        let name = name.to_lowercase();
        let is_named = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        let is_virtual = is_named(&[
            "docker",
            "br-",
            "veth",
            "virbr",
            "vbox",
            "virtualbox",
            "vmnet",
            "vmware",
            "tun",
            "utun",
            "tap",
            "wg",
            "tailscale",
            "zt",
        ]);
        let is_private = matches!(address, IpAddr::V4(address) if address.is_private());
        (
            Some(*address) != wanted,
            address.is_loopback(),
            is_virtual,
            !is_private,
            !is_named(&["wl", "wi-fi", "en0"]),
        )
    });
    adapters
        .into_iter()
        .map(|(address, adapter)| Address { address, adapter, local: address.is_loopback() })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wi_fi_comes_first_unless_another_is_asked_for() {
        let names = |wanted: Option<&str>| {
            let adapters = [
                ("127.0.0.1", "lo"),
                ("172.17.0.1", "docker0"),
                ("fe80::1", "v6"),
                ("203.0.113.9", "eth1"),
                ("10.0.0.2", "eth0"),
                ("192.168.1.5", "wlan0"),
            ];
            let adapters =
                adapters.map(|(address, name)| (address.parse().unwrap(), name.to_owned())).to_vec();
            ranked(adapters, wanted.map(|it| it.parse().unwrap()))
                .into_iter()
                .map(|it| it.adapter)
                .collect::<Vec<_>>()
        };
        assert_eq!(names(None), ["wlan0", "eth0", "eth1", "docker0", "lo"]);
        assert_eq!(names(Some("0.0.0.0")), names(None));
        assert_eq!(names(Some("127.0.0.1"))[..2], ["lo", "wlan0"]);
    }
}
