//! What the file itself says, where Excel would differ from the programs that can be run here.

use std::io::{Cursor, Read};

use tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::Workbook;
use crate::puzzle::Position;
use crate::workbook::Template;

struct Package(zip::ZipArchive<Cursor<Vec<u8>>>);

/// What lies between each `start` and the next `end`.
fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).map(move |rest| rest.split_once(end).unwrap().0)
}

fn number(text: &str, start: &str, end: &str) -> u32 {
    between(text, start, end).next().unwrap().parse().unwrap()
}

/// A picture, with its left, top, width and height in pixels of the Board.
struct Picture {
    place: [u32; 4],
    pixels: Pixmap,
    link: Option<String>,
}

impl Package {
    fn of(workbook: &Workbook) -> Self {
        Self(zip::ZipArchive::new(Cursor::new(workbook.to_bytes().unwrap())).unwrap())
    }

    fn bytes(&mut self, part: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.0.by_name(part).unwrap().read_to_end(&mut bytes).unwrap();
        bytes
    }

    fn text(&mut self, part: &str) -> String {
        String::from_utf8(self.bytes(part)).unwrap()
    }

    fn pictures(&mut self) -> Vec<Picture> {
        const UNITS_TO_A_PIXEL: u32 = 9525;
        let [drawing, links] =
            ["drawing1.xml", "_rels/drawing1.xml.rels"].map(|part| self.text(&format!("xl/drawings/{part}")));
        let target =
            |id: &str| between(links.split_once(&format!("Id=\"{id}\"")).unwrap().1, "Target=\"", "\"").next().unwrap();
        let picture = |anchor: &str| Picture {
            place: ["<a:off x=\"", " y=\"", "<a:ext cx=\"", " cy=\""]
                .map(|start| number(anchor, start, "\"") / UNITS_TO_A_PIXEL),
            pixels: {
                let path = target(between(anchor, "r:embed=\"", "\"").next().unwrap()).replace("..", "xl");
                Pixmap::decode_png(&self.bytes(&path)).unwrap()
            },
            link: between(anchor, "r:id=\"", "\"").next().map(|id| target(id).to_owned()),
        };
        between(&drawing, "<xdr:twoCellAnchor", "</xdr:twoCellAnchor>").map(picture).collect()
    }
}

/// Of the Board with no clue above it, in pixels.
const CORNER: [u32; 2] = [50, 71];
const ENTRY: [u32; 2] = [74, 51];
const INPUT: [u32; 2] = [30, 17];

fn pictures(fields: &str) -> Vec<Picture> {
    let position: Position =
        format!("{{\n\"size\": 6, \"givens\": \"{}\", {fields}}}", ".".repeat(36)).parse().unwrap();
    Package::of(&Workbook::new(&position)).pictures()
}

/// The opacity at each pixel from the board's corner.
fn ink(pictures: &[Picture]) -> impl Fn(u32, u32) -> u8 + use<> {
    let mut screen = Pixmap::new(1200, 900).unwrap();
    for Picture { place: [x, y, ..], pixels, .. } in pictures {
        screen.draw_pixmap(
            2 * *x as i32,
            2 * *y as i32,
            pixels.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }
    move |x, y| screen.pixel(2 * (CORNER[0] + x), 2 * (CORNER[1] + y)).unwrap().alpha()
}

const THERMO_AND_DOTS: &str = r#""clues": [{"rule": "thermo", "cells": [0, 1, 2, 3]},
    {"rule": "kropki", "cells": [12, 13], "colour": "black"}, {"rule": "kropki", "cells": [16, 22], "colour": "black"}]"#;

