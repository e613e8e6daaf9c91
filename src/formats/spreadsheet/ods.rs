//! OpenDocument spreadsheets. calamine reads these into dense ranges and without their borders,
//! so one stray value could cost gigabytes and an empty edge row could not be placed.

use std::collections::HashMap;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::damaged;
use crate::Result;
use crate::address::Rect;
use crate::formats::fields::{Field, Trouble};
use crate::formats::look::{Font, Look, Weight, face};
use crate::formats::table::Table;

/// A style that repeats further than this is a background.
const LONGEST_DRAWN_RUN: u32 = 32;

pub(super) struct Document {
    content: String,
    /// Each sheet, and whether it is visible.
    pub(super) sheets: Vec<(String, bool)>,
    pub(super) names: Vec<(String, String)>,
    looks: HashMap<String, Look>,
    /// Where each sheet starts in `content`.
    starts: Vec<usize>,
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(element.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn repeats(element: &BytesStart, name: &str) -> u32 {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1).clamp(1, 1 << 20)
}

fn xml_reader(text: &str) -> quick_xml::Reader<&[u8]> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader
}

impl Document {
    pub(super) fn new(content: String) -> Result<Self> {
        let (mut sheets, mut names, mut looks, mut starts) = (Vec::new(), Vec::new(), HashMap::new(), Vec::new());
        let (mut reader, mut style, mut hidden_styles) = (xml_reader(&content), String::new(), Vec::new());
        loop {
            let start = reader.buffer_position() as usize;
            let element = match reader.read_event().map_err(damaged)? {
                Event::Start(element) => element,
                Event::Eof => break,
                _ => continue,
            };
            match element.name().as_ref() {
                "table:table" => {
                    let is_hidden =
                        attribute(&element, "table:style-name").is_some_and(|style| hidden_styles.contains(&style));
                    sheets.push((attribute(&element, "table:name").unwrap_or_default(), !is_hidden));
                    starts.push(start);
                }
                "table:named-range" => {
                    names.extend(attribute(&element, "table:name").zip(attribute(&element, "table:cell-range-address")))
                }
                "style:style" => style = attribute(&element, "style:name").unwrap_or_default(),
                "style:table-properties" if attribute(&element, "table:display").as_deref() == Some("false") => {
                    hidden_styles.push(style.clone())
                }
                "style:table-cell-properties" => drop(looks.insert(style.clone(), look(&element))),
                "style:text-properties" => {
                    looks.entry(style.clone()).or_insert_with(Look::default).font = font(&element)
                }
                _ => {}
            }
        }
        Ok(Self { content, sheets, names, looks, starts })
    }

    pub(super) fn read(&self, sheet: &str, table: &mut Table) -> Result<()> {
        let start = self
            .sheets
            .iter()
            .position(|(name, _)| name == sheet)
            .and_then(|index| self.content.get(self.starts[index]..));
        let mut reader = xml_reader(start.ok_or_else(|| damaged("a sheet is missing"))?);
        let (mut spot, mut height, mut merges) = ([0_u32; 2], 1, Vec::new());
        let mut column_styles: Vec<Option<String>> = Vec::new();
        loop {
            match reader.read_event().map_err(damaged)? {
                Event::Start(element) => match element.name().as_ref() {
                    "table:table-column" if column_styles.len() < 1 << 14 => {
                        let count = repeats(&element, "table:number-columns-repeated").min(1 << 14) as usize;
                        column_styles
                            .resize(column_styles.len() + count, attribute(&element, "table:default-cell-style-name"));
                    }
                    "table:table-row" => height = repeats(&element, "table:number-rows-repeated"),
                    "table:table-cell" | "table:covered-table-cell" if spot[0] < 1 << 20 && spot[1] < 1 << 14 => {
                        let rect = Rect::sized(spot, height, repeats(&element, "table:number-columns-repeated"));
                        self.draw(table, rect, attribute(&element, "table:style-name"), &column_styles);
                        let span =
                            ["rows", "columns"].map(|axis| repeats(&element, &format!("table:number-{axis}-spanned")));
                        merges.extend((span != [1, 1]).then(|| Rect::sized(spot, span[0], span[1])));
                        let field = field(&element, &paragraphs(&mut reader)?);
                        if !field.text.is_empty() || field.trouble.is_some() {
                            rect.spots().try_for_each(|spot| table.insert(spot, field.clone()))?;
                        }
                        spot[1] = rect.last[1] + 1;
                    }
                    _ => {}
                },
                Event::End(element) if element.name().as_ref() == "table:table-row" => {
                    spot = [spot[0].saturating_add(height), 0]
                }
                Event::End(element) if element.name().as_ref() == "table:table" => break,
                Event::Eof => break,
                _ => {}
            }
        }
        table.merge(merges);
        Ok(())
    }

