//! The places that take a permit, which EDSM's dumps do not mark.
//!
//! These are the systems and sectors that players' lists gave in September 2026.

use std::sync::LazyLock;

use super::Star;

const SYSTEMS: &str = "\
    4 Sextantis, Achenar, Alioth, Alpha Hydri, Bellica, Beta Hydri, CD-43 11917, CD-44 1695, \
    Crom, Dryio Flyuae IC-B c1-377, Exbeur, Facece, HIP 10332, HIP 104941, HIP 22182, HIP 39425, \
    HIP 51073, HIP 54530, HIP 87621, Hodack, Hors, HR 4413, Isinor, Jotun, LFT 509, LHS 2894, \
    LHS 2921, LHS 3091, LTT 198, Luyten 347-14, Mbooni, Mingfu, Nastrond, Peregrina, Pi Mensae, \
    Plaa Ain HA-Z d46, PLX 695, Polaris, Ross 128, Ross 354, Scheau Bli NB-O d6-1409, \
    Shinrarta Dezhra, Sirius, Sol, Summerland, Terra Mater, Tiliala, van Maanen's Star, Vega, \
    Witch's Reach, Wolf 262";

const SECTORS: &str = "\
    Bleia1, Bleia2, Bleia3, Bleia4, Bleia5, Bovomit, Col 70 Sector, Col 97 Sector, \
    Col 121 Sector, Cone Sector, Dryman, Froadik, Horsehead Dark Region, Hyponia, \
    IC 4673 Sector, M41 Sector, NGC 1647 Sector, NGC 2264 Sector, NGC 2286 Sector, \
    NGC 3603 Sector, Praei1, Praei2, Praei3, Praei4, Praei5, Praei6, Regor Sector, Sidgoir";

/// Each name and whether it is a sector's, by its first letter, since every star is looked up.
static LOCKED: LazyLock<[Vec<(&str, bool)>; 32]> = LazyLock::new(|| {
    let mut locked = <[Vec<_>; 32]>::default();
    for (names, is_sector) in [(SYSTEMS, false), (SECTORS, true)] {
        names.split(", ").for_each(|name| locked[initial(name)].push((name, is_sector)));
    }
    locked
});

fn initial(name: &str) -> usize {
    usize::from(name.bytes().next().unwrap_or(0) % 32)
}

/// Whether the name is that of the place, or of a system in it if it is a sector.
fn is_in(name: &str, (place, is_sector): (&str, bool)) -> bool {
    let follows = name.as_bytes().get(place.len()).copied();
    follows == is_sector.then_some(b' ')
        && name.get(..place.len()).is_some_and(|start| start.eq_ignore_ascii_case(place))
}

fn is_listed(name: &str) -> bool {
    LOCKED[initial(name)].iter().any(|&place| is_in(name, place))
}

pub fn is_locked(star: &Star) -> bool {
    star.needs_permit || is_listed(&star.name)
}

/// Whether a permit for this system or sector, or for `all`, lets the pilot into the star.
pub fn opens(permit: &str, star: &Star) -> bool {
    let names_it = [false, true].into_iter().any(|it| is_in(&star.name, (permit, it)));
    names_it || permit.eq_ignore_ascii_case("all")
}

/// Whether the list knows what the permit is for.
pub fn is_known(permit: &str) -> bool {
    permit.eq_ignore_ascii_case("all") || is_listed(permit) || is_listed(&format!("{permit} "))
}
