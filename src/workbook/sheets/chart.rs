//! A cracked board as a scatter chart, which shows the digits as they are typed.

use rust_xlsxwriter::{
    Chart, ChartDataLabel, ChartDataLabelPosition, ChartEmptyCells, ChartFont, ChartFormat, ChartLayout, ChartLine,
    ChartLineDashType, ChartMarker, ChartMarkerType, ChartSeries, ChartSolidFill, ChartType,
};

use crate::draw::{Dash, RUN_STYLES};
use crate::workbook::Workbook;
use crate::workbook::places::Tab;
use crate::workbook::style;
use crate::workbook::work::{Hand, Points, Series};

/// A chart of this many pixels across and down.
pub(super) fn of(workbook: &Workbook, points: &Points, [width, height]: [u32; 2]) -> Chart {
    let mut chart = Chart::new(ChartType::ScatterStraight);
    let scale = f64::from(height) / 420.0;
    line(&mut chart, points.sides[0], ChartLine::new().set_color(style::GREY).set_width(0.75));
    for &(style, series, ends) in &points.runs {
        let (colour, dash) = RUN_STYLES[style];
        let dash = match dash {
            Dash::Solid => ChartLineDashType::Solid,
            Dash::Long => ChartLineDashType::Dash,
            Dash::Short => ChartLineDashType::SquareDot,
            Dash::Mixed => ChartLineDashType::DashDot,
        };
        line(&mut chart, series, ChartLine::new().set_color(colour).set_width(1.25).set_dash_type(dash));
        let mut dot = ChartMarker::new();
        dot.set_type(ChartMarkerType::Circle).set_size(3);
        dot.set_format(ChartFormat::new().set_no_border().set_solid_fill(ChartSolidFill::new().set_color(colour)));
        if let Some(ends) = ends {
            dots(&mut chart, ends).set_marker(&dot);
        }
    }
    line(&mut chart, points.sides[1], ChartLine::new().set_color(style::INK).set_width(2.25));
    let puzzle = workbook.puzzle();
    let small = ChartFont::new().set_name("Arial").set_size(7).set_color(style::GREY).clone();
    let names: Vec<ChartDataLabel> =
        puzzle.cells().map(|cell| label(&small).set_value(puzzle.cell_name(cell).as_str()).to_custom()).collect();
    dots(&mut chart, points.names).set_data_label(label(&small).show_value()).set_custom_data_labels(&names);
    for &(digit, hand, series) in &points.digits {
        // The label is the point's value in a number format that is just the digit.
        let mut font = ChartFont::new();
        font.set_name("Arial").set_size((12.0 * scale).round());
        match hand {
            Hand::Given => font.set_bold().set_color(style::INK),
            Hand::Entered => font.set_color(style::RED),
            Hand::Guessed => font.set_italic().set_color(style::GUESS),
        };
        dots(&mut chart, series).set_data_label(
            label(&font)
                .set_format(ChartSolidFill::new().set_color(style::WHITE))
                .show_value()
                .set_num_format(format!("\"{digit}{}\"", if hand == Hand::Guessed { "?" } else { "" })),
        );
    }
    chart.x_axis().set_min(-0.01).set_max(1.01).set_hidden(true).set_major_gridlines(false);
    chart.y_axis().set_min(-0.01).set_max(1.01).set_hidden(true).set_major_gridlines(false);
    chart.legend().set_hidden();
    chart.title().set_hidden();
    chart.chart_area().set_format(ChartFormat::new().set_no_border());
    chart.plot_area().set_layout(&ChartLayout::new().set_offset(0.005, 0.005).set_dimensions(0.99, 0.99));
    chart
        .show_hidden_data()
        .show_empty_cells_as(ChartEmptyCells::Gaps)
        .set_width(width)
        .set_height(height)
        .set_alt_text("The cracked board");
    chart
}

fn series(chart: &mut Chart, series: Series) -> &mut ChartSeries {
    let [across, up] = series
        .map(|column| column.rect())
        .map(|rect| (Tab::Work.name(), rect.first[0], rect.first[1] as u16, rect.last[0], rect.last[1] as u16));
    chart.add_series().set_categories(across).set_values(up).set_marker(ChartMarker::new().set_none())
}

fn line(chart: &mut Chart, points: Series, line: &mut ChartLine) {
    series(chart, points).set_format(line);
}

fn dots(chart: &mut Chart, points: Series) -> &mut ChartSeries {
    series(chart, points).set_format(ChartFormat::new().set_no_line())
}

fn label(font: &ChartFont) -> ChartDataLabel {
    ChartDataLabel::new().set_position(ChartDataLabelPosition::Center).set_font(font).clone()
}
