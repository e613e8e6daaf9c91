//! Locked candidates and naked and hidden pairs, found live for a workbook that stores no steps.

use super::coach::Advice;
use super::{Books, Column, Table, Work};
use crate::grid::GroupKind;
use crate::words::all_of;
use crate::workbook::formula::{
    Expr, Flag, Guarded, Row, Set, Test, count, first_of, greatest, joined, say_if, when, words,
};

/// A pattern in some digits and a house. While there is none, the house does not exist.
struct Found {
    digits: Set,
    house: Row,
}

/// Some digits while a test holds, and otherwise none.
fn only_if(test: Test, digits: &Set) -> Set {
    when(test, digits, Set::EMPTY)
}

pub(super) fn find(work: &mut Work, books: &Books, is_looking: &Test) -> Vec<Advice> {
    let Books { inputs, rules, groups, tally, .. } = books;
    let spelt = work.of_sets("in words", |set| Guarded::new(all_of(set)));
    let ([naked, hidden], (locked, target)) = (pairs(work, books, is_looking), locked(work, books, is_looking));
    let strikes = work.column(inputs.table, "what a pattern strikes", |cell| {
        let (list, is_in) = (tally.list.at(cell), |house: &Row| rules.is_in(cell, house));
        let by_locked = when(is_in(&locked.house), Set::EMPTY, only_if(is_in(&target), &list.common(&locked.digits)));
        let by_naked = only_if(is_in(&naked.house).and(list.is_not(&naked.digits)), &list.common(&naked.digits));
        let by_hidden =
            only_if(is_in(&hidden.house).and(list.meets(&hidden.digits)), &list.less(list.common(&hidden.digits)));
        let cases = [(&locked, by_locked), (&naked, by_naked), (&hidden, by_hidden)];
        first_of(cases.map(|(found, strikes)| (found.house.exists(), strikes)), Set::EMPTY)
    });
    let pieces = work.column(inputs.table, "in words", |cell| {
        say_if(
            strikes.at(cell).has_any(),
            words!["; ", spelt(&strikes.at(cell)).text(), " from ", inputs.name.at(cell)],
        )
    });
    // The first piece has no use for its semicolon.
    let conclusion = work.value("conclusion", words!["Strike", joined(pieces.each()).part(2, 999), "."]);
    let advice = |found: &Found, idea: &str, argument: Expr| {
        let look = words!["Look at ", groups.name.of(&found.house), ". "];
        Advice {
            applies: found.house.exists(),
            stages: [
                words!["Look at ", groups.name.of(&found.house), "."],
                look.then(idea),
                words![look, argument, &conclusion],
            ],
            tints: (0..inputs.table.rows).map(|cell| rules.is_in(cell, &found.house).flag()).collect(),
        }
    };
    let (digits, other) = (|found: &Found| spelt(&found.digits).text(), groups.name.of(&target));
    vec![
        advice(
            &locked,
            "Locked candidates: all of one digit's places there lie in one other house.",
            words!["Its places for ", digits(&locked), " all lie in ", other, ", whose other cells cannot hold that. "],
        ),
        advice(
            &naked,
            "A naked pair: two of its cells have the same two digits.",
            words!["Two of its cells hold only ", digits(&naked), ", and will use both up. "],
        ),
        advice(
            &hidden,
            "A hidden pair: two digits have the same two places.",
            words!["It has the same two places for ", digits(&hidden), ", which can hold nothing else. "],
        ),
    ]
}

/// The first row of a column that holds some digits.
fn first_with_digits(work: &mut Work, table: Table, digits: Column<Set>) -> Row {
    let has_some = work.column(table, "has some", |row| digits.at(row).has_any().flag());
    work.value("first that has some", has_some.first())
}

