//! Locked candidates and naked and hidden pairs, found live for a workbook that stores no steps.

use super::coach::Advice;
use super::inputs::GUARD;
use super::{Books, Column, Slot, Work};
use crate::grid::GroupKind;
use crate::words::all_of;
use crate::workbook::formula::{Expr, Test, first_of, gcd, greatest, joined, sum, when};
use crate::workbook::primes::set_where;

/// A pattern in some digits and a house. Both are 1 or 0 while there is none.
struct Found {
    digits: Expr,
    house: Expr,
}

pub(super) fn find(work: &mut Work, books: &Books, is_looking: &Test) -> Vec<Advice> {
    let Books { inputs, rules, groups, tally, .. } = books;
    let (in_words, name) =
        (work.of_sets("in words", |set| format!("{GUARD}{}", all_of(set)).into()), |house: &Expr| {
            groups.name.range().nth(house)
        });
    let ([naked, hidden], (locked, target)) = (pairs(work, books, is_looking), locked(work, books, is_looking));
    let strikes = work.column(inputs.table, "what a pattern strikes", |cell| {
        let (list, is_in) = (tally.list.at(cell), |house: &Expr| rules.is_in(cell, house));
        let cases = [
            (locked.house.is_on(), when(is_in(&locked.house), 1, when(is_in(&target), list.common(&locked.digits), 1))),
            (
                naked.house.is_on(),
                when(is_in(&naked.house).and(list.is_not(&naked.digits)), list.common(&naked.digits), 1),
            ),
            (
                hidden.house.is_on(),
                when(
                    is_in(&hidden.house).and(list.common(&hidden.digits).above(1)),
                    &list / list.common(&hidden.digits),
                    1,
                ),
            ),
        ];
        first_of(cases, 1)
    });
    let pieces = work.column(inputs.table, "in words", |cell| {
        when(
            strikes.at(cell).above(1),
            Expr::from("; ").then(in_words(&strikes.at(cell)).part(2, 99)).then(" from ").then(inputs.name.at(cell)),
            "",
        )
    });
    let conclusion = work.value("conclusion", Expr::from("Strike").then(joined(pieces.each()).part(2, 999)).then("."));
    let advice = |found: &Found, idea: &str, argument: Expr| {
        let look = Expr::from("Look at ").then(name(&found.house)).then(".");
        Advice {
            applies: found.house.is_on(),
            stages: [look.clone(), look.then(format!(" {idea}")), look.then(argument).then(&conclusion)],
            tints: (0..inputs.table.rows).map(|cell| rules.is_in(cell, &found.house)).collect(),
        }
    };
    let digits = |start: &str, found: &Found| Expr::from(start).then(in_words(&found.digits).part(2, 99));
    vec![
        advice(
            &locked,
            "Locked candidates: all of one digit's places there lie in one other house.",
            digits(" Its places for ", &locked)
                .then(" all lie in ")
                .then(name(&target))
                .then(", whose other cells cannot hold that. "),
        ),
        advice(
            &naked,
            "A naked pair: two of its cells have the same two digits.",
            digits(" Two of its cells hold only ", &naked).then(", and will use both up. "),
        ),
        advice(
            &hidden,
            "A hidden pair: two digits have the same two places.",
            digits(" It has the same two places for ", &hidden).then(", which can hold nothing else. "),
        ),
    ]
}

/// The first row of a column that holds some digits.
fn first_with_digits(work: &mut Work, table: super::Table, digits: Column) -> Expr {
    let has_some = work.column(table, "has some", |row| digits.at(row).above(1).flag());
    work.value("first that has some", has_some.range().place_of(1))
}

