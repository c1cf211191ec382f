//! Aligned columns and bars, for people.

use std::io::{self, Write};

const BAR_WIDTH: f64 = 30.0;

/// Prints a heading and its rows, each column as wide as its widest cell.
pub fn print<const N: usize>(out: &mut dyn Write, heading: [&str; N], rows: Vec<[String; N]>) -> io::Result<()> {
    let rows: Vec<[String; N]> = [heading.map(String::from)].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    for row in rows {
        let cells: Vec<String> = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    Ok(())
}

pub fn percent(share: f64) -> String {
    format!("{:6.2}%", share * 100.0)
}

/// Anything above zero leaves a mark.
pub fn bar(value: f64, longest: f64) -> String {
    "█".repeat((value / longest * BAR_WIDTH).ceil() as usize)
}