/// The first naked pair that strikes something, and the first hidden one.
fn pairs(work: &mut Work, Books { rules, groups, tally, .. }: &Books, is_looking: &Test) -> [Found; 2] {
    let (size, mut naked, mut hidden) = (work.size(), Vec::new(), Vec::new());
    for (index, group) in rules.groups.iter().enumerate().take_while(|(_, group)| group.is_house) {
        let lists = tally.list.gather(&group.members, Set::EMPTY);
        let lists: Vec<Set> = lists.iter().map(|list| work.note(only_if(is_looking.clone(), list))).collect();
        let twos = Set::of_those(work.digits, |digit| tally.counts[digit.index()].at(index).is(2));
        let twos = work.note(only_if(is_looking.clone(), &twos));
        let cells_where = |test: &dyn Fn(&Set) -> Test| count(lists.iter().map(|list| test(list).flag()));
        let as_naked = |pair: &Set| {
            let strikes = cells_where(&|list| list.is(pair)).is(2).and(cells_where(&|list| list.meets(pair)).above(2));
            only_if(is_looking.clone(), &only_if(size(pair).is(2), &only_if(strikes, pair)))
        };
        naked.push(greatest(lists.iter().map(|list| work.note(as_naked(list)))));
        let as_hidden = |own: &Set| {
            let others = lists.iter().filter(|other| *other != own);
            let shared = others.map(|other| Set::common_to([own.clone(), other.clone(), twos.clone()]));
            let pair = greatest(shared.map(|shared| only_if(size(&shared).is(2), &shared)));
            only_if(twos.has_any(), &only_if(size(own).above(2), &pair))
        };
        hidden.push(greatest(lists.iter().map(|list| work.note(as_hidden(list)))));
    }
    [naked, hidden].map(|pairs| {
        let pairs = work.listed(groups.table, "pair", pairs);
        let house = first_with_digits(work, groups.table, pairs);
        Found { digits: work.value("its digits", pairs.pick(&house, Set::EMPTY)), house }
    })
}

/// Digits whose places in one house all lie in another, which has more. Also returns that other.
fn locked(work: &mut Work, Books { inputs, rules, tally, .. }: &Books, is_looking: &Test) -> (Found, Row) {
    let (every, houses) = (work.every(), rules.groups.iter().take_while(|group| group.is_house).count());
    let belongs: Vec<Column<Flag>> = (0..houses)
        .map(|house| work.column(inputs.table, "is in a house", |cell| rules.is_in(cell, &Row::at(house)).flag()))
        .collect();
    let is_in = |member: &Row, house: usize| match member.known() {
        Some(cell) => rules.is_in(cell, &Row::at(house)),
        None => belongs[house].pick(member, false).is_on(),
    };
    let may_cross = |&(a, b): &(usize, usize)| {
        let (first, second) = (&rules.groups[a], &rules.groups[b]);
        let shared = first.members.iter().filter(|member| is_in(member, b).flag().known() != Some(false));
        (first.kind != second.kind || first.kind == GroupKind::Extra)
            && shared.count() > 1
            && !(rules.typed_cages.is_some() && second.kind == GroupKind::Diagonal)
    };
    let crossings: Vec<(usize, usize)> = (0..houses)
        .flat_map(|b| (0..b).map(move |a| (a, b)))
        .filter(may_cross)
        .flat_map(|(a, b)| [(a, b), (b, a)])
        .collect();
    let table = work.table("Crossings", crossings.len());
    let lacks = work.column(inputs.table, "digits lacking", |cell| {
        when(is_looking.clone(), every.less(tally.list.at(cell)), &every)
    });
    // The digits that no cell has in the part of a house that it shares with another, or in the rest.
    let absent = |house: usize, other: usize, is_shared: bool| {
        let lacking = rules.groups[house].members.iter().map(|member| {
            let lacking = lacks.pick(member, Set::ABSENT);
            let [inside, outside] = if is_shared { [lacking, Set::ABSENT] } else { [Set::ABSENT, lacking] };
            when(is_in(member, other), inside, outside)
        });
        let lacking = [every.clone()].into_iter().chain(lacking.filter(|lacking| *lacking != Set::ABSENT));
        when(is_looking.clone(), Set::common_to(lacking), &every)
    };
    let in_the_rest = crossings.iter().map(|&(house, other)| absent(house, other, false));
    let elsewhere = work.listed(table, "lacking in the rest of the house", in_the_rest);
    let shared: Vec<Set> =
        crossings.iter().step_by(2).map(|&(house, other)| work.note(absent(house, other, true))).collect();
    // A crossing's mirror image is the row beside it.
    let locked_in = |row: usize| {
        Set::common_to([elsewhere.at(row), every.less(elsewhere.at(row ^ 1)), every.less(&shared[row / 2])])
    };
    let digits = work.listed(table, "locked", (0..crossings.len()).map(locked_in));
    let row = first_with_digits(work, table, digits);
    let [house, other] = [0, 1].map(|side| {
        let houses = work.listed(table, "house", crossings.iter().map(|&(house, other)| Row::at([house, other][side])));
        work.value("its house", houses.pick(&row, Row::NONE))
    });
    (Found { digits: work.value("its digits", digits.pick(&row, Set::EMPTY)), house }, other)
}
