//! Pictures that the printer draws, spoilt as a camera spoils them.

#[path = "support/record.rs"]
mod record;

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, imageops};
use pencilmark::report::{Checked, Overview, Report};
use pencilmark::{BoardView, Cell, Dealer, ErrorKind, Level, Position, Printer, Puzzle, Reader, Result, Session};
use serde_json::{Value, json};

fn deal(kind: &str, size: usize, seed: u64) -> Puzzle {
    kind.parse::<Dealer>().unwrap().size(size).level(Level::Easy).deal(seed, 0).unwrap().puzzle
}

fn printed(printer: Printer, puzzles: &[Puzzle]) -> RgbImage {
    let positions: Vec<Position> = puzzles.iter().cloned().map(Position::from).collect();
    image::load_from_memory(&printer.pages(&positions).to_png().unwrap()).unwrap().into_rgb8()
}

fn page(puzzle: &Puzzle) -> RgbImage {
    printed(Printer::new(), std::slice::from_ref(puzzle))
}

/// Turned, at a slant, curled and half in shadow, on a dark table.
fn photo(page: &RgbImage, degrees: f32) -> RgbImage {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    let (width, height) = (page.width() as f32, page.height() as f32);
    RgbImage::from_fn(1300, 1200, |x, y| {
        let [x, y] = [x as f32 / 650.0 - 1.0, y as f32 / 600.0 - 1.0];
        let [across, down] = [x * cosine + y * sine, y * cosine - x * sine].map(|at| at / (1.0 + 0.1 * y));
        let [across, down] =
            [width * (0.5 + 0.8 * across), height / 2.0 + 0.8 * width * (down + 0.015 * (3.0 * across).sin())];
        let paper = imageops::interpolate_bilinear(page, across, down).unwrap_or(Rgb([70, 50, 40]));
        Rgb(paper.0.map(|value| ((30.0 + 0.8 * f32::from(value)) * (0.8 - 0.2 * (9.0 * (x + y)).tanh())) as u8))
    })
}

