//! Real ships and the safe defaults, through the command and what it prints.

use serde_json::{Value, json};

use super::Desk;

/// A `Loadout` event with an engineered drive, a scoop and the largest booster.
fn loadout(mass: f64, tank: f64, drive: &str, [optimal_mass, max_fuel]: [f64; 2]) -> Value {
    let modifiers = json!([
        { "Label": "FSDOptimalMass", "Value": optimal_mass },
        { "Label": "MaxFuelPerJump", "Value": max_fuel },
    ]);
    json!({ "event": "Loadout", "UnladenMass": mass, "FuelCapacity": { "Main": tank }, "Modules": [
        { "Item": format!("int_hyperdrive_overcharge_{drive}"), "Engineering": { "Modifiers": modifiers } },
        { "Item": "int_fuelscoop_size6_class5", "On": true },
        { "Item": "Int_GuardianFSDBooster_Size5", "On": true },
    ] })
}

/// 77.2 ly with a full tank and 82.9 on fumes, at 5.2 t a jump.
pub fn scout() -> Value {
    loadout(296.8, 32.0, "size5_class5", [1894.1, 5.2])
}

/// 42.1 ly, at 9.13 t a jump.
pub fn freighter() -> Value {
    loadout(1171.8, 32.0, "size6_class5", [3060.0, 9.13])
}

impl Desk {
    /// A catalogue called `stars`, each a name, a class and x and y, and three ships.
    pub(super) fn with_stars(stars: &[(&str, &str, f64, f64)]) -> Self {
        let system = |&(name, class, x, y): &(&str, &str, f64, f64)| json!({ "name": name, "mainStar": class, "coords": { "x": x, "y": y, "z": 0 } });
        let desk = Self::new();
        desk.file("stars", Value::from_iter(stars.iter().map(system)).to_string());
        let liner = loadout(1365.3, 128.0, "size8_class5_overchargebooster_mkii", [7528.0, 6.8]);
        for (name, ship) in [("scout", scout()), ("freighter", freighter()), ("liner", liner)] {
            desk.file(name, format!("{ship:#}"));
        }
        desk
    }

    fn cross(&self, options: &str) -> Value {
        self.json(&format!("cross stars --from A --to Z {options}"), 0)
    }
}

fn column(reply: &Value, key: &str) -> Value {
    reply["stops"].as_array().unwrap().iter().map(|stop| stop[key].clone()).collect()
}

#[test]
fn a_tank_of_three_and_a_half_jumps_needs_a_boost_to_pass_three_dwarfs() {
    let line = [("A", "K"), ("B", "L"), ("C", "L"), ("D", "L"), ("Z", "K")];
    let stars =
        Vec::from_iter(line.iter().zip(0..).map(|(it, n)| (it.0, it.1, 41.0 * f64::from(n), 0.0)));
    let desk = Desk::with_stars(&stars);
    assert_eq!(desk.cross("--range 42")["grade1"], 0);
    let reply = desk.cross("--loadout freighter");
    assert_eq!([&reply["grade1"], &reply["jumps"]], [1, 4]);
    assert!(reply["stops"][4]["fuel_tonnes"].as_f64().unwrap() >= 0.5);
    assert_eq!(desk.cross("--loadout freighter --tank 4")["grade1"], 0);
}

#[test]
fn cargo_and_a_shorter_range_weigh_the_ship_down() {
    let desk = Desk::with_stars(&[("A", "K", 0.0, 0.0), ("Z", "K", 81.0, 0.0)]);
    let empty = desk.cross("--loadout scout");
    let limit = empty["stops"][1]["leave_with_tonnes"].as_f64().unwrap();
    assert!(empty["on_fumes"] == 1 && (12.0..13.0).contains(&limit), "{empty}");
    for options in ["--cargo 16", "--range 73"] {
        let laden = desk.cross(&format!("--loadout scout {options}"));
        assert_eq!([&laden["grade1"], &laden["on_fumes"]], [1, 0]);
    }
    let advice =
        desk.run("cross stars --from A --to Z --loadout scout --cargo 16 --stock 0,0,0").out;
    let least = advice.split_once("would cross is ").unwrap().1.split_once(' ').unwrap().0;
    assert!(advice.contains("t less cargo"), "{advice}");
    assert_eq!(desk.cross(&format!("--loadout scout --range {least} --stock 0,0,0"))["jumps"], 1);
    let hopeful = desk.run("cross stars --from A --to Z --loadout scout --range 90");
    assert!(hopeful.errors.contains("reaches only 76.9"), "{}", hopeful.errors);
}

#[test]
fn the_drive_says_what_a_supercharge_gives() {
    let desk = Desk::with_stars(&[("A", "Neutron Star", 0.0, 0.0), ("Z", "K", 440.0, 0.0)]);
    assert_eq!(desk.cross("--loadout liner --neutron")["stops"][1]["kind"], "neutron");
    desk.json("cross stars --from A --to Z --loadout liner --neutron-factor 4", 1);
    let warned =
        desk.run("cross stars --from A --to Z --loadout liner --neutron --white-dwarf").errors;
    assert!(warned.contains("No white dwarf") && !warned.contains("No neutron"), "{warned}");
}

