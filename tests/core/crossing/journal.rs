//! The game's journal, as the game leaves it.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use starburro::crossing::{Chart, Class, Error, Fault, Fitting, Loadout, Logbook, Star, Stock};
use starburro::route::Monitor;

use super::Desk;
use super::ships::{freighter, scout};

fn aboard(mut loadout: Value, id: u8) -> Value {
    loadout["ShipID"] = id.into();
    loadout
}

fn jump(system: &str, x: f64, fuel: f64) -> Value {
    json!({ "event": "FSDJump", "StarSystem": system, "StarPos": [x, 0, 0], "FuelUsed": 4, "FuelLevel": fuel })
}

fn lines(events: &[Value]) -> String {
    events.iter().map(|event| format!("{event}\r\n")).collect()
}

/// A session in the scout, which ends at `Here` with 20 t of fuel and 3 of cargo.
fn session() -> String {
    let raw =
        ["carbon", "vanadium", "germanium", "iron"].map(|name| json!({ "Name": name, "Count": 2 }));
    lines(&[
        json!({ "event": "Commander", "Name": "One" }),
        json!({ "event": "Materials", "Raw": raw }),
        json!({ "event": "LoadGame", "Commander": "One", "ShipID": 1, "FuelLevel": 24 }),
        aboard(scout(), 1),
        json!({ "event": "Cargo", "Vessel": "Ship", "Count": 3 }),
        json!({ "event": "Cargo", "Vessel": "SRV", "Count": 1 }),
        jump("Here", 0.0, 20.0),
    ])
}

fn write(folder: &Path, files: &[(&str, String)]) -> PathBuf {
    std::fs::create_dir_all(folder).unwrap();
    for (stamp, text) in files {
        std::fs::write(folder.join(format!("Journal.{stamp}.01.log")), text).unwrap();
    }
    folder.into()
}

/// The session, and then a newer file.
fn read(newer: &str) -> Result<Logbook, Error> {
    let desk = Desk::new();
    let files = [
        ("211231235959", lines(&[aboard(freighter(), 1)])),
        ("2026-01-01T000000", session()),
        ("2026-01-02T000000", newer.into()),
    ];
    Logbook::read(&write(&desk.path("journal"), &files))
}

/// The ship's mass, its fuel, its cargo and where it is.
fn state(newer: &str) -> (f64, Option<f64>, Option<f64>, String) {
    let Logbook { loadout, fuel, cargo, place, .. } = read(newer).unwrap();
    (loadout.real.unwrap().unladen, fuel, cargo, place.unwrap().name.into())
}

#[test]
fn the_newest_file_may_lack_a_loadout_or_end_in_half_a_line() {
    let on_foot =
        json!({ "event": "LoadGame", "Commander": "one", "ShipID": 4293000001u32, "FuelLevel": 1 });
    let half = &aboard(freighter(), 2).to_string()[..90];
    let broken_chatter =
        "{ \"event\":\"ReceiveText\", \"Message\":\"a \"b\n{\"event\":\"Music\"}\n";
    for newer in
        ["", &lines(&[on_foot]), half, &format!("{half}\0\0\0"), "{ \"timest", broken_chatter]
    {
        assert_eq!(state(newer), (296.8, Some(20.0), Some(3.0), "Here".into()), "{newer}");
    }
    let torn = read(&format!("\n{half}\n{}\n", jump("There", 9.0, 9.0)));
    assert!(matches!(torn, Err(Error::File(_, Fault::Entry(2, _)))), "{torn:?}");
}

#[test]
fn a_swap_changes_the_ship_and_its_fuel_but_not_the_cargo() {
    let swap = |id: u8| json!({ "event": "ShipyardSwap", "ShipID": id });
    let swapped = lines(&[swap(2), aboard(freighter(), 2)]);
    assert_eq!(state(&swapped), (1171.8, None, Some(3.0), "Here".into()));
    let back = swapped + &lines(&[jump("There", 9.0, 7.0), swap(1)]);
    assert_eq!(state(&back), (296.8, Some(20.0), Some(3.0), "There".into()));
    assert!(matches!(read(&lines(&[swap(5)])), Err(Error::File(_, Fault::Swapped))));
}

#[test]
fn another_commander_has_his_own_ship() {
    let other = lines(&[
        json!({ "event": "Commander", "Name": "Two" }),
        aboard(freighter(), 1),
        jump("Far", 9.0, 5.0),
    ]);
    assert_eq!(state(&other), (1171.8, Some(5.0), None, "Far".into()));
    let again = other + &lines(&[json!({ "event": "Commander", "Name": "One" })]);
    assert_eq!(state(&again), (296.8, Some(20.0), Some(3.0), "Here".into()));
}

#[test]
fn fuel_materials_and_the_star_follow_what_happens() {
    let item = |name: &str, count: u8| json!({ "Name": name, "Count": count });
    let logbook = read(&lines(&[
        json!({ "event": "StartJump", "StarSystem": "Lamp", "StarClass": "H" }),
        jump("Lamp", 9.0, 15.0),
        json!({ "event": "JetConeBoost", "BoostValue": 4.0 }),
        json!({ "event": "FuelScoop", "Scooped": 3, "Total": 18 }),
        json!({ "event": "Synthesis", "Name": "FSD Basic", "Materials": [item("carbon", 1), item("vanadium", 5)] }),
        json!({ "event": "MaterialCollected", "Name": "yttrium", "Count": 3 }),
        json!({ "event": "MaterialTrade", "Paid": { "Material": "germanium", "Quantity": 1 },
            "Received": { "Material": "cadmium", "Quantity": 6 } }),
    ]));
    let Logbook { fuel, materials, place, .. } = logbook.unwrap();
    assert_eq!((fuel, materials), (Some(18.0), Some(Stock::Materials([1, 0, 1, 6, 0, 0, 0, 3]))));
    assert!(place.is_some_and(|star| star.class.neutron && star.class.scoopable == Some(false)));
}