#[test]
fn a_level_line_is_unbroken_and_a_dot_is_on_its_border() {
    let ink = ink(&pictures(THERMO_AND_DOTS));
    let line: Vec<u32> = (0..6 * ENTRY[0]).filter(|&x| ink(x, ENTRY[1] / 2) > 0).collect();
    assert!(line[0] < INPUT[0] && line[line.len() - 1] > 3 * ENTRY[0] + INPUT[0], "{line:?}");
    assert!(line.windows(2).all(|pair| pair[0] + 1 == pair[1]), "{line:?}");
    let middle = |solid: Vec<u32>| (solid[0] + solid[solid.len() - 1]).div_ceil(2);
    assert_eq!(middle((0..3 * ENTRY[0]).filter(|&x| ink(x, 5 * ENTRY[1] / 2) == u8::MAX).collect()), ENTRY[0]);
    assert_eq!(middle((0..6 * ENTRY[1]).filter(|&y| ink(4 * ENTRY[0] + 33, y) == u8::MAX).collect()), 3 * ENTRY[1]);
}

#[test]
fn a_picture_on_an_input_leaves_room_to_click_and_leads_to_it() {
    let (pictures, mut covered) = (pictures(THERMO_AND_DOTS), 0);
    for [row, column] in (0..36).map(|cell| [cell / 6, cell % 6]) {
        let corner = [CORNER[0] + column * ENTRY[0], CORNER[1] + row * ENTRY[1] + INPUT[1]];
        let overlap = |picture: &Picture| {
            let along = |axis: usize| {
                let end = (picture.place[axis] + picture.place[axis + 2]).min(corner[axis] + INPUT[axis]);
                end.saturating_sub(picture.place[axis].max(corner[axis]))
            };
            along(0) * along(1)
        };
        let link = format!("#Board!{}", crate::address::a1([6 + 3 * row, 2 + 4 * column]));
        assert!(pictures.iter().all(|picture| overlap(picture) == 0 || picture.link.as_ref() == Some(&link)), "{link}");
        let area: u32 = pictures.iter().map(overlap).sum();
        assert!(area * 100 <= INPUT[0] * INPUT[1] * 55, "{area} pixels of {link}");
        covered += usize::from(area > 0);
    }
    assert_eq!(covered, 5, "the thermometer's four, and the one to the right of a dot");
}

#[test]
fn marks_show_through_whatever_a_link_draws() {
    let ink = ink(&pictures(
        r#""drawings": [{"line": {"points": [[0.5, 0.5], [5.5, 0.5]], "colour": 0, "width": 1, "pattern": "solid"}},
        {"shape": {"at": [0.5, 1.5], "size": [1, 1], "is_round": false, "angle": 0, "fill": 255, "edge": null}},
        {"text": {"at": [0.5, 2.5], "text": "M", "size": 1, "colour": 0}}]"#,
    ));
    for row in 0..3 {
        let strongest =
            (38..66).flat_map(|x| (6..45).map(move |y| (x, y))).map(|(x, y)| ink(x, row * ENTRY[1] + y)).max();
        assert!((80..128).contains(&strongest.unwrap()), "{strongest:?} in row {row}");
    }
}

#[test]
fn a_template_avoids_the_traps_of_excel() {
    let mut package = Package::of(&Workbook::sized_template(Template::Killer, 4).unwrap());
    let styles = package.text("xl/styles.xml");
    let [normal, own, conditional] = ["cellStyleXfs", "cellXfs", "dxfs"]
        .map(|list| between(&styles, &format!("<{list} "), &format!("</{list}>")).next().unwrap().to_owned());
    assert!(normal.contains(r#"<protection locked="0"/>"#));
    assert_eq!(own.matches("<xf ").count(), own.matches("<protection locked=").count());
    let lines: std::collections::BTreeSet<&str> = between(&conditional, " style=\"", "\"").collect();
    assert_eq!(Vec::from_iter(lines), ["dashed", "hair", "thin"]);
    assert!(number(&package.text("xl/workbook.xml"), "windowWidth=\"", "\"") > 1300 * 15);
    assert!(package.text("xl/worksheets/sheet1.xml").contains(r#"formatCells="0""#));
    let line = crate::address::a1(crate::workbook::places::Setup::new(4, true).paste_line.first);
    assert!(!package.text("xl/worksheets/sheet2.xml").contains(&format!("<mergeCell ref=\"{line}")));
}
