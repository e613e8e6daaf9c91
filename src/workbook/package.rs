//! Two changes to the xlsx package that the writer cannot make itself.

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

/// The writer puts a scatter series' marker before its format, against the schema, and Excel is
/// reported to delete such a chart. Every series of ours has both.
fn with_markers_last(chart: &str) -> String {
    const MARKER: &str = r#"<c:marker><c:symbol val="none"/></c:marker>"#;
    const END_OF_FORMAT: &str = "</c:spPr>";
    let mut pieces = chart.split(MARKER);
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |chart, piece| chart + &piece.replacen(END_OF_FORMAT, &format!("{END_OF_FORMAT}{MARKER}"), 1))
}
