//! This computer's addresses: where pupils can find it, and who counts as near.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::{IfAddr, Ifv4Addr};
use qrcode::{Color, QrCode};
use suan_core::session::RoomAddress;

/// How the adapters of virtual machines, containers and VPNs are named.
const VIRTUAL: [&str; 9] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtualbox", "tun", "tailscale"];

fn interfaces() -> impl Iterator<Item = (String, Ifv4Addr)> {
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|interface| match interface.addr {
        IfAddr::V4(address) => Some((interface.name.to_lowercase(), address)),
        IfAddr::V6(_) => None,
    })
}

pub fn of(bound: SocketAddr, number: u32) -> Vec<RoomAddress> {
    let all = match bound.ip() {
        IpAddr::V4(ip) if !ip.is_unspecified() => vec![ip],
        _ => likeliest_first(interfaces().map(|(name, address)| (name, address.ip)).collect()),
    };
    let with_code = |ip| {
        let address = format!("{ip}:{}", bound.port());
        // After the `#`, the number is sent to nobody until the page asks to come in.
        let code = QrCode::new(format!("http://{address}/#{number}")).ok()?;
        let row = |colours: &[Color]| colours.iter().map(|colour| colour.select('#', ' ')).collect();
        Some(RoomAddress { qr: code.to_colors().chunks(code.width()).map(row).collect(), address })
    };
    all.into_iter().filter_map(with_code).collect()
}

fn likeliest_first(mut all: Vec<(String, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    all.retain(|(_, ip)| !ip.is_loopback());
    let is_virtual = |name: &str| VIRTUAL.iter().any(|sign| name.contains(sign));
    all.sort_by_key(|(name, ip)| {
        (ip.is_link_local(), is_virtual(name), !ip.is_private(), ip.octets()[0] != 192)
    });
    all.into_iter().map(|(_, ip)| ip).collect()
}

/// In a private range, or on one of this computer's own networks, since some schools use public addresses inside.
pub fn is_near(peer: IpAddr) -> bool {
    let IpAddr::V4(peer) = peer else { return false };
    let is_neighbour = |(_, own): (_, Ifv4Addr)| own.ip & own.netmask == peer & own.netmask;
    peer.is_private() || peer.is_loopback() || peer.is_link_local() || interfaces().any(is_neighbour)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_schools_network_comes_before_a_virtual_one() {
        let all = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth1", "169.254.3.4"),
            ("vethernet (wsl)", "192.168.48.1"),
            ("wi-fi", "10.2.0.7"),
        ];
        let sorted = likeliest_first(all.map(|(name, ip)| (name.into(), ip.parse().unwrap())).into());
        assert_eq!(
            Vec::from_iter(sorted.iter().map(ToString::to_string)),
            ["10.2.0.7", "192.168.48.1", "172.17.0.1", "169.254.3.4"]
        );
    }

    #[test]
    fn an_address_on_the_internet_is_not_near() {
        let near =
            ["192.168.1.9", "10.0.0.1", "127.0.0.1", "203.0.113.9"].map(|ip| is_near(ip.parse().unwrap()));
        assert_eq!(near, [true, true, true, false]);
    }
}
