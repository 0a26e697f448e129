//! Prints the benchmark's inputs and metrics as Markdown tables.

use std::iter;

use super::cases::{CASES, Measurement};
use super::inputs::{BYTES_PER_MB, sum_file_sizes};
use super::measure::{InputResults, Metrics};

/// A table row that has one optional cell for each input.
pub(super) struct TableRow {
    pub(super) label: String,
    pub(super) cells: Vec<Option<String>>,
}

pub(super) fn print_inputs(results: &[InputResults]) -> anyhow::Result<()> {
    print_header(&["Input", "Files", "MB", "Files that every parser accepts"]);
    for input in results.iter().map(|result| &result.input) {
        let file_count = input.files.len();
        // `in_memory_files` repeats the file of the small input.
        let accepted_count = input.in_memory_files.len().min(file_count);
        let megabytes = format!("{:.2}", to_megabytes(sum_file_sizes(&input.files)?));
        print_row(&[&input.name, &file_count.to_string(), &megabytes, &accepted_count.to_string()]);
    }
    Ok(())
}

pub(super) fn print_metrics(results: &[InputResults]) {
    let (mut in_memory_rows, mut process_rows) = (Vec::new(), Vec::new());
    for case in CASES {
        let is_in_memory = matches!(case.measurement, Measurement::InMemory(..));
        let format_cell = |metrics: Metrics| {
            let peak_megabytes = to_megabytes(metrics.peak_memory_bytes);
            if is_in_memory {
                format!("{:.0} ({peak_megabytes:.0})", metrics.compute_throughput())
            } else {
                format!("{:.1} ({peak_megabytes:.0})", metrics.duration.as_secs_f64() * 1e3)
            }
        };
        let cells = results.iter().map(|result| result.get_metrics(case.id).map(format_cell)).collect();
        let rows = if is_in_memory { &mut in_memory_rows } else { &mut process_rows };
        rows.push(TableRow { label: case.label.to_owned(), cells });
    }
    print_table("In memory, MB/s (peak MB)", results, &in_memory_rows);
    print_table("Whole process, ms (peak MB)", results, &process_rows);
}

/// Prints a table with one column for each input in `results`. Empty rows and columns are omitted.
pub(super) fn print_table(title: &str, results: &[InputResults], rows: &[TableRow]) {
    let column_indices: Vec<_> =
        (0..results.len()).filter(|&index| rows.iter().any(|row| row.cells[index].is_some())).collect();
    let input_names = column_indices.iter().map(|&index| results[index].input.name.as_str());
    print_header(&iter::once(title).chain(input_names).collect::<Vec<_>>());
    for row in rows.iter().filter(|row| row.cells.iter().any(Option::is_some)) {
        let cells = column_indices.iter().map(|&index| row.cells[index].as_deref().unwrap_or_default());
        print_row(&iter::once(row.label.as_str()).chain(cells).collect::<Vec<_>>());
    }
}

pub(super) fn print_header(column_names: &[&str]) {
    println!();
    print_row(column_names);
    println!("|{}", "---|".repeat(column_names.len()));
}

pub(super) fn print_row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}

fn to_megabytes(byte_count: u64) -> f64 {
    byte_count as f64 / BYTES_PER_MB as f64
}