fn file(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn read_all(reader: &Reader, bytes: &[u8]) -> Result<Vec<Position>> {
    reader.read("photo", bytes)?.collect()
}

fn read(picture: &RgbImage) -> Position {
    let [position] = read_all(&Reader::new(), &file(picture, ImageFormat::Jpeg)).unwrap().try_into().unwrap();
    position
}

fn clues(puzzle: &Puzzle) -> Value {
    record::record(&puzzle.clone().into())
}

fn said(position: &Position) -> String {
    position.notices().iter().map(ToString::to_string).collect::<Vec<String>>().join(" ")
}

#[test]
fn every_kind_and_size_is_read_at_any_turn() {
    let kinds =
        [("classic", 9), ("sandwich", 9), ("killer", 9), ("jigsaw", 9), ("classic", 8), ("killer", 6), ("classic", 4)];
    for (number, (kind, size)) in kinds.into_iter().enumerate() {
        let puzzle = deal(kind, size, 1);
        let position = read(&photo(&page(&puzzle), 12.0 + 83.0 * number as f32));
        assert_eq!(clues(position.puzzle()), clues(&puzzle), "{kind} {size}: {}", said(&position));
        assert!(!position.has_work(), "{kind} {size}");
    }
}

#[test]
fn a_dark_screen_is_read_in_each_format() {
    let puzzle = deal("classic", 9, 2);
    let mut screen = page(&puzzle);
    imageops::invert(&mut screen);
    for format in [ImageFormat::Png, ImageFormat::WebP] {
        assert_eq!(clues(read_all(&Reader::new(), &file(&screen, format)).unwrap()[0].puzzle()), clues(&puzzle));
    }
}

#[test]
fn the_grids_of_a_page_and_the_pages_of_a_pdf_come_in_order() {
    let puzzles = [("classic", 3), ("sandwich", 4), ("killer", 5), ("jigsaw", 6), ("classic", 7)]
        .map(|(kind, seed)| deal(kind, 9, seed));
    let printer = Printer::new().per_page(4).unwrap();
    let pdf = printer.pages(&puzzles.clone().map(Position::from)).to_pdf().unwrap();
    for (bytes, count) in [(file(&printed(printer, &puzzles[..4]), ImageFormat::Png), 4), (pdf, 5)] {
        let read: Vec<Value> =
            read_all(&Reader::new(), &bytes).unwrap().iter().map(|position| clues(position.puzzle())).collect();
        assert_eq!(read, puzzles[..count].iter().map(clues).collect::<Vec<Value>>());
    }
}

#[test]
fn other_clues_are_said_to_be_there() {
    for kind in ["thermo", "arrow", "kropki", "xv", "x", "windoku", "skyscraper"] {
        for position in [1, 3].map(|seed| read(&page(&deal(kind, 9, seed)))) {
            assert!(said(&position).contains("were not read"), "{kind}: {}", said(&position));
        }
    }
    assert!(!said(&read(&page(&deal("classic", 9, 1)))).contains("not read"));
}

/// Writes a 7 in pencil, in an empty cell whose answer is another digit.
fn with_a_wrong_seven(puzzle: &Puzzle) -> (RgbImage, Cell) {
    let mut session = Session::new(puzzle.clone().into());
    session.show_solution().unwrap();
    let cell = puzzle
        .cells()
        .find(|&cell| puzzle.given(cell).is_none() && session.position().digit(cell).unwrap().get() != 7)
        .unwrap();
    let mut page = page(puzzle);
    let is_border = |&(x, y): &(u32, u32)| {
        (0..200).all(|step| page.get_pixel_checked(x + step, y).is_some_and(|pixel| pixel[0] < 80))
    };
    let (left, top) = (0..page.height()).flat_map(|y| (0..100).map(move |x| (x, y))).find(is_border).unwrap();
    let scale = f64::from(page.width() - 2 * left) / BoardView::SIDE;
    let [x, y] = BoardView::new(&puzzle.clone().into()).middle(cell).unwrap().map(|at| at * scale);
    for [from, to] in [[[-12.0, -15.0], [13.0, -18.0]], [[13.0, -18.0], [-3.0, 20.0]], [[-6.0, 3.0], [14.0, 0.0]]] {
        for step in 0..200 * 25 {
            let [across, down] =
                [0, 1].map(|axis| scale * (from[axis] + (to[axis] - from[axis]) * f64::from(step / 25) / 200.0));
            page.put_pixel(
                left + (x + across) as u32 + step % 5,
                top + (y + down) as u32 + step / 5 % 5,
                Rgb([110; 3]),
            );
        }
    }
    (page, cell)
}

#[test]
fn handwriting_is_work_and_is_never_blamed_outright_or_made_to_fit() {
    let puzzle = deal("classic", 9, 8);
    let (page, cell) = with_a_wrong_seven(&puzzle);
    let bytes = file(&photo(&page, 5.0), ImageFormat::Jpeg);
    let known = read_all(&Reader::of_work_on(&puzzle), &bytes).unwrap().remove(0);
    for position in
        [read_all(&Reader::new(), &bytes).unwrap().remove(0), Position::from(puzzle.clone()).with_work(&known).unwrap()]
    {
        assert_eq!(clues(position.puzzle()), clues(&puzzle));
        let report: Value = serde_json::from_str(&Checked::new(&Session::new(position.clone())).to_json()).unwrap();
        let [mistake] = &report["mistakes"].as_array().unwrap()[..] else { panic!("{report}") };
        assert!(
            mistake["cell"] == puzzle.cell_name(cell) && mistake["why"].as_str().unwrap().starts_with("Read as 7"),
            "{report}"
        );
        assert!(report["doubts"].as_array().unwrap().iter().any(|doubt| doubt["cell"] == mistake["cell"]));
        assert!(Overview::new(Session::new(position).marks()).to_json().contains("\"doubts\":"));
    }
    let error = read_all(&Reader::of_work_on(&deal("classic", 9, 9)), &bytes).unwrap_err();
    assert!(error.to_string().contains("this puzzle's givens"), "{error}");
}

#[test]
fn a_misprint_is_put_in_doubt_and_not_mended_in_silence() {
    let givens = clues(&deal("classic", 9, 10))["givens"].as_str().unwrap().to_owned();
    let (twin, gap) = (givens.chars().find(char::is_ascii_digit).unwrap(), givens.find('.').unwrap());
    let misprint: Puzzle = format!("{}{twin}{}", &givens[..gap], &givens[gap + 1..]).parse().unwrap();
    let position = read(&page(&misprint));
    assert_eq!(clues(position.puzzle()), clues(&misprint));
    assert!(
        said(&position).contains("no solution")
            && position.scan().unwrap().doubts().iter().any(|doubt| doubt.cell.index() == gap)
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let whole = file(&page(&deal("classic", 4, 1)), ImageFormat::Png);
    let mut vast = file(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = vast.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    vast[frame + 5..frame + 9].fill(0x30);
    let stripes = RgbImage::from_fn(600, 400, |x, y| Rgb([(x * y % 251) as u8; 3]));
    let long = Printer::new().pages(&vec![Position::from(deal("classic", 4, 1)); 101]).to_pdf().unwrap();
    for (bytes, words, kind) in [
        (file(&stripes, ImageFormat::Png), "no sudoku was found", ErrorKind::Invalid),
        (file(&RgbImage::new(1, 3000), ImageFormat::Png), "no sudoku was found", ErrorKind::Invalid),
        (file(&page(&Puzzle::blank(9).unwrap()), ImageFormat::Png), "no sudoku was found", ErrorKind::Invalid),
        (whole[..whole.len() / 2].to_vec(), "cut short", ErrorKind::Invalid),
        (b"%PDF-1.7 and no more".to_vec(), "cut short", ErrorKind::Invalid),
        (vast, "limit is 64 million", ErrorKind::TooLarge),
        (long, "101 pages", ErrorKind::TooLarge),
        (b"\0\0\0\x18ftypheic\0\0\0\0".to_vec(), "HEIC, which is not read. Save it as JPEG", ErrorKind::Unsupported),
    ] {
        let error = read_all(&Reader::new(), &bytes).unwrap_err();
        assert!(error.to_string().contains(words) && error.kind() == kind, "{words}: {error:?}");
    }
}

#[test]
fn digits_in_another_colour_are_work_and_a_page_of_answers_is_no_puzzle() {
    let puzzle = deal("classic", 9, 11);
    let mut session = Session::new(puzzle.clone().into());
    (0..6).for_each(|_| _ = session.apply(&session.hint()));
    let pages = Printer::new().with_work().with_solutions().pages(std::slice::from_ref(session.position()));
    let [position] = read_all(&Reader::new(), &pages.to_pdf().unwrap()).unwrap().try_into().unwrap();
    assert_eq!(record::record(&position), record::record(session.position()));
}

#[test]
fn work_on_a_killer_is_looked_for_in_the_grid_with_its_cages() {
    let killers = [12, 13].map(|seed| deal("killer", 9, seed));
    let reader = Reader::of_work_on(&killers[1]);
    assert!(read_all(&reader, &file(&page(&killers[0]), ImageFormat::Png)).is_err());
    assert_eq!(
        read_all(&reader, &file(&printed(Printer::new().per_page(2).unwrap(), &killers), ImageFormat::Png))
            .unwrap()
            .len(),
        1
    );
}

/// A 4×4 grid with the givens 1.....2..3.....4, and whatever else is drawn.
fn pdf(more: &str) -> Vec<u8> {
    let lines: String = (1..6).map(|line| format!("{0} 100 m {0} 500 l 100 {0} m 500 {0} l ", 100 * line)).collect();
    let drawing = format!(
        "2 w {lines} S {}{more}",
        [(0, 1), (6, 2), (9, 3), (15, 4)].map(|(cell, digit)| typed(cell, digit)).concat()
    );
    let font = "/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>";
    let objects = [
        "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>".to_owned(),
        format!("<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 600] /Contents 4 0 R {font} >>"),
        format!("<< /Length {} >>\nstream\n{drawing}\nendstream", drawing.len()),
    ];
    let objects: String =
        (1..).zip(objects).map(|(number, object)| format!("{number} 0 obj\n{object}\nendobj\n")).collect();
    format!("%PDF-1.4\n{objects}trailer\n<< /Root 1 0 R >>\n%%EOF\n").into_bytes()
}

fn typed(cell: usize, digit: u8) -> String {
    format!("BT /F 60 Tf {} {} Td ({digit}) Tj ET ", 133 + 100 * (cell % 4), 428 - 100 * (cell / 4))
}

#[test]
fn text_that_a_pdf_hides_spoils_nothing() {
    let answer = typed(1, 2);
    for hidden in
        [format!("{answer} 1 g 210 410 80 80 re f"), format!("q 0 0 9 9 re W n {answer} Q"), format!("3 Tr {answer}")]
    {
        assert_eq!(
            clues(read_all(&Reader::new(), &pdf(&hidden)).unwrap()[0].puzzle())["givens"],
            "1.....2..3.....4",
            "{hidden}"
        );
    }
    assert_eq!(clues(read_all(&Reader::new(), &pdf(&answer)).unwrap()[0].puzzle())["givens"], "12....2..3.....4");
}

#[test]
fn sums_may_stand_to_the_right_and_below() {
    let outside = [(528, 428, 5), (528, 228, 0), (233, 28, 3)]
        .map(|(x, y, sum)| format!("BT /F 60 Tf {x} {y} Td ({sum}) Tj ET "));
    let read = clues(read_all(&Reader::new(), &pdf(&outside.concat())).unwrap()[0].puzzle());
    assert_eq!([&read["row_sums"], &read["col_sums"]], [&json!([5, null, 0, null]), &json!([null, 3, null, null])]);
}
