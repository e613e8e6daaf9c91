use super::{Open, Workbook};
use crate::address::parse_spot;
use crate::generate::Random;
use crate::puzzle::{Position, Preference};
use crate::testing::{mixed_puzzle, played};
use crate::workbook::Template;
use crate::workbook::formula::Value;
use crate::{Dealer, Reader};

#[test]
fn every_formula_fits_excel_and_has_a_value_that_can_be_stored() {
    let kinds = ["classic", "sandwich", "killer-x", "cracked", "thermo+arrow+kropki", "skyscraper+anti-knight"];
    let dealt = kinds.map(|kind| Workbook::new(&kind.parse::<Dealer>().unwrap().deal(1, 0).unwrap().puzzle.into()));
    for workbook in dealt.into_iter().chain(Template::ALL.map(Workbook::template)) {
        for (place, formula, value) in Open::new(workbook).book.formulas() {
            assert!(
                formula.len() <= 8192 && formula.split('"').skip(1).step_by(2).all(|text| text.len() <= 255),
                "{place}: {formula}"
            );
            let is_mistakable = matches!(&value, Value::Text(text) if text.parse::<f64>().is_ok() || (place.starts_with("Work!") && text.trim() != &**text));
            assert!(
                !is_mistakable && !matches!(value, Value::Error | Value::Blank),
                "{place}: {formula} gives {value:?}"
            );
            let column = parse_spot(place.rsplit('!').next().unwrap()).unwrap()[1];
            assert!(column < 256, "{place} would be lost in an xls file");
        }
    }
}

#[test]
fn a_workbook_reads_back_whole_and_writes_the_same_bytes_again() {
    let mut random = Random::new(&[10]);
    for round in 0..8 {
        let (puzzle, solution) = mixed_puzzle([4, 6, 8, 9][round % 4], 8, &mut random);
        let mut position = played(&puzzle, &solution, true, &mut random);
        position.enter_or_keep(puzzle.open_cells().first().unwrap(), "=oops");
        position.colours.extend(puzzle.cells().step_by(5).map(|cell| (cell, vec![[255, round as u8, 0]])));
        position.puzzle.about.name = Some("=1+1 & <b> _x0041_ \u{1b}[2J 数独".to_owned());
        for preference in &Preference::ALL[..round.min(6)] {
            position.preferences = preference.set(position.preferences, random.below(preference.words().len()));
        }
        let bytes = Workbook::new(&position).to_bytes().unwrap();
        let again = Reader::new().read("", &bytes[..]).unwrap().first().unwrap();
        assert_eq!(again, position);
        assert!(Workbook::new(&again).to_bytes().unwrap() == bytes);
    }
}

#[test]
fn an_input_that_is_changed_replaces_only_what_it_showed() {
    let game = |fields: &str| format!(r#"{{"givens": "1.....2..3.....4", {fields}}}"#).parse::<Position>().unwrap();
    let written = game(
        r##""entries": ".24.............", "colours": {"r1c2": "#ff0000 #00ff00", "r1c3": "#ff0000 #00ff00"},
        "pencil_marks": {"r1c2": {"list": "24", "corner": "3"}, "r1c3": {"list": "34", "corner": "3"}}"##
            .replace('\n', "")
            .as_str(),
    );
    let mut played =
        game(r##""entries": ".2..............", "notes": {"r1c3": "-2"}, "colours": {"r1c2": "#ff0000"}"##);
    let fills = played.clone();
    crate::workbook::unshown::restore(&mut played, &written, |cell| fills.colours(cell).first().copied());
    let [kept, changed] = [1, 2].map(crate::Cell::from_index);
    assert_eq!((played.entry(kept), played.colours(kept)), (written.entry(kept), written.colours(kept)));
    let entry = played.entry(changed);
    assert_eq!([entry.listed, entry.strikes, entry.corner].map(|digits| digits.to_string()), ["", "2", "3"]);
    assert!(played.colours(changed).is_empty());
}