/// The first naked pair that strikes something, and the first hidden one.
fn pairs(work: &mut Work, Books { rules, groups, tally, .. }: &Books, is_looking: &Test) -> [Found; 2] {
    let (size, mut naked, mut hidden) = (work.of_sets("size", |set| set.len().into()), Vec::new(), Vec::new());
    for (index, group) in rules.groups.iter().enumerate().take_while(|(_, group)| group.is_house) {
        let lists: Vec<Expr> = tally
            .list
            .gather(&group.members, 1)
            .into_iter()
            .map(|list| work.note(when(is_looking.clone(), list, 1)))
            .collect();
        let twos = work.note(when(
            is_looking.clone(),
            set_where(work.digits, |digit| tally.counts[digit.index()].at(index).is(2)),
            1,
        ));
        let count = |test: &dyn Fn(&Expr) -> Test| sum(lists.iter().map(|list| test(list).flag()));
        let as_naked = |pair: &Expr| {
            when(
                size(pair).is(2),
                when(
                    count(&|list| list.is(pair)).is(2).and(count(&|list| list.common(pair).above(1)).above(2)),
                    pair,
                    1,
                ),
                1,
            )
        };
        let found: Vec<Expr> =
            lists.iter().map(|list| work.note(when(is_looking.clone(), as_naked(list), 1))).collect();
        naked.push(greatest(found));
        let as_hidden = |own: &Expr| {
            let shared =
                lists.iter().filter(|other| *other != own).map(|other| gcd([own.clone(), other.clone(), twos.clone()]));
            when(size(own).above(2), greatest(shared.map(|shared| when(size(&shared).is(2), &shared, 1))), 1)
        };
        let found: Vec<Expr> = lists.iter().map(|list| work.note(when(twos.above(1), as_hidden(list), 1))).collect();
        hidden.push(greatest(found));
    }
    [naked, hidden].map(|pairs| {
        let pairs = work.listed(groups.table, "pair", pairs);
        let house = first_with_digits(work, groups.table, pairs);
        Found { digits: work.value("its digits", pairs.pick(&Slot::Chosen(house.clone()), 1)), house }
    })
}

/// Digits whose places in one house all lie in another, which has more. Also returns that other.
fn locked(work: &mut Work, Books { inputs, rules, tally, .. }: &Books, is_looking: &Test) -> (Found, Expr) {
    let (every, houses) = (work.every(), rules.groups.iter().take_while(|group| group.is_house).count());
    let belongs: Vec<Column> = (0..houses)
        .map(|house| work.column(inputs.table, "is in a house", |cell| rules.is_in(cell, &(house + 1).into()).flag()))
        .collect();
    let is_in = |member: &Slot, house: usize| match member {
        Slot::Fixed(cell) => rules.is_in(*cell, &(house + 1).into()),
        chosen => belongs[house].pick(chosen, 0).is_on(),
    };
    let may_cross = |&(a, b): &(usize, usize)| {
        let (first, second) = (&rules.groups[a], &rules.groups[b]);
        let shared = first.members.iter().filter(|member| is_in(member, b).flag().constant() != Some(0.0));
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
    let lacks = work
        .column(inputs.table, "digits lacking", |cell| when(is_looking.clone(), &every / tally.list.at(cell), &every));
    let absent = |house: usize, other: usize, is_shared: bool| {
        let lacking = rules.groups[house].members.iter().map(|member| {
            if is_shared {
                when(is_in(member, other), lacks.pick(member, 0), 0)
            } else {
                when(is_in(member, other), 0, lacks.pick(member, 0))
            }
        });
        when(
            is_looking.clone(),
            gcd([every.clone()].into_iter().chain(lacking.filter(|lack| lack.constant().is_none()))),
            &every,
        )
    };
    let elsewhere = work.listed(
        table,
        "lacking in the rest of the house",
        crossings.iter().map(|&(house, other)| absent(house, other, false)),
    );
    let shared: Vec<Expr> =
        crossings.iter().step_by(2).map(|&(house, other)| work.note(absent(house, other, true))).collect();
    // A crossing's mirror image is the row beside it.
    let digits = work.listed(
        table,
        "locked",
        (0..crossings.len())
            .map(|row| gcd([elsewhere.at(row), &every / elsewhere.at(row ^ 1), &every / &shared[row / 2]])),
    );
    let row = Slot::Chosen(first_with_digits(work, table, digits));
    let [house, other] = [0, 1].map(|side| {
        let houses =
            work.listed(table, "house", crossings.iter().map(|&(house, other)| ([house, other][side] + 1).into()));
        work.value("its house", houses.pick(&row, 0))
    });
    (Found { digits: work.value("its digits", digits.pick(&row, 1)), house }, other)
}