#[test]
fn nobody_arrives_empty_at_an_unknown_star_until_he_has_looked_it_up() {
    let desk = Desk::with_stars(&[
        ("A", "", 0.0, 0.0),
        ("Test AB-C a1-0", "", 76.0, 0.0),
        ("Z", "", 146.0, 0.0),
    ]);
    let rough = "--range 70 --fumes-range 80";
    let wary = desk.cross(rough);
    assert_eq!([&wary["grade1"], &wary["on_fumes"]], [1, 0]);
    assert_eq!(wary["savings"][0]["look_up"], json!(["Test AB-C a1-0"]));
    for known in ["--assume-fuel", "--scoopable test~ab-c~a1-0"] {
        let reply = desk.cross(&format!("{rough} {known}"));
        assert_eq!(
            (&reply["grade1"], column(&reply, "scoop")),
            (&json!(0), json!([false, true, false]))
        );
    }
    assert_eq!(desk.cross(&format!("{rough} --assume-fuel --dry 76,0,0"))["grade1"], 1);
    let real = desk.cross("--loadout scout");
    assert_eq!([&real["grade1"], &real["on_fumes"]], [0, 0]);
}

#[test]
fn the_corridor_widens_for_a_route_or_a_boost_and_no_further() {
    let side = |x| (1..10).map(move |step| ("", "", x, 60.0 * f64::from(step)));
    let ends =
        [("A", "", 0.0, 0.0), ("Z", "", 120.0, 0.0), ("", "", 60.0, 540.0), ("", "", 0.0, 1500.0)];
    let desk = Desk::with_stars(&Vec::from_iter(side(0.0).chain(side(120.0)).chain(ends)));
    for (options, radius, grade3) in [
        ("--range 60", json!(1000.0), 0),
        ("--range 60 --stock 0,0,0", json!(1000.0), 0),
        ("--range 60 --radius 500", json!(500.0), 1),
        ("--range 59.9 --radius all --stock 30,0,0", Value::Null, 0),
        ("--range 120", json!(500.0), 0),
    ] {
        let reply = desk.cross(options);
        assert_eq!((&reply["radius"], &reply["grade3"]), (&radius, &json!(grade3)), "{options}");
    }
    assert_eq!(desk.json("cross stars --from A --to Z --range 20", 1)["radius"], 4000.0);
}

#[test]
fn the_table_and_the_csv_say_what_to_do_before_leaving_each_star() {
    let stars = [
        ("A", "L", 0.0, 0.0),
        ("B", "K", 81.0, 0.0),
        ("C", "Neutron Star", 171.0, 0.0),
        ("Z", "K", 321.0, 0.0),
    ];
    let desk = Desk::with_stars(&stars);
    let cross = "cross stars --from A --to Z --loadout scout --neutron --reserve 3 --csv out --csv-back back";
    let table = desk.run(cross).out;
    for (star, order) in [
        ("A", "leave with at most 12."),
        ("B", "scoop; boost: grade 1"),
        ("C", "supercharge: neutron"),
    ] {
        let row = table.lines().find(|line| line.split_whitespace().nth(1) == Some(star));
        assert!(row.unwrap().contains(order), "{table}");
    }
    let read = |name| std::fs::read_to_string(desk.path(name)).unwrap();
    let expected = "System Name,Distance,Distance Remaining,Fuel Left,Fuel Used,Refuel,Neutron Star,Boost,Leave With";
    let orders =
        |line: &str| line.splitn(6, ',').last().unwrap().split('.').next().unwrap().to_owned();
    assert_eq!(read("out").lines().next(), Some(expected));
    assert!(
        read("out").lines().skip(1).map(orders).eq([
            "No,No,,12",
            "Yes,No,grade 1,",
            "No,Yes,neutron,",
            "No,No,,"
        ]),
        "{}",
        read("out")
    );
    assert!(read("back").lines().nth(1).unwrap().starts_with("Z,0,321,"));

    assert_eq!(desk.run(&format!("{cross} --csv-layout jumps")).exit, 0);
    assert!(read("out").starts_with("System Name,Distance To Arrival"));
    desk.file("back", "System Name,Notes\nSol,home\n");
    assert_eq!((desk.run(cross).exit, &*read("back")), (2, "System Name,Notes\nSol,home\n"));
}

#[test]
fn tonnes_that_make_no_sense_are_refused() {
    let desk = Desk::with_stars(&[("A", "K", 0.0, 0.0), ("Z", "K", 9.0, 0.0)]);
    desk.file("odd", scout().to_string().replace("size5_class5", "size9_class5"));
    for (options, why) in [
        ("--range 50 --cargo 4", "for a real ship"),
        ("--loadout scout --cargo -1", "cargo must be"),
        ("--loadout scout --cargo NaN", "cargo must be"),
        ("--loadout scout --fuel-tonnes 33", "0 to 32.00 t"),
        ("--loadout scout --reserve 32", "reserve must be"),
        ("--loadout scout --range 10", "booster"),
        ("--loadout odd", "size9_class5"),
        ("--cargo 4", "journal was not found"),
    ] {
        let run = desk.run(&format!("cross stars --from A --to Z {options}"));
        assert!(run.exit == 2 && run.errors.contains(why), "{options}: {}", run.errors);
    }
}