#[test]
fn the_journal_is_found_and_the_destination_is_the_whole_command() {
    let saved = "Saved Games/Frontier Developments/Elite Dangerous";
    let proton = format!("steamapps/compatdata/359320/pfx/drive_c/users/steamuser/{saved}");
    for folder in [saved.into(), format!(".local/share/Steam/{proton}"), format!("disk/{proton}")] {
        // No catalogue has the system that the pilot has just discovered.
        let desk = Desk::with_stars(&[("A", "K", 90.0, 0.0), ("Z", "K", 180.0, 0.0)]);
        write(&desk.path(&folder), &[("2026-01-01T000000", session())]);
        write(
            &desk.path(&format!(".steam/steam/{proton}")),
            &[("2020-01-01T000000", lines(&[freighter()]))],
        );
        let libraries = format!("\"1\"\n{{\n\t\"path\"\t\t\"{}\"\n}}", desk.path("disk").display());
        desk.file(".steam/steam/steamapps/libraryfolders.vdf", libraries);

        let reply = desk.json("cross stars --to Z", 0);
        assert_eq!(reply["ship"]["taken"], json!(["ship", "cargo", "fuel", "materials", "start"]));
        assert_eq!(
            json!([reply["from"]["name"], reply["stops"][0]["fuel_tonnes"], reply["grade1"]]),
            json!(["Here", 20.0, 2])
        );
        desk.json("cross stars --to Z --cargo 200", 1);
        let told =
            desk.json("cross stars --to Z --from A --cargo 200 --fuel 2 --stock unlimited", 0);
        assert_eq!(told["ship"]["taken"], json!(["ship"]));
    }
}

#[test]
fn a_loadout_comes_from_an_event_a_journal_or_an_export_and_starts_full() {
    let desk = Desk::new();
    let read = |text: String| Logbook::read_loadout(&desk.file("ship", text));
    let mut export = scout();
    export.as_object_mut().unwrap().remove("event");
    let export = json!([{ "header": {}, "data": export }]);
    let whole = read(session() + "{\"event\":\"Un").unwrap();
    assert_eq!(
        (whole.cargo, whole.fuel, whole.materials, &whole.place),
        (Some(3.0), None, None, &None)
    );
    for text in [
        scout().to_string(),
        format!("\u{feff}{:#}", scout()),
        export.to_string(),
        format!("{export:#}"),
    ] {
        assert_eq!(read(text).unwrap().loadout, whole.loadout);
    }

    let rough = r#"{"MaxJumpRange":80,"UnladenMass":90,"FuelCapacity":{"Main":9.5,"Reserve":0.5}}"#;
    let expected =
        Loadout { fumes_range: Some(80.0), safe_range: Some(72.0), ..Loadout::default() };
    assert_eq!(read(rough.into()).unwrap().loadout, expected);
    assert!(matches!(read("{}".into()), Err(Error::File(_, Fault::NoLoadout))));
    let misspelt = read(scout().to_string().replace("}]", "},]"));
    assert!(matches!(misspelt, Err(Error::File(_, Fault::Entry(1, _)))), "{misspelt:?}");
    let bare = read(
        scout()
            .to_string()
            .replace("fuelscoop", "cargorack")
            .replace("\"On\":true", "\"On\":false"),
    );
    assert!(
        bare.unwrap().loadout.real.is_some_and(|real| !real.has_scoop && real.drive.booster == 0.0)
    );
}

#[test]
fn a_pilot_keeps_his_route_until_he_strays_runs_short_or_changes_the_ship() {
    let classes = ["K", "K", "", "L", "L", "L", "K"].into_iter().zip(0..);
    let stars = Vec::from_iter(classes.map(|(class, number)| Star {
        class: Class::described(class),
        ..Star::new(&format!("S{number}"), [75.0 * f64::from(number), 0.0, 0.0])
    }));
    let logbook = read("").unwrap();
    let ship = |tonnes, cargo| {
        let fitting =
            Fitting { fuel_tonnes: Some(tonnes), cargo: Some(cargo), ..Fitting::default() };
        fitting.ship(Some(&logbook)).unwrap()
    };
    let planned = ship(32.0, 0.0);
    let route = Chart::new(&stars).best_route(&planned, [0, 6], &Monitor::default()).unwrap();
    assert!(route.stops.iter().all(|stop| !stop.scoop));
    let standing = |place: &Star, now| {
        let standing = route.standing(&stars, [&planned, &now], place, 1)?;
        Some((standing.stop, standing.must_scoop))
    };
    assert_eq!(standing(&stars[2], ship(23.0, 0.0)), Some((2, false)));
    assert_eq!(standing(&stars[0], ship(9.0, 0.0)), Some((0, true)));
    assert_eq!(standing(&stars[2], ship(9.0, 0.0)), Some((2, true)));
    let found_dry = Star { class: Class::described("T"), ..stars[2].clone() };
    assert_eq!(standing(&found_dry, ship(9.0, 0.0)), None);
    assert_eq!(standing(&stars[2], ship(23.0, 4.0)), None);
    assert_eq!(standing(&Star::new("S2", [150.0, 9.0, 0.0]), ship(23.0, 0.0)), None);
}
