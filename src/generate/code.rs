//! The code in small print under a dealt puzzle: what was asked of the dealer, and three letters to check it by.

use super::Dealer;
use crate::puzzle::Puzzle;
use crate::words::{joined, quoted};
use crate::{Error, Result};

impl Dealer {
    /// "thermo+x.9.medium.2026.1.k3f": the kind, size, level, seed and number, any other wishes, and the check.
    pub(super) fn code(&self, seed: u64, number: u64, puzzle: &Puzzle) -> String {
        let wishes = [
            self.givens.map(|givens| format!("givens-{givens}")),
            self.sums.map(|sums| format!("sums-{sums}")),
            (!self.symmetric).then(|| "asymmetric".to_owned()),
            self.technique.map(|technique| format!("needs-{}", technique.to_string().to_lowercase().replace(' ', "-"))),
        ];
        let start = format!("{}.{}.{}.{seed}.{}", self.mix.kind(), self.mix.size, self.level, number.wrapping_add(1));
        joined([start].into_iter().chain(wishes.into_iter().flatten()).chain([puzzle.check_letters()]), ".")
    }
}

/// The puzzle of a code, or `None` if the text is not meant as one.
pub(crate) fn read(text: &str) -> Option<Result<Puzzle>> {
    const LONGEST: usize = 300;
    let text = Some(text.trim()).filter(|text| text.len() <= LONGEST && !text.contains('\n'))?;
    let lowered = text.to_lowercase();
    let parts: Vec<&str> = lowered.split(['.', ',', ' ']).filter(|part| !part.is_empty()).collect();
    let [kind, size, level, seed, ..] = parts[..] else { return None };
    // A row of cells may start with an x, but has no word in it.
    (level.chars().filter(char::is_ascii_alphabetic).count() > 2).then_some(())?;
    let is_number = |part: &str| part.parse::<u64>().is_ok();
    let dealer = kind.parse::<Dealer>().ok().filter(|_| is_number(size) || is_number(seed))?;
    let fault = |cause: &str, remedy: &str| Error::invalid(format!("the code {} {cause}", quoted(text)), remedy);
    let Some(Order { dealer, seed, number, check }) = Order::of(dealer, &parts[1..]) else {
        let remedy = "Copy all of it: the kind, size, level, two numbers and three last characters, with dots between";
        return Some(Err(fault("is incomplete or mistyped", remedy)));
    };
    let remedy = "Check each letter and digit. If they are right, another version of pencilmark dealt it: use a photo of the puzzle";
    Some(dealer.deal(seed, number).and_then(|deal| match deal.puzzle.check_letters() == check {
        true => Ok(deal.puzzle),
        false => Err(fault("does not give the puzzle that it was printed under", remedy)),
    }))
}

struct Order<'a> {
    dealer: Dealer,
    seed: u64,
    number: u64,
    check: &'a str,
}

impl<'a> Order<'a> {
    /// From the parts of a code after its kind.
    fn of(dealer: Dealer, parts: &[&'a str]) -> Option<Self> {
        let [size, level, seed, number, wishes @ .., check] = parts else { return None };
        let dealer = wishes.iter().copied().try_fold(dealer.size(size.parse().ok()?), with_wish)?;
        let (seed, number) = (seed.parse().ok()?, number.parse::<u64>().ok()?.checked_sub(1)?);
        (check.len() == 3).then_some(Self { dealer: dealer.level(level.parse().ok()?), seed, number, check })
    }
}

fn with_wish(dealer: Dealer, wish: &str) -> Option<Dealer> {
    Some(match wish.split_once('-').unwrap_or((wish, "")) {
        ("givens", givens) => dealer.givens(givens.parse().ok()?),
        ("sums", sums) => dealer.sums(sums.parse().ok()?),
        ("needs", technique) => dealer.needing(technique.parse().ok()?),
        ("asymmetric", "") => dealer.asymmetric(),
        _ => return None,
    })
}
