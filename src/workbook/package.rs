//! The changes to the xlsx package that the writer cannot make itself.

use std::io::{Cursor, Read, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

pub(super) fn mended(xlsx: &[u8]) -> ZipResult<Vec<u8>> {
    let (mut archive, mut mended) = (ZipArchive::new(Cursor::new(xlsx))?, ZipWriter::new(Cursor::new(Vec::new())));
    for index in 0..archive.len() {
        let name = archive.by_index_raw(index)?.name()?.into_owned();
        let mend = match name.as_str() {
            // LibreOffice goes by the sheet that opens, which in a template is the second.
            "xl/worksheets/sheet1.xml" | "xl/worksheets/sheet2.xml" => without_headers,
            "xl/workbook.xml" => with_a_wide_window,
            "xl/styles.xml" => with_normal_unlocked,
            chart if chart.starts_with("xl/charts/chart") => with_markers_last,
            _ => {
                mended.raw_copy_file(archive.by_index_raw(index)?)?;
                continue;
            }
        };
        let mut xml = String::new();
        archive.by_index(index)?.read_to_string(&mut xml)?;
        mended.start_file(name, SimpleFileOptions::default().last_modified_time(DateTime::default()))?;
        mended.write_all(mend(&xml).as_bytes())?;
    }
    Ok(mended.finish()?.into_inner())
}

/// The Board has its own names for rows and columns, and needs the room.
fn without_headers(sheet: &str) -> String {
    sheet.replacen("<sheetView ", r#"<sheetView showRowColHeaders="0" "#, 1)
}

/// Excel for Mac opens a window of the stored size. There are 15 units to a pixel.
fn with_a_wide_window(workbook: &str) -> String {
    workbook.replacen(r#"windowWidth="16095" windowHeight="9660""#, r#"windowWidth="20400" windowHeight="12000""#, 1)
}

/// In Excel a paste from another program gives its cell the Normal style. Were that locked, the
/// input could never be selected again. So each format says for itself that it is locked.
fn with_normal_unlocked(styles: &str) -> String {
    let (named, own) = styles.split_at(styles.find("<cellXfs").unwrap_or_default());
    [(named, 0), (own, 1)]
        .map(|(part, locked)| {
            let mut pieces = part.split("<xf ");
            let start = pieces.next().unwrap_or_default().to_owned();
            pieces.fold(start, |part, format| part + "<xf " + &with_protection(format, locked))
        })
        .concat()
}

/// `format` is what follows the name of an `xf` element.
fn with_protection(format: &str, locked: u8) -> String {
    if format.contains("<protection ") {
        return format.to_owned();
    }
    let end = format!(r#"<protection locked="{locked}"/></xf>"#);
    let closed = if format.contains("</xf>") {
        format.replacen("</xf>", &end, 1)
    } else {
        format.replacen("/>", &format!(">{end}"), 1)
    };
    format!(r#"applyProtection="1" {closed}"#)
}

/// The writer puts a scatter series' marker before its format, against the schema, and Excel is
/// reported to delete such a chart. Every series of ours has both.
fn with_markers_last(chart: &str) -> String {
    const END_OF_FORMAT: &str = "</c:spPr>";
    let mut pieces = chart.split("<c:marker>");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |chart, piece| {
        let (marker, rest) = piece.split_once("</c:marker>").unwrap_or(("", piece));
        chart + &rest.replacen(END_OF_FORMAT, &format!("{END_OF_FORMAT}<c:marker>{marker}</c:marker>"), 1)
    })
}
