//! Every kind of catalogue gives the same stars, and the corridor takes the right ones.

use starburro::crossing::{
    Class, Corridor, Error, Fault, Index, Progress, Query, Ship, Source, Star, Step, Warning,
};

use super::{Desk, dump, entry, everything, galaxy, gzipped, query, sorted};

#[test]
fn any_layout_of_a_large_dump_gives_the_same_stars() {
    let mut stars = galaxy(1, 14_000, 500);
    // These names look like the place between two entries, where the reader cuts its work.
    for (index, star) in stars.iter_mut().enumerate().filter(|(index, _)| index % 3 == 0) {
        star.name = format!("Señor \"{index}\\ }}, {{").into();
    }
    let text = dump(&stars);
    let value: serde_json::Value = serde_json::from_str(&text).unwrap();
    let (first, second) = text.as_bytes().split_at(70_001);
    let layouts = [
        text.clone().into_bytes(),
        gzipped(text.as_bytes()),
        [gzipped(first), gzipped(second)].concat(),
        serde_json::to_vec(&value).unwrap(),
        serde_json::to_vec_pretty(&value).unwrap(),
        text.replace("\"date\"", "\"bodies\":[{\"a\":1},{\"b\":2}],\"date\"").into_bytes(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let (desk, expected) = (Desk::new(), sorted(stars));
    for (index, layout) in layouts.iter().enumerate() {
        assert!(desk.stars_in(layout).unwrap() == expected, "layout {index}");
    }
}

#[test]
fn numbers_of_any_length_are_read_exactly() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut stars = galaxy(1, 3000, 1);
    for star in &mut stars {
        star.id64 = (rng.u64(..) >> rng.u32(..64)).try_into().ok();
        star.position = [(); 3].map(|()| {
            let number = (rng.f64() - 0.5) * 10f64.powi(rng.i32(0..7));
            format!("{number:.*}", rng.usize(..18)).parse().unwrap()
        });
    }
    stars[0].position = [1500.0, 0.025, -0.0];
    let text = dump(&stars).replace(r#"{"x":1500,"y":0.025,"#, r#"{"x":1.5e3,"y":25E-3,"#);
    assert!(Desk::new().stars_in(text).unwrap() == sorted(stars));
}

#[test]
fn classes_come_from_spansh_and_from_api_replies() {
    let (yes, no) = (Some(true), Some(false));
    let cases = [
        (r#""mainStar":"K (Yellow-Orange) Star""#, yes, false, false),
        (r#""mainStar":"Black Hole""#, no, false, false),
        (r#""mainStar":"MS-type Star""#, no, false, false),
        (r#""mainStar":"Neutron Star""#, no, true, false),
        (r#""mainStar":"White Dwarf (DA) Star""#, no, false, true),
        (r#""mainStar":null"#, None, false, false),
        (r#""primaryStar":{"type":"F (White) Star","isScoopable":true}"#, yes, false, false),
        (r#""primaryStar":{"type":"Neutron Star","isScoopable":false}"#, no, true, false),
        (r#""primaryStar":{}"#, None, false, false),
        (r#""primaryStar":[]"#, None, false, false),
    ];
    let desk = Desk::new();
    for (field, scoopable, neutron, white_dwarf) in cases {
        for space in ["", " "] {
            let text = format!(r#"[{{"name":"A",{space}{field},"coords":{{"x":1,"y":2,"z":3}}}}]"#);
            let class = desk.stars_in(&text).unwrap()[0].class;
            assert_eq!(class, Class { scoopable, neutron, white_dwarf }, "{text}");
        }
    }
}

#[test]
fn a_dump_its_cache_and_its_index_give_exactly_the_stars_in_the_tube() {
    let mut stars = galaxy(2, 20_000, 1000);
    stars[9].position = [0.1, -0.7, 1e-3];
    let desk = Desk::new();
    let (catalogue, index) = (desk.file("dump.json", dump(&stars)), desk.path("index"));
    assert_eq!(Index::build(&catalogue, &index, &Progress::default()).unwrap(), 20_000);
    for (from, radius) in [(0, 0.0), (2, 90.0), (4, 250.0), (9, 500.0), (11, f64::INFINITY)] {
        let [a, b] = [&stars[from], &stars[from + 1]];
        let inside = |star: &&Star| {
            let offset = |t: f64| {
                (0..3)
                    .map(move |i| a.position[i] * (1.0 - t) + b.position[i] * t - star.position[i])
            };
            let dot = |s, t| offset(s).zip(offset(t)).map(|(p, q)| p * q).sum::<f64>();
            let t = (dot(0.0, 0.0) - dot(0.0, 1.0))
                / (dot(0.0, 0.0) - 2.0 * dot(0.0, 1.0) + dot(1.0, 1.0));
            dot(t.clamp(0.0, 1.0), t.clamp(0.0, 1.0)).sqrt() <= radius
        };
        let expected = sorted(stars.iter().filter(inside).cloned().collect());
        let query = query(&a.name.to_uppercase(), &b.name.to_lowercase(), radius);
        for source in [&catalogue, &catalogue, &index] {
            let corridor = desk.read(source, &query).unwrap();
            assert_eq!(corridor.ends.map(|end| &corridor.stars[end]), [a, b]);
            assert!(sorted(corridor.stars) == expected, "{source:?}, {query:?}");
        }
    }
    let completions = Index::open(&index).unwrap().complete("keerbs ab-c D1", 3000).unwrap();
    let expected = sorted(stars).into_iter().filter(|star| star.name.starts_with("Keerbs AB-C d1"));
    assert!(completions.into_iter().map(|it| it.name).eq(expected.map(|it| it.name).take(3000)));
}

#[test]
fn the_cache_spares_the_dump_until_the_dump_changes() {
    let (desk, mut stars) = (Desk::new(), galaxy(3, 50, 100));
    let source = Source::File(desk.file("dump.json", dump(&stars)));
    let query = query(&stars[0].name, &stars[1].name, 500.0);
    let read = |cache| {
        let progress = Progress::default();
        let corridor = Corridor::read(&source, &query, &cache, &progress).unwrap();
        (corridor.stars.len(), progress.now().0)
    };
    assert_eq!(read(desk.cache()), (50, Step::Corridor));
    assert_eq!(read(desk.cache()), (50, Step::Starting));
    assert_eq!(
        read(starburro::crossing::Cache { refresh: true, ..desk.cache() }),
        (50, Step::Corridor)
    );
    stars.pop();
    desk.file("dump.json", dump(&stars));
    assert_eq!(read(desk.cache()), (49, Step::Corridor));
}

#[test]
fn names_that_repeat_or_are_unknown_are_errors_that_help() {
    let mut stars = galaxy(4, 5000, 100);
    let named =
        [("Ñandú", 1.0), ("n\u{303}ANDÚ", 2.0), ("Achenar", 3.0), ("Twice", 4.0), ("Twice", 4.0)];
    stars.extend(named.map(|(name, x)| Star::new(name, [x, 0.0, 0.0])));
    let desk = Desk::new();
    let (catalogue, index) = (desk.file("dump.json", dump(&stars)), desk.path("index"));
    Index::build(&catalogue, &index, &Progress::default()).unwrap();
    for source in [&catalogue, &index] {
        let complaint = |to| desk.read(source, &query("twice", to, 9.0)).unwrap_err().to_string();
        assert!(complaint("ñandú").ends_with("1,0,0; 2,0,0"), "{}", complaint("ñandú"));
        for typo in ["Achernar", "Zchenar", "chenar", "Achenra"] {
            assert!(
                complaint(typo).ends_with("Closest spellings: Achenar."),
                "{}",
                complaint(typo)
            );
        }
        assert_eq!(complaint("Qqq"), "No system is called \"Qqq\".");
    }
}

#[test]
fn permits_and_avoided_systems_are_left_out_and_coordinates_choose_the_nearest() {
    let line = [("Locked", 0), ("Shut", 10), ("Open", 20), ("Bad", 30), ("Worse", 40), ("Far", 50)];
    let entries = line.map(|(name, x)| {
        let text = entry(&Star::new(name, [x.into(), 0.0, 0.0]));
        text.replace("\"date\"", &format!("\"needsPermit\":{},\"date\"", x < 20))
    });
    let desk = Desk::new();
    let catalogue = desk.file("dump.json", format!("[{}]", entries.join(",")));
    let avoiding = |places: &[&str]| Query {
        avoid: places.iter().map(|place| place.parse().unwrap()).collect(),
        ..query("locked", "50,-12,0", 500.0)
    };
    let corridor = desk.read(&catalogue, &avoiding(&["BAD", "40,0,0"])).unwrap();
    assert!(corridor.stars.iter().map(|star| &star.name).eq(["Locked", "Open", "Far"]));
    assert_eq!((corridor.ends, corridor.offsets()), ([0, 2], [0.0, 12.0]));
    assert_eq!(corridor.warnings(&Ship::with_range(12.0)), []);
    let far = Warning::FarEnd { name: "Far".into(), light_years: 12.0 };
    assert_eq!(corridor.warnings(&Ship::with_range(11.0)), [far]);

    let failure = |query| desk.read(&catalogue, &query).unwrap_err();
    assert!(matches!(failure(avoiding(&["Locked"])), Error::AvoidedEnd(_)));
    assert!(matches!(failure(avoiding(&["Wrose"])), Error::UnknownName { .. }));
    assert!(matches!(failure(query("0,900,0", "9,900,0", 500.0)), Error::EmptyCorridor));
}

#[test]
fn the_neutron_list_is_read_by_the_names_of_its_columns() {
    let mut stars = galaxy(5, 4, 100);
    stars[1].id64 = None;
    let text =
        dump(&stars).replacen("\"date\"", "\"mainStar\":\"G (White-Yellow) Star\",\"date\"", 1);
    let desk = Desk::new();
    let catalogue = desk.file("dump.json", text);
    let read = |list: &str| {
        desk.read(
            &catalogue,
            &Query { neutrons: Some(desk.file("list.csv", list)), ..everything() },
        )
    };
    let [first, third] = [0, 2].map(|star| stars[star].id64.unwrap());
    for list in [
        format!(
            "Name,ID64 SystemAddress,EDSM System ID\n\"A, b\",{first},\nB,77,2\nC,{third},3\nC,{third},3\nD,78,4\n"
        ),
        format!(
            "\u{feff}Neutrons\r\n\r\n\"edsm system id\";X;ID64 SystemAddress\r\n;;{first}\r\n2\r\n;;\r\n3;;\r\n"
        ),
    ] {
        let corridor = read(&list).unwrap();
        let classes = corridor.stars.iter().map(|star| (star.class.neutron, star.class.scoopable));
        let expected =
            [(true, Some(true)), (true, Some(false)), (true, Some(false)), (false, None)];
        assert_eq!(classes.collect::<Vec<_>>(), expected, "{list}");
    }
    let warnings = read("EDSM System ID\n99\n").unwrap().warnings(&Ship::with_range(1e3));
    assert!(matches!(warnings[..], [Warning::NoNeutronMatched(_)]));
    assert!(matches!(read("Name,ID\nA,1\n"), Err(Error::File(_, Fault::NoIdColumn))));
    let rounded = read("ID64 SystemAddress\n5\n3.60288E+16\n");
    assert!(matches!(rounded, Err(Error::File(_, Fault::BadId(3, _)))), "{rounded:?}");
}

#[test]
fn rounded_ids_are_matched_by_number_and_companions_only_on_request() {
    let mut stars = galaxy(6, 4, 100);
    for (star, id64) in stars.iter_mut().zip([1234567890123456u64, 1234567890123450, 77, 78]) {
        star.id64 = id64.try_into().ok();
    }
    let desk = Desk::new();
    let (text, mut query) = (dump(&stars), everything());
    let [with_numbers, without] =
        [("edsm", text.clone()), ("spansh", text.replace("\"id\":", "\"x\":"))]
            .map(|(name, text)| desk.file(name, text));
    let mut read = |catalogue, rows: &str, companions| {
        let list = format!("ID64 SystemAddress;EDSM System ID;Name\n{rows}");
        (query.neutrons, query.companions) = (Some(desk.file("list", list)), companions);
        let corridor = desk.read(catalogue, &query).unwrap();
        let neutrons = (0..4).filter(|&star| corridor.stars[star].class.neutron);
        (Vec::from_iter(neutrons), corridor.warnings(&Ship::with_range(1e3)))
    };
    for rounded in ["1234567890123450", "1.23457E+15", "1,23457E+15", "1234567890123456.0"] {
        assert_eq!(read(&with_numbers, &format!("{rounded};1;\n"), false), (vec![0], vec![]));
    }
    for rounded in ["1234567890123460", "1.23457E+15"] {
        let (neutrons, warnings) = read(&without, &format!("{rounded};1;\n77;3;\n"), false);
        assert!(neutrons == [2] && matches!(warnings[..], [Warning::RoundedIds(_, 1)]));
    }
    let rows = format!("77;3;{} A\n78;4;{} C\n", stars[2].name, stars[3].name);
    assert_eq!(read(&with_numbers, &rows, false).0, [2]);
    assert_eq!(read(&with_numbers, &rows, true).0, [2, 3]);
}

#[test]
fn known_permits_are_left_out_of_any_catalogue_until_they_are_opened() {
    let names =
        ["West", "sol", "Solati", "Col 70 Sector AB-C d1", "Col 700 Sector AB-C d1", "Achenar"];
    let stars = Vec::from_iter(
        names.iter().zip(0..).map(|(name, x)| Star::new(name, [x.into(), 0.0, 0.0])),
    );
    let desk = Desk::new();
    let catalogue = desk.file("dump", dump(&stars));
    let read = |permits: &[&str]| {
        let permits = permits.iter().map(|&name| name.into()).collect();
        let corridor =
            desk.read(&catalogue, &Query { permits, ..query("West", "Achenar", 9.0) }).unwrap();
        let kept = Vec::from_iter(corridor.stars.iter().map(|star| star.position[0] as u8));
        (kept, corridor.warnings(&Ship::with_range(1.0)))
    };
    assert_eq!(read(&[]), (vec![0, 2, 4, 5], vec![]));
    assert_eq!(read(&["SOL"]), (vec![0, 1, 2, 4, 5], vec![]));
    assert_eq!(read(&["col 70 sector"]), (vec![0, 2, 3, 4, 5], vec![]));
    assert_eq!(read(&["all"]).0.len(), 6);
    assert_eq!(read(&["Sool"]), (vec![0, 2, 4, 5], vec![Warning::IdlePermit("Sool".into())]));
}

/// Larger than a piece, so that it is cut among the bodies.
#[test]
fn the_galaxy_dump_gives_the_class_of_each_main_body() {
    let mut stars = galaxy(7, 3000, 100);
    let entries = stars
        .iter_mut()
        .zip(["Black Hole", "K (Yellow-Orange) Star", "Neutron Star"].iter().cycle());
    let entries = entries.map(|(star, class)| {
        star.class = Class::described(class);
        let others =
            r#"{"type":"Star","subType":"M (Red dwarf) Star","mainStar":null},{"subType":null},"#
                .repeat(4);
        let bodies =
            format!(r#""bodies":[{others}{{"subType":"{class}","mainStar":true}}],"date""#);
        entry(star).replace("\"date\"", &bodies)
    });
    let text = format!("[\n\t{}\n]", Vec::from_iter(entries).join(",\n\t"));
    assert!(Desk::new().stars_in(text).unwrap() == sorted(stars));
}

#[test]
fn an_index_removes_what_a_killed_one_left_and_nothing_else() {
    let desk = Desk::new();
    let catalogue = desk.file("dump", dump(&galaxy(8, 10, 100)));
    let left = desk.file(".g.index.Ab3xYz", "starburro index\n\x01 and half of it");
    let others =
        [desk.file(".g.index.backup", "notes"), desk.file(".h.index.Ab3xYz", "starburro index\n")];
    Index::build(&catalogue, &desk.path("g.index"), &Progress::default()).unwrap();
    assert!(!left.exists() && others.iter().all(|path| path.exists()));
}
