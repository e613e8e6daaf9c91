//! What the switches are set to.

use super::Work;
use crate::workbook::formula::{Expr, Guarded, Test, first_of};
use crate::workbook::places::{self, Tab};
use crate::workbook::switches::Switch;

/// In the order of [`Switch::ALL`].
pub(in crate::workbook) struct Settings([Expr; Switch::ALL.len()]);

impl Settings {
    pub(super) fn new(work: &mut Work) -> Self {
        Self(Switch::ALL.map(|switch| {
            let cell = Expr::within(Tab::Board, places::switch_row(), places::switch(switch)[1].first);
            let text = work.value("switch", Guarded::typed(cell));
            let cases = switch.settings().iter().enumerate().skip(1);
            work.value(
                switch.label(),
                first_of(cases.map(|(number, word)| (text.is_any_of(&[word]), number.into())), 0),
            )
        }))
    }

    /// The number of a switch's setting, from 0.
    pub(in crate::workbook) fn number(&self, switch: Switch) -> Expr {
        self.0[switch as usize].clone()
    }

    pub(in crate::workbook) fn is(&self, switch: Switch, setting: &str) -> Test {
        let number = switch.settings().iter().position(|known| *known == setting);
        self.number(switch).is(number.expect("a switch is asked only for its own settings"))
    }

    /// Whether a switch has left its first setting.
    pub(in crate::workbook) fn is_on(&self, switch: Switch) -> Test {
        self.number(switch).above(0)
    }
}