    fn draw(&self, table: &mut Table, rect: Rect, style: Option<String>, column_styles: &[Option<String>]) {
        let last = [rect.last[0], rect.last[1].min(rect.first[1] + LONGEST_DRAWN_RUN)];
        for spot in (Rect { last, ..rect }).spots().take_while(|_| rect.length(0) <= LONGEST_DRAWN_RUN as usize) {
            let style = style.as_ref().or_else(|| column_styles.get(spot[1] as usize)?.as_ref());
            table.draw(spot, style.and_then(|style| self.looks.get(style)).copied().unwrap_or_default());
        }
    }
}

/// The text of a cell, read up to its end, without its comments.
fn paragraphs(reader: &mut quick_xml::Reader<&[u8]>) -> Result<String> {
    let (mut text, mut depth) = (String::new(), 1);
    while depth > 0 {
        match reader.read_event().map_err(damaged)? {
            Event::Start(element) if element.name().as_ref().starts_with("text:") => {
                depth += 1;
                text.extend(
                    (["text:s", "text:p", "text:tab"].contains(&element.name().as_ref()) && !text.is_empty())
                        .then_some(' '),
                );
            }
            Event::Start(element) => _ = reader.read_to_end(element.name()).map_err(damaged)?,
            Event::Text(part) if depth > 1 => text += &part.xml10_content(),
            Event::GeneralRef(name) => {
                text += &quick_xml::escape::unescape(&format!("&{};", name.xml10_content())).map_err(damaged)?
            }
            Event::End(_) | Event::Eof => depth -= 1,
            _ => {}
        }
    }
    Ok(text)
}

fn field(element: &BytesStart, text: &str) -> Field {
    // A formula whose result is empty text has no type either.
    let lacks_result = attribute(element, "table:formula").is_some_and(|formula| !formula.contains("\"\""));
    match attribute(element, "calcext:value-type").or_else(|| attribute(element, "office:value-type")).as_deref() {
        Some("error") => Field::troubled(Trouble::ErrorValue(text.to_owned())),
        Some("date" | "time") => Field::troubled(Trouble::Date),
        Some("float" | "percentage" | "currency") => {
            Field::text(&attribute(element, "office:value").unwrap_or_default())
        }
        None if lacks_result && text.is_empty() => Field::troubled(Trouble::NoStoredValue),
        _ => Field::text(text),
    }
}

fn look(properties: &BytesStart) -> Look {
    let weight = |side: &str| {
        let border = attribute(properties, &format!("fo:border-{side}")).or_else(|| attribute(properties, "fo:border"));
        let points = border
            .as_deref()
            .filter(|&border| border != "none")
            .map(|border| border.split_whitespace().find_map(points));
        points.map_or(Weight::None, |points| if points > Some(1.2) { Weight::Heavy } else { Weight::Light })
    };
    let fill = colour(properties, "fo:background-color").filter(|&colour| colour != [255; 3]);
    Look { fill, font: Font::default(), borders: [["top", "bottom"].map(weight), ["left", "right"].map(weight)] }
}

/// A width in any unit, or in words.
fn points(width: &str) -> Option<f32> {
    let units = [("pt", 1.0), ("cm", 28.35), ("mm", 2.835), ("in", 72.0), ("pc", 12.0), ("px", 0.75)];
    let named = [("thin", 0.75), ("medium", 1.75), ("thick", 2.5)].into_iter().find(|(name, _)| *name == width);
    named.map(|(_, points)| points).or_else(|| {
        units.into_iter().find_map(|(unit, points)| Some(width.strip_suffix(unit)?.parse::<f32>().ok()? * points))
    })
}

fn colour(properties: &BytesStart, name: &str) -> Option<[u8; 3]> {
    let [_, red, green, blue] =
        u32::from_str_radix(attribute(properties, name)?.strip_prefix('#')?, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}

fn font(properties: &BytesStart) -> Font {
    Font {
        is_bold: attribute(properties, "fo:font-weight").as_deref() == Some("bold"),
        is_italic: attribute(properties, "fo:font-style").as_deref() == Some("italic"),
        colour: colour(properties, "fo:color").filter(|&colour| colour != [0; 3]),
        face: attribute(properties, "style:font-name").map_or(0, |name| face(&name)),
    }
}
